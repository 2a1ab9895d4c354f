#pragma once

#include "engine/store/context.h"

// Puts the main thread's work between commands into the thread log. A slice that removed no key is left out.
namespace keyglass {

// The freeing of collections, which has been charged to the context, comes on top of what was spent.
inline void logSlice(Context& context, Span::Kind kind, std::uint64_t keys, Nanoseconds spent)
{
    if (keys == 0)
        return;
    const Nanoseconds duration = spent + std::exchange(context.work, {}).duration;
    context.sim.threads.addToMain({.due = context.sim.now, .duration = duration, .elements = keys, .kind = kind});
}

template <typename Cycle>
void logExpiry(Context& context, const Cycle& runCycle)
{
    const Stats& stats = context.sim.stats;
    const std::uint64_t expired = stats.expiredKeys;
    const Nanoseconds spent = stats.expiryTime;
    runCycle();
    logSlice(context, Span::Kind::Expiry, stats.expiredKeys - expired, stats.expiryTime - spent);
}

} // namespace keyglass
