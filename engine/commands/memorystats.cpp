#include "engine/commands/memorystats.h"

#include "engine/commands/processinfo.h"
#include "engine/store/footprint.h"

#include <fmt/core.h>

namespace keyglass {
namespace {

template <typename Payload>
std::uint64_t tableBytes(const Dict<Payload>& dict)
{
    return dict.linkCount() * dict.type().linkBytes + dict.bucketArrayBytes();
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

Reply databaseStats(const Database& db)
{
    Reply map = Reply::array({});
    add(map, "overhead.hashtable.main", Reply::integer(keyspaceOverhead(db)));
    add(map, "overhead.hashtable.expires", Reply::integer(tableBytes(db.expires)));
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
    for (const Database& db : sim.databases) {
        if (!db.keys.empty())
            memory.overhead += keyspaceOverhead(db) + tableBytes(db.expires);
    }
    return memory;
}

Reply memoryStats(const Simulation& sim)
{
    const MemoryBreakdown memory = memoryBreakdown(sim);
    const std::size_t keys = sim.keyCount();
    Reply map = Reply::array({});
    add(map, "peak.allocated", Reply::integer(memory.peak));
    add(map, "total.allocated", Reply::integer(memory.used));
    add(map, "startup.allocated", Reply::integer(memory.startup));
    for (std::size_t index = 0; index < sim.databases.size(); ++index) {
        if (!sim.databases[index].keys.empty())
            add(map, fmt::format("db.{}", index), databaseStats(sim.databases[index]));
    }
    add(map, "overhead.total", Reply::integer(memory.overhead));
    add(map, "keys.count", Reply::integer(keys));
    add(map, "keys.bytes-per-key", Reply::integer(keys == 0 ? 0 : (memory.used - memory.startup) / keys));
    add(map, "dataset.bytes", Reply::integer(memory.dataset()));
    add(map, "dataset.percentage", Reply::bulk(fmt::format("{}", double{memory.datasetPercent()})));
    add(map, "peak.percentage", Reply::bulk(fmt::format("{}", double{memory.peakPercent()})));
    addAllocatorStats(map, sim);
    return map;
}

} // namespace keyglass
