#pragma once

#include "engine/store/context.h"

// Active defragmentation. A slab goes only when its last block does, so Redis walks its data and moves blocks out of
// sparse slabs into fuller ones. That is main-thread work, done in a slice of each tick whose length follows the waste.
namespace keyglass {

enum class DefragStatus : std::uint8_t {
    Off,
    // Only the bundled jemalloc can tell which blocks are worth moving.
    StockAllocator,
    // Moving a block would copy its pages.
    ChildAlive,
    // Under active-defrag-ignore-bytes, under active-defrag-threshold-lower, or under both.
    TooFewBytes,
    TooSmallAShare,
    TooFewBytesAndTooSmallAShare,
    // The conditions hold; they are tested once a second, or at each tick where defrag has its own timer.
    Starting,
    Running,
    // Still over the thresholds and still scanning, but no block is worth moving.
    Stalled,
};

// What defrag is doing, or which condition it waits for. The figures are footprintOf's holes and percentage.
DefragStatus defragStatus(const Simulation& sim);

// One tick's work; returns its estimated time. Some servers test the conditions only when a new second begins.
Nanoseconds runDefrag(Context& context, bool newSecond);
// False if ticks may be skipped, as long as countStalledPasses follows.
bool defragNeedsTicks(const Simulation& sim);
// Brings the counters of a stalled defrag up to the last tick.
void countStalledPasses(Simulation& sim);
// Call it when something other than the heap's blocks has changed that a stalled pass depends on.
void reconsiderDefrag(Simulation& sim);
// Before the statistics are cleared.
void restartDefragCounts(Simulation& sim);

// How long it has been running without a break; 0 if it is not.
Milliseconds currentDefragTime(const Simulation& sim);

} // namespace keyglass
