#include "engine/store/footprint.h"

#include "engine/heap/sharedpages.h"
#include "engine/store/reclaimrules.h"

namespace keyglass {
namespace {

ProcessBaseline baselineOf(const Simulation& sim)
{
    return sim.config.startupMemory > 0 ? sim.profile().baseline : ProcessBaseline{};
}

std::uint64_t childBytes(const Simulation& sim, std::uint64_t pages)
{
    if (!sim.heap.isForked())
        return 0;
    const std::uint64_t slabs = sim.config.startupMemory > 0 ? sim.heap.slabs().slotCount() : 0;
    return baselineOf(sim).child + slabs * sim.profile().reclaiming->childBytesPerSlab + pages * sizeclass::pageBytes;
}

} // namespace

double Footprint::fragmentationPercent() const
{
    return allocated() == 0 ? 0 : 100 * static_cast<double>(holes) / static_cast<double>(allocated());
}

Footprint footprintOf(const Simulation& sim)
{
    const Heap& heap = sim.heap;
    const ProcessBaseline baseline = baselineOf(sim);
    const std::uint64_t payload = std::min(sim.payloadBytes, heap.requestedBytes());
    return {.startup = sim.config.startupMemory,
            .payload = payload,
            .headers = heap.requestedBytes() - payload,
            .rounding = heap.allocatedBytes() - heap.requestedBytes(),
            .uncounted = baseline.uncounted,
            .holes = baseline.holes + heap.activeBytes() - heap.allocatedBytes(),
            .dirty = heap.dirtyBytes(),
            .metadata = baseline.metadata + heap.metadataBytes(),
            .program = baseline.program,
            .child = childBytes(sim, heap.sharedPages().childOnlyPages())};
}

std::uint64_t peakChildBytes(const Simulation& sim)
{
    return childBytes(sim, sim.heap.sharedPages().peakChildOnlyPages());
}

} // namespace keyglass
