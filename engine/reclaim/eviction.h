#pragma once

#include "engine/store/context.h"

// Getting back under maxmemory. The check comes before a command and ignores what that command will allocate.
namespace keyglass {

struct EvictionRun {
    // Memory is over the limit and no key can go.
    bool outOfMemory = false;
    Nanoseconds spent = 0;
};

inline bool isOverLimit(const Simulation& sim)
{
    return sim.config.maxmemory != 0 && sim.usedMemory() > sim.config.maxmemory;
}

// Evicts until the excess is freed. If the tenacity's time limit comes first, the rest is left to the event loop.
EvictionRun evictExcess(Context& context);

inline EvictionRun evictIfNeeded(Context& context)
{
    context.sim.eviction.pending = false;
    return isOverLimit(context.sim) ? evictExcess(context) : EvictionRun();
}

} // namespace keyglass
