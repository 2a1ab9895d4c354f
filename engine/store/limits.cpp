#include "engine/store/limits.h"

#include <fmt/core.h>

namespace keyglass::limits {

std::optional<std::string> refusal(const Simulation& sim, const Demand& demand)
{
    const auto beyond = [](std::uint64_t amount, std::string_view unit) {
        return fmt::format("ERR this would pass Keyglass's limit of {} {}", amount, unit);
    };
    if (demand.keys > keys - std::min<std::uint64_t>(keys, sim.keyCount()))
        return beyond(keys, "keys");
    if (demand.simulatedBytes > simulatedBytes - std::min(simulatedBytes, sim.heap.activeBytes()))
        return beyond(simulatedBytes >> 30, "GiB of simulated memory");
    if (demand.hostBytes > hostBytes || sim.hostBytes() + demand.hostBytes + demand.keys * sizeof(Key) > hostBytes)
        return beyond(hostBytes >> 30, "GiB of this computer's memory");
    const std::uint64_t slabs = std::min(demand.blocks, demand.simulatedBytes / sizeclass::pageBytes);
    if (sim.heap.slabs().size() + slabs + sizeclass::smallCount > Heap::slabLimit)
        return beyond(Heap::slabLimit, "slabs");
    return std::nullopt;
}

} // namespace keyglass::limits
