#pragma once

#include "engine/race/plan.h"
#include "engine/race/series.h"

namespace keyglass {

// How one contestant has done in one room.
struct RaceStanding {
    std::uint64_t requests() const { return hitsOverTime.requests(); }
    std::uint64_t misses() const { return requests() - hits; }
    double hitRatio() const { return hits == 0 ? 0 : static_cast<double>(hits) / static_cast<double>(requests()); }

    Contestant contestant;
    std::uint64_t hits = 0;
    std::uint64_t evictions = 0;
    std::uint64_t expired = 0;
    // Writes that got an out-of-memory error.
    std::uint64_t refused = 0;
    std::uint64_t keys = 0;
    Series hitsOverTime;
    // The rest is there at the finish, and only for the first room.
    // Whether it still holds each of the keys last used, oldest first: an even sample of up to twice the room.
    std::vector<bool> survivors;
    // A reference's is only its keys: see KeyRecords.
    std::shared_ptr<const Simulation> endState;
};

// All contestants in one room.
struct Heat {
    Room room;
    std::vector<RaceStanding> standings;
};

struct RaceResult {
    std::uint64_t requests() const { return times.requests(); }
    const Heat& main() const { return heats.front(); }

    const Profile* profile = &profiles().front();
    // In the order of the plan's rooms.
    std::vector<Heat> heats;
    // In milliseconds from the first event.
    Series times;
    Milliseconds duration = 0;
    // Absent if time came from the trace.
    std::optional<std::uint64_t> rate;
    bool hasTtls = false;
    // How many keys the survivor maps cover.
    std::uint64_t mappedKeys = 0;
    double done = 0;
    bool finished = false;
};

} // namespace keyglass
