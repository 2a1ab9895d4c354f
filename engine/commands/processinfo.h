#pragma once

#include "engine/store/simulation.h"

// The figures of INFO and MEMORY STATS about the allocator, defrag and the child. Redis reads RSS and the allocator's
// figures every 100 ms; here they are always current.
namespace keyglass {

// One layer of memory against the one beneath it.
struct MemoryRatio {
    std::string_view infoName;
    std::string_view statsRatioName;
    std::string_view statsBytesName;
    // In single precision, as Redis has it. With nothing allocated and no start-up memory, it is 1.
    float ratio = 1;
    std::uint64_t bytes = 0;
};

std::array<MemoryRatio, 4> memoryRatios(const Simulation& sim);

std::string allocatorFields(const Simulation& sim);
std::string ratioFields(const Simulation& sim);
std::string persistenceFields(const Simulation& sim);
std::string forkAndDefragStats(const Simulation& sim);

} // namespace keyglass
