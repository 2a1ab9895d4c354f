#pragma once

#include <cstdint>

// The one cost model: how long the real server's work takes. These are estimates; docs/costs.md gives the method.
// They fill time budgets and never move the clock.
namespace keyglass {

using Nanoseconds = std::int64_t;

namespace cost {

constexpr Nanoseconds microsecond = 1000;
constexpr Nanoseconds millisecond = 1'000'000;

constexpr Nanoseconds checkDeadline = 100;
constexpr Nanoseconds deleteKey = 900;
constexpr Nanoseconds sampleKey = 60;
constexpr Nanoseconds rehashChain = 150;

} // namespace cost
} // namespace keyglass
