#include "engine/timeline/client.h"

#include "engine/base/integers.h"
#include "engine/commands/arguments.h"
#include "engine/store/prefetch.h"

namespace keyglass {

Input inputFrom(ClientId client, const Arguments& arguments)
{
    Input input{{"SIM", "CLIENT", std::to_string(client)}};
    input.arguments.insert(input.arguments.end(), arguments.begin(), arguments.end());
    return input;
}

std::optional<ClientCommand> clientCommandIn(const Input& input)
{
    const Arguments& words = input.arguments;
    if (words.size() < 4 || !isKeyword(words[0], "sim") || !isKeyword(words[1], "client"))
        return std::nullopt;
    const std::int64_t client = parseInteger(words[2]).value_or(0);
    if (client < 1 || !std::in_range<ClientId>(client))
        return std::nullopt;
    return ClientCommand{static_cast<ClientId>(client), {words.begin() + 3, words.end()}};
}

Reply executeFor(ClientId client, Simulation& sim, const Arguments& arguments, Observer* observer)
{
    if (!isKeyword(arguments[0], "quit"))
        return execute(sim, arguments, observer, client);
    sim.clients.erase(client);
    return Reply::ok();
}

void prefetchFor(ClientId client, const Simulation& sim, std::span<const std::string_view> keys)
{
    const Dict<Key>& table = sim.databases[static_cast<std::size_t>(sim.databaseOf(client))].keys;
    if (keys.size() < 2 || table.size() <= cachedEntries)
        return;
    HashBatch hashes{};
    for (std::size_t index = 0; index < std::min(keys.size(), hashes.size()); ++index)
        hashes[index] = sim.hash(keys[index]);
    const IdBatch guesses = prefetchKeys(table, hashes);
    // A write also reads the start of the key's record, and frees the old value.
    for (const KeyId id : std::span(guesses).first(std::min(keys.size(), guesses.size()))) {
        if (id == noEntry || table[id].value.header == noBlock)
            continue;
        const Slab& slab = sim.heap.slabs()[slabOf(table[id].value.header)];
        prefetch(&table[id]);
        prefetch(&slab);
        prefetch(&slab.sizeClass);
    }
}

} // namespace keyglass
