#include "engine/timeline/rebuild.h"

#include "engine/store/values.h"

namespace keyglass {
namespace {

// A collection is read by command, from a copy in which nothing gets in the way.
Simulation readableCopyOf(const Simulation& sim)
{
    Simulation copy = sim;
    copy.killed = false;
    copy.config.machineMemory = 0;
    copy.config.maxmemory = 0;
    copy.config.activeExpire = false;
    copy.clients = {};
    return copy;
}

Arguments commandToWrite(Simulation& reader, const Key& key)
{
    const std::string name = key.name.toString();
    const std::string_view type = typeName(key.value);
    const auto from = [&](const char* write, const Arguments& read) {
        Arguments command{write, name};
        Reply reply = execute(reader, read);
        if (reply.kind == Reply::Kind::Bulk)
            command.push_back(std::move(reply.text));
        for (Reply& item : reply.items)
            command.push_back(std::move(item.text));
        return command;
    };
    if (isString(key.value))
        return from("SET", {"GET", name});
    if (type == "hash")
        return from("HSET", {"HGETALL", name});
    if (type == "list")
        return from("RPUSH", {"LRANGE", name, "0", "-1"});
    if (type == "set")
        return from("SADD", {"SMEMBERS", name});
    Arguments command = from("ZADD", {"ZRANGE", name, "0", "-1", "WITHSCORES"});
    for (std::size_t member = 2; member + 1 < command.size(); member += 2)
        std::swap(command[member], command[member + 1]);
    return command;
}

} // namespace

Setup setupToRebuild(const Simulation& sim)
{
    Setup setup = sim.setup;
    setup.startTime = sim.now;
    setup.config = sim.config;
    // Set last, so that nothing is evicted or refused on the way.
    setup.config.maxmemory = 0;
    return setup;
}

void listInputsToRebuild(const Simulation& sim, const std::function<bool(const Input&)>& take)
{
    Simulation reader = readableCopyOf(sim);
    bool wanted = true;
    const auto give = [&](Arguments command) { wanted = wanted && take({std::move(command)}); };
    int selected = 0;
    const auto select = [&](int database) {
        if (std::exchange(selected, database) != database)
            give({"SELECT", std::to_string(database)});
        reader.clients[consoleClient].database = database;
    };
    for (int index = 0; index < databaseCount; ++index) {
        const Database& db = sim.databases[static_cast<std::size_t>(index)];
        for (KeyId id = 0; wanted && id < db.keys.slotCount(); ++id) {
            if (!db.keys.contains(id) || db.isDead(id, sim.now))
                continue;
            select(index);
            give(commandToWrite(reader, db.keys[id]));
            if (db.hasTtl(id))
                give({"PEXPIREAT", db.keys[id].name.toString(), std::to_string(db.deadlineOf(id))});
        }
    }
    select(sim.databaseOf(consoleClient));
    if (sim.config.maxmemory != 0)
        give({"CONFIG", "SET", "maxmemory", std::to_string(sim.config.maxmemory)});
}

} // namespace keyglass
