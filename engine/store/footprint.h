#pragma once

#include "engine/store/simulation.h"

namespace keyglass {

// Where the process's RAM goes, in layers that add up to RSS. The last two are estimates.
struct Footprint {
    // used_memory.
    std::uint64_t used() const { return startup + payload + headers + rounding; }
    // INFO's allocator_allocated, allocator_active and allocator_resident.
    std::uint64_t allocated() const { return used() + uncounted; }
    std::uint64_t active() const { return allocated() + holes; }
    std::uint64_t resident() const { return active() + dirty + metadata; }
    std::uint64_t rss() const { return resident() + program; }
    // What the two processes take of the machine.
    std::uint64_t total() const { return rss() + child; }
    // 100 × (active / allocated - 1), which is what defrag looks at.
    double fragmentationPercent() const;

    // sim-startup-memory.
    std::uint64_t startup = 0;
    // Names and values, or all that was asked of the allocator if integers make that less.
    std::uint64_t payload = 0;
    // The rest of what was asked for: robjs, entries, buckets, string headers and spare room.
    std::uint64_t headers = 0;
    // Up to the size classes.
    std::uint64_t rounding = 0;
    // Thread caches and libraries' blocks. Only with sim-startup-memory.
    std::uint64_t uncounted = 0;
    // Free regions of live slabs.
    std::uint64_t holes = 0;
    std::uint64_t dirty = 0;
    // jemalloc's own.
    std::uint64_t metadata = 0;
    // Code, libraries and stacks. Only with sim-startup-memory.
    std::uint64_t program = 0;

    // Not part of RSS: the pages that only a forked child holds, as current_cow_size.
    std::uint64_t child = 0;
};

// Takes constant time.
Footprint footprintOf(const Simulation& sim);
// The most that the living child has held alone, as current_cow_peak; 0 if there is none.
std::uint64_t peakChildBytes(const Simulation& sim);

} // namespace keyglass
