#pragma once

#include "engine/store/costs.h"
#include "engine/store/database.h"

// What expiry and eviction remember between runs. The rules are in engine/reclaim.
namespace keyglass {

struct ExpiryState {
    int nextDatabase = 0;
    bool ranOutOfTime = false;
    Milliseconds lastFastCycle = 0;
    double staleShare = 0;
};

// A name and the score it had when sampled. The key may since have been read, or deleted.
struct PoolSlot {
    std::uint64_t score = 0;
    Bytes name;
    std::uint32_t hash = 0;
    int database = 0;
    // Where the key was. Only a hint, to fetch it into the host's cache ahead of its turn.
    KeyId id = noEntry;
};

struct EvictionState {
    static constexpr std::size_t poolCapacity = 16;
    static constexpr std::size_t rememberedVictims = 1 << 18;

    // The first poolSize slots are used, lowest score first.
    std::array<PoolSlot, poolCapacity> pool;
    std::size_t poolSize = 0;
    int lastRandomDatabase = 0;
    // A run was cut short by its time limit, or maxmemory was lowered: the event loop carries on.
    bool pending = false;

    // Not Redis's: the merit of the latest victims, as a ring, so that they can be judged against an exact policy.
    CowVector<std::int64_t> victimMerits;
    std::uint64_t victimCount = 0;
    EvictionPolicy victimPolicy;

    void forgetVictims()
    {
        victimMerits = {};
        victimCount = 0;
    }
};

} // namespace keyglass
