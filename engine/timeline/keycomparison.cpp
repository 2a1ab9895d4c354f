#include "engine/timeline/keycomparison.h"

#include "engine/commands/execute.h"
#include "engine/store/keyspace.h"
#include "engine/store/strings.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

constexpr std::size_t longestInteger = 20;
// Enough for both sides of a comparison, before and after a step.
constexpr std::size_t rememberedCollections = 4;

// Only the lengths of the chains matter, and counting them is far quicker than building the table.
double measureTableShare(const TableType& type)
{
    Random random(1);
    std::vector<std::uint8_t> chainLengths(type.bucketsFor(comparedTableKeys));
    std::uint64_t links = 0;
    for (std::uint32_t key = 0; key < comparedTableKeys; ++key)
        links += type.needsLink(chainLengths[random.next() & (chainLengths.size() - 1)]++) ? 1 : 0;
    Heap heap;
    const std::uint64_t arrayBytes = heap.sizeOf(heap.allocate(chainLengths.size() * type.bucketBytes));
    const std::uint64_t linkBytes = heap.sizeOf(heap.allocate(type.linkBytes));
    return static_cast<double>(arrayBytes + links * linkBytes) / comparedTableKeys;
}

// Nothing is evicted, refused or killed under it.
Config withoutLimits(Config config)
{
    config.maxmemory = config.machineMemory = 0;
    return config;
}

// The command that writes a collection again.
Arguments commandFor(Simulation sim, int database, KeyId id)
{
    Database& db = sim.databases[static_cast<std::size_t>(database)];
    const std::string name = db.keys[id].name.toString();
    const ValueType type = typeOf(db.keys[id].value);
    if (db.hasTtl(id))
        db.expires.edit(db.keys[id].ttl).deadline = sim.now;
    sim.config = withoutLimits(sim.config);
    sim.killed = false;
    sim.clients = {{consoleClient, {.database = database}}};

    const std::map<ValueType, std::pair<Arguments, const char*>> forms{
        {ValueType::Hash, {{"HGETALL", name}, "HSET"}},
        {ValueType::List, {{"LRANGE", name, "0", "-1"}, "RPUSH"}},
        {ValueType::Set, {{"SMEMBERS", name}, "SADD"}},
        {ValueType::SortedSet, {{"ZRANGE", name, "0", "-1", "WITHSCORES"}, "ZADD"}}};
    const auto& [read, write] = forms.at(type);
    Arguments command{write, name};
    for (Reply& element : execute(sim, read).items)
        command.push_back(std::move(element.text));
    // ZADD wants each score before its member.
    if (type == ValueType::SortedSet)
        std::reverse(command.begin() + 2, command.end());
    return command;
}

Object stringLike(Context& context, const Bytes& text)
{
    return text.size() <= longestInteger ? createString(context, text.toString()) : createFromArgument(context, text);
}

// Empty if a write returns false.
template <typename Write>
std::vector<StoredKey> writeOnEachProfile(Config config, std::optional<Milliseconds> deadline, const Write& write)
{
    config.allocator = Allocator::Bundled;
    std::vector<StoredKey> stored;
    for (const Profile& profile : profiles()) {
        Context context(stored.emplace_back(Simulation({.profile = &profile, .config = config})).sim, nullptr);
        if (!write(context))
            return {};
        if (deadline)
            setDeadline(context, 0, *deadline);
    }
    return stored;
}

} // namespace

std::uint64_t StoredKey::ownBytes() const
{
    return sim.heap.sizeOf(key().nameBlock) + allocatedBytes(sim, key().value);
}

double StoredKey::tableShare() const
{
    static const std::map<const TableType*, double> shares = [] {
        std::map<const TableType*, double> measured;
        for (const Profile& profile : profiles())
            measured[profile.table] = measureTableShare(*profile.table);
        return measured;
    }();
    return shares.at(sim.profile().table);
}

std::vector<StoredKey> storeOnEachProfile(const Simulation& sim, int database, KeyId id)
{
    return KeyComparer().store(sim, database, id);
}

std::vector<StoredKey> KeyComparer::store(const Simulation& sim, int database, KeyId id)
{
    const Database& db = sim.databases[static_cast<std::size_t>(database)];
    const Key& key = db.keys[id];
    const std::optional<Milliseconds> deadline = db.hasTtl(id) ? std::optional(db.deadlineOf(id)) : std::nullopt;
    if (isString(key.value)) {
        return writeOnEachProfile(sim.config, deadline, [&key](Context& context) {
            addKey(context, key.name.toString(), stringLike(context, key.value.text));
            return true;
        });
    }
    if (elementCount(sim, key.value) > mostComparedElements || payloadBytes(sim, key.value) > mostComparedBytes)
        return {};
    return storeCollection({commandFor(sim, database, id), withoutLimits(sim.config), deadline});
}

std::vector<StoredKey> KeyComparer::storeCollection(Recipe recipe)
{
    // A collection is empty for a step while it is being deleted.
    if (recipe.command.size() == 2)
        return {};
    if (const auto known = std::ranges::find(m_recent, recipe, &Remembered::recipe); known != m_recent.end())
        return known->stored;
    std::vector<StoredKey> stored = writeOnEachProfile(recipe.config, recipe.deadline, [&recipe](Context& context) {
        return !execute(context.sim, recipe.command).isError();
    });
    if (m_recent.size() == rememberedCollections)
        m_recent.erase(m_recent.begin());
    m_recent.push_back({std::move(recipe), stored});
    return stored;
}

} // namespace keyglass
