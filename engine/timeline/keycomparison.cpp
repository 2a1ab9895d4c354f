#include "engine/timeline/keycomparison.h"

#include "engine/commands/execute.h"
#include "engine/store/keyspace.h"
#include "engine/store/strings.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

constexpr std::size_t longestInteger = 20;

double measureTableShare(const TableType& type)
{
    Heap heap;
    Random random(1);
    Dict<Ttl> table(type);
    table.resize(heap, type.bucketsFor(comparedTableKeys));
    while (table.size() < comparedTableKeys)
        table.insert(heap, static_cast<std::uint32_t>(random.next()), {});
    return static_cast<double>(heap.allocatedBytes()) / comparedTableKeys;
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
    const Database& db = sim.databases[static_cast<std::size_t>(database)];
    const Object& value = db.keys[id].value;
    if (!isString(value) &&
        (elementCount(sim, value) > mostComparedElements || payloadBytes(sim, value) > mostComparedBytes))
        return {};
    const Arguments command = isString(value) ? Arguments() : commandFor(sim, database, id);
    // A collection is empty for a step while it is being deleted.
    if (command.size() == 2)
        return {};

    std::vector<StoredKey> stored;
    for (const Profile& profile : profiles()) {
        Setup setup{.profile = &profile, .config = isString(value) ? sim.config : withoutLimits(sim.config)};
        setup.config.allocator = Allocator::Bundled;
        Simulation& fresh = stored.emplace_back(Simulation(setup)).sim;
        Context context(fresh, nullptr);
        if (isString(value))
            addKey(context, db.keys[id].name.toString(), stringLike(context, value.text));
        else if (execute(fresh, command).isError())
            return {};
        if (db.hasTtl(id))
            setDeadline(context, 0, db.deadlineOf(id));
    }
    return stored;
}

} // namespace keyglass
