#pragma once

#include "engine/store/costs.h"
#include "engine/store/database.h"

// The background thread's queue. The rules are in engine/store/background.h.
namespace keyglass {

struct FreeJob {
    // A flushed database's tables and strings, or else the value. A flush queues its collections ahead, one by one.
    std::shared_ptr<const Database> database;
    Object value;
    Nanoseconds duration = 0;

    // The last job of a hand-over holds the figures of all its jobs; the others have no objects.
    Bytes name;
    std::uint64_t objects = 0;
    std::uint64_t totalBytes = 0;
    Nanoseconds totalDuration = 0;
};

struct BackgroundState {
    bool isBusy() const { return current < jobs.size(); }

    // Those before the current one are done.
    CowVector<FreeJob> jobs;
    std::size_t current = 0;
    // Within the current job.
    Nanoseconds progress = 0;
    std::size_t piecesFreed = 0;

    // Over all jobs.
    Nanoseconds timeLeft = 0;
    std::uint64_t bytesLeft = 0;
    std::uint64_t hostBytes = 0;
    // While busy, the moment up to which the work has been done.
    Milliseconds workedUntil = 0;
};

} // namespace keyglass
