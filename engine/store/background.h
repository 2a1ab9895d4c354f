#pragma once

#include "engine/store/context.h"

// Freeing what has left the keyspace. A value of many pieces takes long to free, so on request it goes to a queue
// that the background thread works through as simulated time passes.
namespace keyglass {

// A value goes to the background only if its effort is above this; less is quicker to free than to hand over.
constexpr std::uint64_t lazyFreeThreshold = 64;

// Elements of a hashtable or skiplist, nodes of a quicklist, and 1 for anything else, however big.
std::uint64_t freeEffort(const Simulation& sim, const Object& value);
// An estimate, the same for either thread.
Nanoseconds freeDuration(const Simulation& sim, const Object& value);

// The name is the key's that held it, for the thread log.
void disposeOfValue(Context& context, const Bytes& name, const Object& value, DeleteCause cause);
// Reports nothing itself, but returns the step to report if there was a hand-over.
std::optional<step::HandedToBackground> disposeOfDatabases(Context& context, std::vector<Database> databases,
                                                           bool inBackground);

// Does the work that the time since the last call allowed for. Call it whenever the clock has moved.
void catchUpBackground(Context& context);
// Lets the background thread work alongside the main thread, whose estimated time does not move the clock.
void workInBackground(Context& context, Nanoseconds duration);

// The blocks that are still waiting to be freed.
void appendBackgroundBlocks(const Simulation& sim, std::vector<BlockId>& blocks);

} // namespace keyglass
