#pragma once

#include "engine/store/simulation.h"

// What active defragmentation remembers between ticks. The rules are in engine/reclaim/defrag.h.
namespace keyglass {

// Where a pass has got to.
struct DefragScan {
    // -1 before the first.
    int database = -1;
    std::uint64_t keyCursor = 0;
    std::uint64_t ttlCursor = 0;
    // Keys whose elements are too many for one go. The cursor is within the first.
    std::vector<Bytes> bigKeys;
    std::uint64_t elementCursor = 0;
    // Time of the next slices that is already taken, by stages that end before their turn does.
    Nanoseconds owed = 0;
};

struct DefragState {
    bool isRunning() const { return cpuPercent > 0; }

    // The share of each tick that the pass may use.
    int cpuPercent = 0;
    // What futile passes have left of that share. It outlasts a run.
    double pace = 1;
    Milliseconds runningSince = 0;
    DefragScan scan;

    // As they were when the pass began.
    Milliseconds passStart = 0;
    double fragmentationAtStart = 0;
    DefragCounts countsAtStart;
    std::uint64_t heapChangesAtStart = 0;
    bool lastPassWasFutile = false;

    // A whole pass moved nothing, yet the thresholds demand another. Until the heap changes, each further pass would
    // be the same, so they are counted instead of run.
    struct Stall {
        Milliseconds passDuration = 0;
        DefragCounts perPass;
        Milliseconds countedUntil = 0;
    };
    std::optional<Stall> stall;
};

} // namespace keyglass
