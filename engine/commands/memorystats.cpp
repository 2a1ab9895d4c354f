#include "engine/commands/memorystats.h"

#include "engine/commands/processinfo.h"
#include "engine/store/dialect.h"
#include "engine/store/footprint.h"

#include <fmt/core.h>

namespace keyglass {
namespace {

template <typename Payload>
std::uint64_t tableBytes(const Dict<Payload>& dict)
{
    // Redis counts a link for every entry, even where a bucket needs none.
    const std::size_t links = dict.type().linking == Linking::Buckets ? dict.linkCount() : dict.size();
    return links * dict.type().linkBytes + dict.bucketArrayBytes();
}

// A kvstore makes its table when that is first needed.
template <typename Payload>
std::uint64_t onceMade(const Dict<Payload>& dict, std::uint64_t bytes)
{
    return dict.bucketCount(0) > 0 ? bytes : 0;
}

bool isListed(const Dialect& dialect, const Database& db)
{
    return dialect.hasKvstores() ? db.keys.bucketCount(0) > 0 : !db.keys.empty();
}

// What the server calls its look-up tables. Valkey counts all of a table as such, and Redis the bucket arrays.
std::uint64_t lookupBytes(const Simulation& sim)
{
    const TableBookkeeping& fixed = sim.profile().dialect->bookkeeping;
    const auto bytesOf = [](const auto& dict, std::uint64_t header) {
        return dict.type().linking == Linking::Buckets ? tableBytes(dict) + onceMade(dict, header)
                                                       : dict.bucketArrayBytes();
    };
    std::uint64_t bytes = 0;
    for (const Database& db : sim.databases)
        bytes += bytesOf(db.keys, fixed.keyspace) + bytesOf(db.expires, fixed.expires);
    return bytes;
}

std::uint64_t keyspaceOverhead(const Database& db)
{
    return tableBytes(db.keys) + db.keys.size() * robjBytes;
}

// In single precision, as Redis has it.
float percent(std::uint64_t part, std::uint64_t whole)
{
    return static_cast<float>(part) * 100 / static_cast<float>(std::max<std::uint64_t>(whole, 1));
}

void add(Reply& map, std::string name, Reply value)
{
    map.items.push_back(Reply::bulk(std::move(name)));
    map.items.push_back(std::move(value));
}

Reply databaseStats(const Dialect& dialect, const Database& db)
{
    const TableBookkeeping& fixed = dialect.bookkeeping;
    Reply map = Reply::array({});
    add(map, "overhead.hashtable.main",
        Reply::integer(keyspaceOverhead(db) + fixed.store + onceMade(db.keys, fixed.keyspace)));
    add(map, "overhead.hashtable.expires",
        Reply::integer(tableBytes(db.expires) + fixed.store + onceMade(db.expires, fixed.expires)));
    if (!dialect.hasKvstores())
        add(map, "overhead.hashtable.slot-to-keys", Reply::integer(0));
    return map;
}

void addAllocatorStats(Reply& map, const Simulation& sim)
{
    const Footprint memory = footprintOf(sim);
    add(map, "allocator.allocated", Reply::integer(memory.allocated()));
    add(map, "allocator.active", Reply::integer(memory.active()));
    add(map, "allocator.resident", Reply::integer(memory.resident()));
    for (const MemoryRatio& layer : memoryRatios(sim)) {
        add(map, std::string(layer.statsRatioName), Reply::bulk(fmt::format("{}", double{layer.ratio})));
        add(map, std::string(layer.statsBytesName), Reply::integer(layer.bytes));
    }
}

} // namespace

float MemoryBreakdown::datasetPercent() const
{
    return percent(dataset(), used - startup);
}

float MemoryBreakdown::peakPercent() const
{
    return percent(used, peak);
}

MemoryBreakdown memoryBreakdown(const Simulation& sim)
{
    MemoryBreakdown memory{.used = sim.usedMemory(),
                           .peak = std::max(sim.peakMemory, sim.usedMemory()),
                           .startup = sim.config.startupMemory,
                           .overhead = sim.config.startupMemory};
    const auto countRehash = [&](const auto& dict) {
        if (!dict.isRehashing())
            return;
        memory.oldArrays += dict.bucketCount(0) * dict.type().bucketBytes;
        ++memory.rehashingTables;
    };
    for (const Database& db : sim.databases) {
        // The fixed bookkeeping is not in used memory here, and so is left out of the overhead too.
        if (isListed(*sim.profile().dialect, db))
            memory.overhead += keyspaceOverhead(db) + tableBytes(db.expires);
        countRehash(db.keys);
        countRehash(db.expires);
    }
    return memory;
}

Reply memoryStats(const Simulation& sim)
{
    const MemoryBreakdown memory = memoryBreakdown(sim);
    const Dialect& dialect = *sim.profile().dialect;
    const std::size_t keys = sim.keyCount();
    const std::uint64_t bytesOfKeys = dialect.hasKvstores() ? memory.dataset() : memory.used - memory.startup;
    Reply map = Reply::array({});
    add(map, "peak.allocated", Reply::integer(memory.peak));
    add(map, "total.allocated", Reply::integer(memory.used));
    add(map, "startup.allocated", Reply::integer(memory.startup));
    for (std::size_t index = 0; index < sim.databases.size(); ++index) {
        if (isListed(dialect, sim.databases[index]))
            add(map, fmt::format("db.{}", index), databaseStats(dialect, sim.databases[index]));
    }
    if (dialect.hasKvstores()) {
        add(map, "overhead.db.hashtable.lut", Reply::integer(lookupBytes(sim)));
        add(map, "overhead.db.hashtable.rehashing", Reply::integer(memory.oldArrays));
    }
    add(map, "overhead.total", Reply::integer(memory.overhead));
    if (dialect.hasKvstores())
        add(map, "db.dict.rehashing.count", Reply::integer(memory.rehashingTables));
    add(map, "keys.count", Reply::integer(keys));
    add(map, "keys.bytes-per-key", Reply::integer(keys == 0 ? 0 : bytesOfKeys / keys));
    add(map, "dataset.bytes", Reply::integer(memory.dataset()));
    add(map, "dataset.percentage", Reply::bulk(fmt::format("{}", double{memory.datasetPercent()})));
    add(map, "peak.percentage", Reply::bulk(fmt::format("{}", double{memory.peakPercent()})));
    addAllocatorStats(map, sim);
    return map;
}

} // namespace keyglass
