#include "engine/commands/processinfo.h"

#include "engine/commands/infofield.h"
#include "engine/reclaim/defrag.h"
#include "engine/reclaim/fork.h"
#include "engine/store/footprint.h"
#include "engine/store/forkstate.h"

namespace keyglass {
namespace {

MemoryRatio compare(MemoryRatio names, std::uint64_t upper, std::uint64_t lower)
{
    names.ratio = lower == 0 ? 1 : static_cast<float>(upper) / static_cast<float>(lower);
    names.bytes = upper - lower;
    return names;
}

// How one kind of child is doing, in INFO's terms.
struct ChildFigures {
    ChildFigures(const Simulation& sim, ChildKind kind) : record(sim.fork->recordOf(kind))
    {
        if (sim.fork->child && sim.fork->child->kind == kind)
            currentSeconds = (sim.now - sim.fork->child->forkedAt) / 1000;
    }

    int inProgress() const { return currentSeconds < 0 ? 0 : 1; }
    std::string_view status() const { return record.lastFailed ? "err" : "ok"; }
    std::int64_t lastSeconds() const { return record.lastDuration < 0 ? -1 : record.lastDuration / 1000; }

    ChildRecord record;
    std::int64_t currentSeconds = -1;
};

std::string currentChildFields(const Simulation& sim)
{
    const Child child = sim.fork->child.value_or(Child{.forkedAt = sim.now});
    const auto saved = static_cast<std::uint64_t>(child.progressAt(sim.now) * static_cast<double>(child.keys));
    const double percent = child.keys == 0 ? 0 : 100 * static_cast<double>(saved) / static_cast<double>(child.keys);
    return field("current_cow_peak", peakChildBytes(sim)) + field("current_cow_size", footprintOf(sim).child) +
           field("current_fork_perc", fmt::format("{:.2f}", percent)) + field("current_save_keys_processed", saved) +
           field("current_save_keys_total", child.keys);
}

} // namespace

std::array<MemoryRatio, 4> memoryRatios(const Simulation& sim)
{
    const Footprint memory = footprintOf(sim);
    return {
        compare({"allocator_frag", "allocator-fragmentation.ratio", "allocator-fragmentation.bytes"}, memory.active(),
                memory.allocated()),
        compare({"allocator_rss", "allocator-rss.ratio", "allocator-rss.bytes"}, memory.resident(), memory.active()),
        compare({"rss_overhead", "rss-overhead.ratio", "rss-overhead.bytes"}, memory.rss(), memory.resident()),
        compare({"mem_fragmentation", "fragmentation", "fragmentation.bytes"}, memory.rss(), memory.used())};
}

std::string allocatorFields(const Simulation& sim)
{
    const Footprint memory = footprintOf(sim);
    return field("allocator_allocated", memory.allocated()) + field("allocator_active", memory.active()) +
           field("allocator_resident", memory.resident());
}

std::string ratioFields(const Simulation& sim)
{
    std::string text;
    for (const MemoryRatio& layer : memoryRatios(sim))
        text += fmt::format("{0}_ratio:{1:.2f}\r\n{0}_bytes:{2}\r\n", layer.infoName, layer.ratio, layer.bytes);
    return text;
}

std::string persistenceFields(const Simulation& sim)
{
    const ChildFigures save(sim, ChildKind::Save);
    const ChildFigures rewrite(sim, ChildKind::Rewrite);
    return field("loading", 0) + currentChildFields(sim) + field("rdb_bgsave_in_progress", save.inProgress()) +
           field("rdb_last_save_time", lastSaveSeconds(sim)) + field("rdb_last_bgsave_status", save.status()) +
           field("rdb_last_bgsave_time_sec", save.lastSeconds()) +
           field("rdb_current_bgsave_time_sec", save.currentSeconds) + field("rdb_saves", sim.stats.saves) +
           field("rdb_last_cow_size", save.record.lastCopiedBytes) + field("aof_enabled", 0) +
           field("aof_rewrite_in_progress", rewrite.inProgress()) +
           field("aof_rewrite_scheduled", rewrite.record.scheduled ? 1 : 0) +
           field("aof_last_rewrite_time_sec", rewrite.lastSeconds()) +
           field("aof_current_rewrite_time_sec", rewrite.currentSeconds) +
           field("aof_last_bgrewrite_status", rewrite.status()) + field("aof_rewrites", sim.stats.rewrites) +
           field("aof_last_cow_size", rewrite.record.lastCopiedBytes);
}

std::string forkAndDefragStats(const Simulation& sim)
{
    const Stats& stats = sim.stats;
    return field("latest_fork_usec", stats.latestFork / cost::microsecond) +
           field("total_forks", stats.saves + stats.rewrites) + field("active_defrag_hits", stats.defrag.hits) +
           field("active_defrag_misses", stats.defrag.misses) + field("active_defrag_key_hits", stats.defrag.keyHits) +
           field("active_defrag_key_misses", stats.defrag.keyMisses) +
           field("total_active_defrag_time", stats.defragTime + currentDefragTime(sim)) +
           field("current_active_defrag_time", currentDefragTime(sim));
}

} // namespace keyglass
