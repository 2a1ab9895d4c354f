#pragma once

#include <cstdint>

// The one cost model: how long the real server's work takes. These are estimates; docs/costs.md gives the method.
// They fill time budgets and never move the clock.
namespace keyglass {

using Nanoseconds = std::int64_t;

namespace cost {

constexpr Nanoseconds microsecond = 1000;
constexpr Nanoseconds millisecond = 1'000'000;

// Each is for one key, or one chain of a table.
constexpr Nanoseconds checkDeadline = 380;
constexpr Nanoseconds expireKey = 530;
constexpr Nanoseconds sampleKey = 15;
constexpr Nanoseconds evictKey = 870;
constexpr Nanoseconds rehashChain = 380;
constexpr Nanoseconds populateKey = 280;
constexpr Nanoseconds matchKey = 50;

} // namespace cost
} // namespace keyglass
