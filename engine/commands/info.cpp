#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/commands/infofield.h"
#include "engine/commands/memorystats.h"
#include "engine/commands/processinfo.h"
#include "engine/commands/realnames.h"
#include "engine/store/accessclock.h"
#include "engine/store/defragstate.h"
#include "engine/store/dialect.h"
#include "engine/store/footprint.h"

#include <fmt/core.h>

// INFO has only the fields that the simulation can know, in Redis's order.
namespace keyglass {
namespace {

std::string percentField(std::string_view name, float percent)
{
    return fmt::format("{}:{:.2f}%\r\n", name, percent);
}

std::string humanBytes(std::uint64_t bytes)
{
    const int power = bytes == 0 ? 0 : (static_cast<int>(std::bit_width(bytes)) - 1) / 10;
    if (power == 0 || power > 5)
        return fmt::format("{}B", bytes);
    const double amount = static_cast<double>(bytes) / static_cast<double>(std::uint64_t{1} << (10 * power));
    return fmt::format("{:.2f}{}", amount, std::string_view("BKMGTP")[static_cast<std::size_t>(power)]);
}

std::string sizeFields(const std::string& name, std::uint64_t bytes)
{
    return field(name, bytes) + field(name + "_human", humanBytes(bytes));
}

std::string identityFields(const Profile& profile)
{
    const Dialect& dialect = *profile.dialect;
    if (dialect.claimedRedisVersion.empty())
        return field("redis_version", profile.serverVersion) + field("redis_mode", "standalone");
    return field("redis_version", dialect.claimedRedisVersion) + field("server_name", dialect.serverName) +
           field(fmt::format("{}_version", dialect.serverName), profile.serverVersion) +
           field("server_mode", "standalone");
}

std::string serverFields(const Simulation& sim)
{
    return identityFields(sim.profile()) + field("arch_bits", 64) + field("server_time_usec", sim.now * 1000) +
           field("uptime_in_seconds", sim.elapsed() / 1000) + field("uptime_in_days", sim.elapsed() / 86'400'000) +
           field("hz", sim.config.effectiveHz()) + field("configured_hz", sim.config.effectiveHz()) +
           field("lru_clock", lruClock(sim));
}

std::string memoryFields(const Simulation& sim)
{
    const MemoryBreakdown memory = memoryBreakdown(sim);
    return sizeFields("used_memory", memory.used) + sizeFields("used_memory_rss", footprintOf(sim).rss()) +
           sizeFields("used_memory_peak", memory.peak) + percentField("used_memory_peak_perc", memory.peakPercent()) +
           field("used_memory_overhead", memory.overhead) + field("used_memory_startup", memory.startup) +
           field("used_memory_dataset", memory.dataset()) +
           percentField("used_memory_dataset_perc", memory.datasetPercent()) + allocatorFields(sim) +
           (sim.config.machineMemory > 0 ? sizeFields("total_system_memory", sim.config.machineMemory) : "") +
           sizeFields("maxmemory", sim.config.maxmemory) + field("maxmemory_policy", sim.config.policy.name) +
           ratioFields(sim) + field("mem_allocator", "jemalloc-5.3.0") +
           (sim.profile().dialect->hasKvstores() ? field("mem_overhead_db_hashtable_rehashing", memory.oldArrays)
                                                 : "") +
           field("active_defrag_running", sim.defrag->cpuPercent) +
           field("lazyfree_pending_objects", sim.lazyFreePendingObjects) +
           field("lazyfreed_objects", sim.stats.lazyFreedObjects);
}

std::string statsFields(const Simulation& sim)
{
    const Stats& stats = sim.stats;
    // The simulation has counted this INFO already; Redis will once it ends.
    return field("total_commands_processed", stats.commands - 1) + field("expired_keys", stats.expiredKeys) +
           (sim.profile().dialect->infoCountsActiveExpiry
                ? field("expired_keys_active", stats.expiredKeys - stats.expiredOnAccess)
                : "") +
           field("expired_stale_perc", fmt::format("{:.2f}", sim.expiry.staleShare * 100)) +
           field("expired_time_cap_reached_count", stats.expiryTimeOuts) +
           field("expire_cycle_cpu_milliseconds", stats.expiryTime / cost::millisecond) +
           field("evicted_keys", stats.evictedKeys) + field("keyspace_hits", stats.hits) +
           field("keyspace_misses", stats.misses) + forkAndDefragStats(sim);
}

std::string replicationFields(const Simulation& /*sim*/)
{
    return field("role", "master") + field("connected_slaves", 0);
}

std::string clusterFields(const Simulation& /*sim*/)
{
    return field("cluster_enabled", 0);
}

std::string keyspaceFields(const Simulation& sim)
{
    const std::string_view counter = sim.profile().dialect->fieldTtlCounter;
    const std::string lastField = counter.empty() ? "" : fmt::format(",{}=0", counter);
    std::string text;
    for (std::size_t index = 0; index < sim.databases.size(); ++index) {
        if (const Database& db = sim.databases[index]; !db.keys.empty())
            text += fmt::format("db{}:keys={},expires={},avg_ttl={}{}\r\n", index, db.keys.size(), db.expires.size(),
                                db.averageTtl, lastField);
    }
    return text;
}

struct Section {
    std::string_view title;
    // Null for a section that is not modelled.
    std::string (*fields)(const Simulation&) = nullptr;
};

constexpr std::array sections{
    Section{"Server", serverFields},
    Section{"Clients"},
    Section{"Memory", memoryFields},
    Section{"Persistence", persistenceFields},
    Section{"Stats", statsFields},
    Section{"Replication", replicationFields},
    Section{"CPU"},
    Section{"Modules"},
    Section{"Commandstats"},
    Section{"Errorstats"},
    Section{"Latencystats"},
    Section{"Cluster", clusterFields},
    Section{"Keyspace", keyspaceFields},
    Section{"Debug"},
};

Reply info(Context& context, const Arguments& arguments)
{
    const auto asked = [&](std::string_view name) {
        return std::any_of(arguments.begin() + 1, arguments.end(),
                           [name](const auto& word) { return isKeyword(word, name); });
    };
    const auto refuseIfAsked = [&](std::string_view name) {
        if (asked(name))
            throwNotModelled(fmt::format("INFO's '{}' section", name), dialectOf(context).serverTitle);
    };
    std::ranges::for_each(addedInfoSections(dialectOf(context)), refuseIfAsked);
    const bool all = arguments.size() == 1 || asked("default") || asked("all") || asked("everything");
    std::string text;
    for (const Section& section : sections) {
        const std::string name = lowerCase(section.title);
        if (section.fields == nullptr)
            refuseIfAsked(name);
        else if (all || asked(name))
            text += fmt::format("{}# {}\r\n{}", text.empty() ? "" : "\r\n", section.title, section.fields(context.sim));
    }
    return Reply::verbatim(std::move(text));
}

Reply stats(Context& context, const Arguments& /*arguments*/)
{
    return memoryStats(context.sim);
}

Reply time(Context& context, const Arguments& /*arguments*/)
{
    const Milliseconds now = context.sim.now;
    return Reply::array({Reply::bulk(std::to_string(now / 1000)), Reply::bulk(std::to_string(now % 1000 * 1000))});
}

constexpr std::array commands{
    Command{"info", -1, Command::None, "[SERVER] [MEMORY] [PERSISTENCE] [STATS] [KEYSPACE]",
            translatable("Command", "Returns the server's figures, by section."), info},
    Command{"memory|stats", 2, Command::None, "",
            translatable("Command", "Divides used memory into overhead and data."), stats},
    Command{"time", 1, Command::None, "",
            translatable("Command", "Returns the simulated clock, in Unix seconds and microseconds."), time},
};

} // namespace

std::span<const Command> infoCommands()
{
    return commands;
}

} // namespace keyglass
