#pragma once

#include "engine/store/costs.h"

// The cost model's figures for commands, collections and freeing. docs/collections.md gives the method.
namespace keyglass::cost {

// Any command, and each element that it is given, walks past or builds, or returns.
constexpr Nanoseconds command = 1000;
constexpr Nanoseconds walkElement = 15;
constexpr Nanoseconds writeElement = 300;
constexpr Nanoseconds replyElement = 60;

// Freeing one element of a value that fits in the processor's caches.
constexpr Nanoseconds freeHashField = 70;
constexpr Nanoseconds freeSetMember = 40;
constexpr Nanoseconds freeSkiplistMember = 90;
constexpr Nanoseconds freeQuicklistNode = 250;
// Each doubling of the elements past this many adds this share of that cost again, in cache misses.
constexpr std::uint64_t cachedElements = 16384;
constexpr std::int64_t missPercentPerDoubling = 60;

// A block of this size goes straight back to the kernel, page by page.
constexpr std::uint64_t returnedAtOnceBytes = 8 << 20;
constexpr Nanoseconds returnPage = 300;

// A flush frees a key without looking it up.
constexpr Nanoseconds flushKey = 400;
// Queueing a job and waking the background thread.
constexpr Nanoseconds handOver = 8000;

} // namespace keyglass::cost
