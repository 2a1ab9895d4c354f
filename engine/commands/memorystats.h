#pragma once

#include "engine/commands/reply.h"
#include "engine/store/simulation.h"

namespace keyglass {

// How Redis divides used_memory for INFO and MEMORY STATS. Overhead is a formula, and the data set is what is left.
struct MemoryBreakdown {
    std::uint64_t used = 0;
    std::uint64_t peak = 0;
    std::uint64_t startup = 0;
    std::uint64_t overhead = 0;
    // Of the tables that are rehashing.
    std::uint64_t oldArrays = 0;
    std::uint64_t rehashingTables = 0;

    // The formula charges a robj for each shared integer, so the difference can be negative.
    std::uint64_t dataset() const { return used - std::min(used, overhead); }
    float datasetPercent() const;
    float peakPercent() const;
};

MemoryBreakdown memoryBreakdown(const Simulation& sim);
Reply memoryStats(const Simulation& sim);

} // namespace keyglass
