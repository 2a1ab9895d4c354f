#pragma once

#include "engine/store/context.h"

// Approximate LRU, LFU and TTL order. Redis keeps no order among keys: it samples a few, and remembers the best
// candidates of earlier samples in a small pool.
namespace keyglass {

// The table that the policy draws from.
Table candidateTable(const EvictionPolicy& policy);

// Highest goes first: idle milliseconds, 255 less the LFU counter, or the complement of the deadline.
std::uint64_t evictionScore(const Simulation& sim, const Database& database, KeyId id);
// The order that an exact policy would evict in, lowest first. Unlike idle time, it does not drift with the clock.
std::int64_t evictionMerit(const Simulation& sim, const Database& database, KeyId id);

// Samples and picks until a victim is found, and leaves the context on its database. noEntry if none qualifies.
KeyId chooseFromPool(Context& context, Nanoseconds& spent);

// Each stage reads what the one before it fetched, so other work belongs between them.
enum class Lookahead : std::uint8_t { Buckets, FirstEntries, SecondEntries };

// Fetches the likely next victim and sample into the host's cache, while other requests run.
void prefetchNextEviction(const Simulation& sim, Lookahead stage);

} // namespace keyglass
