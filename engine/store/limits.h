#pragma once

#include "engine/store/simulation.h"

#include <optional>
#include <string>

// How much a simulation may hold. A command that would pass a limit is refused before it changes anything.
namespace keyglass::limits {

constexpr std::uint64_t keys = 20'000'000;
constexpr std::uint64_t hostBytes = std::uint64_t{4} << 30;
constexpr std::uint64_t simulatedBytes = std::uint64_t{256} << 30;
// Redis's own proto-max-bulk-len and client-query-buffer-limit.
constexpr std::uint64_t valueBytes = std::uint64_t{512} << 20;
constexpr std::uint64_t requestBytes = std::uint64_t{1} << 30;
// Counting the bookkeeping of each element.
constexpr std::uint64_t replyBytes = std::uint64_t{1} << 30;
// For one command: the time that it lets pass, and the requests that it generates.
constexpr Milliseconds duration = Milliseconds{3650} * 86'400'000;
constexpr std::uint64_t requests = 1'000'000'000;

// At most what a command could add.
struct Demand {
    std::uint64_t keys = 0;
    std::uint64_t blocks = 0;
    // Content that is really stored, as against filler.
    std::uint64_t hostBytes = 0;
    std::uint64_t simulatedBytes = 0;
};

// The error that refuses the demand, if it would pass a limit.
std::optional<std::string> refusal(const Simulation& sim, const Demand& demand);

} // namespace keyglass::limits
