#pragma once

#include "engine/store/costs.h"

// The cost model's figures for commands, collections and freeing. docs/collections.md gives the method.
namespace keyglass::cost {

// Any command, and each element that it walks past, writes or returns.
constexpr Nanoseconds command = 1000;
constexpr Nanoseconds walkElement = 10;
constexpr Nanoseconds writeElement = 250;
constexpr Nanoseconds replyElement = 60;

// Freeing one element or node. A big value does not fit the processor's caches, so each costs more the more there are.
struct Freeing {
    Nanoseconds cached = 0;
    Nanoseconds perDoubling = 0;
};

constexpr std::uint64_t cachedElements = 8192;
constexpr Freeing hashField{35, 40};
constexpr Freeing setMember{15, 13};
constexpr Freeing skiplistMember{30, 13};
constexpr Freeing quicklistNode{100, 0};

// A block of this size goes straight back to the kernel, page by page.
constexpr std::uint64_t returnedAtOnceBytes = 8 << 20;
constexpr Nanoseconds returnPage = 350;

// Writing a big string into fresh pages, which the kernel must first provide.
constexpr Nanoseconds fillPage = 1700;

// A flush frees a key without looking it up.
constexpr Nanoseconds flushKey = 200;
// Queueing a job and waking the background thread.
constexpr Nanoseconds handOver = 3000;

} // namespace keyglass::cost
