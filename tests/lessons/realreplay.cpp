#include "tests/lessons/realreplay.h"

#include "app/core/settings.h"
#include "engine/commands/arguments.h"
#include "engine/commands/command.h"
#include "engine/store/keyspace.h"
#include "engine/store/values.h"
#include "tests/conformance/support/comparison.h"

namespace keyglass::lessons {
namespace {

// Far longer than a replay takes.
constexpr Milliseconds safeTtl = 50'000;
constexpr Milliseconds longestWait = 2000;
constexpr std::size_t warmUpCalls = 500;
constexpr std::size_t mostWrites = 200'000;
// With so many, chance moves used_memory by far less than 1%.
constexpr std::size_t manyKeys = 50'000;
// Below what any real server uses.
constexpr std::uint64_t hopelessLimit = 500'000;

constexpr auto leftToChance = "spop bgsave";
constexpr auto varyingReplies = "info time ttl pttl expiretime pexpiretime object|idletime object|freq debug|object "
                                "debug|htstats debug|htstats-key memory|stats memory|doctor memory|malloc-stats help "
                                "scan hscan sscan zscan randomkey srandmember hrandfield zrandmember lastsave";
constexpr auto unorderedReplies = "keys smembers sinter sunion sdiff hgetall hkeys hvals config|get";
// A probe acts on a copy, which the real server does not have.
constexpr auto harmlessProbes = "get mget strlen exists type dbsize keys hget hlen llen lindex scard sismember zcard "
                                "zscore object|encoding object|refcount memory|usage debug|sdslen config|get";

bool isAmong(const Arguments& command, const char* names)
{
    const Command* known = findCommand(command);
    return known != nullptr && QString(names).split(' ').contains(QString::fromUtf8(known->name));
}

bool hasNearDeadline(const Simulation& sim)
{
    bool near = false;
    for (const Database& database : sim.databases)
        database.expires.forEach([&](EntryId id) { near = near || database.expires[id].deadline < sim.now + safeTtl; });
    return near;
}

// A limit is reached at another point on a real server, unless both are over it and cannot evict.
bool isDeterministic(const Simulation& before, const Simulation& sim)
{
    const std::uint64_t limit = sim.config.maxmemory;
    const bool stuck = limit < std::min(sim.usedMemory(), hopelessLimit) && sim.config.policy.name == "noeviction";
    return (limit == 0 || stuck) && sim.config.startupMemory == 0 &&
           sim.stats.evictedKeys <= before.stats.evictedKeys && sim.stats.expiredKeys <= before.stats.expiredKeys &&
           sim.keyCount() <= mostWrites && !hasNearDeadline(sim);
}

// Their sizes depend on the hash seed, on dice, or on which elements are sampled.
bool hasVaryingSize(const Simulation& sim, const std::string& key)
{
    const int database = sim.databaseOf(consoleClient);
    const KeyId id = findKey(sim, database, key);
    const std::string_view encoding =
        id == noEntry ? "" : encodingName(sim.databases[static_cast<std::size_t>(database)].keys[id].value);
    return encoding == "hashtable" || encoding == "skiplist";
}

// Where only colliding keys need a link, the hash seed has a say in the table's size.
bool hasChanceLinks(const Simulation& sim)
{
    const TableType& table = *sim.profile().table;
    return table.linking != Linking::Entries && sim.keyCount() > table.slots;
}

// Nothing is still being rehashed or freed, and no value has a size of its own choosing.
bool isMemorySettled(const Simulation& sim)
{
    Simulation later = sim;
    advance(later, 1000);
    bool varying = false;
    const auto& keys = sim.databases[0].keys;
    keys.forEach([&](KeyId id) { varying = varying || hasVaryingSize(sim, keys[id].name.toString()); });
    const auto client = sim.clients.find(consoleClient);
    const bool plainConnection =
        client == sim.clients.end() || (client->second.database == 0 && !client->second.transaction);
    return !varying && plainConnection && later.usedMemory() == sim.usedMemory();
}

// The SET commands that make the keys which a SIM FILL has added. None if it has overwritten any.
std::vector<Arguments> writesOfFill(const Arguments& fill, const Simulation& before, const Simulation& after)
{
    std::vector<Arguments> writes;
    const int index = after.databaseOf(consoleClient);
    const Database& database = after.databases[static_cast<std::size_t>(index)];
    database.keys.forEach([&](KeyId id) {
        const std::string name = database.keys[id].name.toString();
        if (findKey(before, index, name) != noEntry)
            return;
        writes.push_back({"SET", name, database.keys[id].value.text.toString()});
        if (database.hasTtl(id))
            writes.back().insert(writes.back().end(), {"PX", std::to_string(database.deadlineOf(id) - after.now)});
    });
    return std::to_string(writes.size()) == fill[2] ? writes : std::vector<Arguments>();
}

// The commands that make a SIM BUILD's collection, an element at a time.
std::vector<Arguments> writesOfBuild(const Arguments& build, Simulation sim)
{
    if (std::stoull(build[4]) > mostWrites)
        return {};
    const std::string& key = build[2];
    const std::map<std::string, std::pair<Arguments, const char*>> forms{
        {"HASH", {{"HGETALL", key}, "HSET"}},
        {"LIST", {{"LRANGE", key, "0", "-1"}, "RPUSH"}},
        {"SET", {{"SMEMBERS", key}, "SADD"}},
        {"ZSET", {{"ZRANGE", key, "0", "-1", "WITHSCORES"}, "ZADD"}}};
    const auto& [read, write] = forms.at(upperCase(build[3]));
    const std::vector<Reply> items = execute(sim, read).items;
    const std::size_t width = items.size() / std::stoull(build[4]);
    std::vector<Arguments> writes{{"DEL", key}};
    for (std::size_t index = 0; index < items.size(); index += width) {
        Arguments& command = writes.emplace_back(Arguments{write, key, items[index].text});
        if (width == 2)
            command.insert(read[0] == "ZRANGE" ? command.end() - 1 : command.end(), items[index + 1].text);
    }
    return writes;
}

} // namespace

void RealReplay::onCommand(const Arguments& command, const Reply& reply, const Simulation& sim)
{
    if (m_aside)
        return;
    m_read.clear();
    const Simulation before = std::exchange(m_sim, sim);
    const bool simulatorsOwn =
        upperCase(command[0]) == "SIM" || test::describe(command).find("sim-") != std::string::npos;
    if (isAmong(command, "sim|reset") || (!m_following && isAmong(command, "flushall") && sim.usedMemory() == 0)) {
        m_server.reset();
        m_following = isDeterministic(sim, sim);
    } else if (!m_following || !isDeterministic(before, sim) || isAmong(command, leftToChance)) {
        m_following = false;
        ++m_tally.leftOut;
    } else if (simulatorsOwn) {
        m_following = !reply.isError() && imitate(command, before);
    } else {
        ++(compare(command, reply, server(before).send({command}).front()) ? m_tally.replies : m_tally.leftOut);
    }
}

void RealReplay::onProbe(const Arguments& command, const Reply& reply)
{
    if (!isNew(test::describe(command)))
        return;
    const bool compared = m_following && isAmong(command, harmlessProbes) &&
                          compare(command, reply, server(m_sim).send({command}).front());
    ++(compared ? m_tally.probes : m_tally.leftOut);
}

void RealReplay::onInfoField(const QString& name, const Simulation& sim)
{
    if (!isNew(name.toStdString()))
        return;
    const bool byChance = hasChanceLinks(sim);
    if (!m_following || name != "used_memory" || !isMemorySettled(sim) || (byChance && sim.keyCount() < manyKeys)) {
        ++m_tally.leftOut;
        return;
    }
    ++m_tally.memoryReadings;
    // The server keeps a count of each kind of error, which takes memory.
    server(sim).call("CONFIG RESETSTAT");
    const std::int64_t real = server(sim).settledMemory() - m_baseline;
    const auto model = static_cast<std::int64_t>(sim.usedMemory());
    if (!byChance || std::abs(model - real) * 100 > real)
        compare({"used_memory"}, Reply::integer(model), Reply::integer(real));
}

test::RealServer& RealReplay::server(const Simulation& sim)
{
    if (!m_server) {
        m_server = std::make_unique<test::RealServer>(sim.profile());
        // The server's tables of commands and options finish rehashing as they are used, and then free a few bytes.
        for (const char* line : {"MEMORY USAGE k", "OBJECT ENCODING k", "CONFIG GET hz"})
            m_server->repeat(warmUpCalls, [line](std::size_t) { return line; });
        m_baseline = m_server->settledMemory();
        for (const Setting& setting : changedSettings({.profile = &sim.profile(), .config = sim.config}))
            m_server->send({{"CONFIG", "SET", std::string(setting.option->name), setting.value}});
    }
    return *m_server;
}

bool RealReplay::imitate(const Arguments& command, const Simulation& before)
{
    std::vector<Arguments> writes;
    if (isAmong(command, "sim|advance sim|tick")) {
        server(before).wait(std::min(m_sim.now - before.now, longestWait));
        return true;
    }
    if (isAmong(command, "sim|fill"))
        writes = writesOfFill(command, before, m_sim);
    else if (isAmong(command, "sim|build"))
        writes = writesOfBuild(command, m_sim);
    // Small batches keep the real server's client buffers from growing.
    constexpr std::ptrdiff_t batch = 50;
    for (auto first = writes.begin(); first != writes.end();) {
        const auto last = first + std::min(batch, writes.end() - first);
        server(before).send({std::exchange(first, last), last});
    }
    return !writes.empty() || isAmong(command, "sim|seed");
}

bool RealReplay::compare(const Arguments& command, Reply model, Reply real)
{
    const bool wholeOption = !isAmong(command, "config|get") || command.back().find('*') == std::string::npos;
    const bool varyingSize = isAmong(command, "memory|usage") && hasVaryingSize(m_sim, command[2]);
    if (isAmong(command, varyingReplies) || isAmong(command, "exec") || !wholeOption || varyingSize)
        return false;
    if (isAmong(command, unorderedReplies)) {
        test::sortItems(model);
        test::sortItems(real);
    }
    if (test::describe(model) != test::describe(real))
        m_differences.push_back(QString::fromStdString(test::describe(command) + ": the lesson has " +
                                                       test::describe(model) + ", the server " + test::describe(real)));
    return true;
}

} // namespace keyglass::lessons
