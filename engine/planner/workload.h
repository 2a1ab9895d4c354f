#pragma once

#include "engine/lab/filler.h"

// What the planner is asked about. app/planner/form.h reads one from text, and keeps it within these limits.
namespace keyglass::planner {

constexpr std::size_t mostGroups = 16;
// Redis's own limit, for the keys of a server and the elements of a value.
constexpr std::uint64_t mostEntries = std::uint64_t{1} << 32;
constexpr std::uint64_t mostNameBytes = 64 << 10;
constexpr std::uint64_t leastRoomBytes = 32 << 20;
constexpr std::uint64_t mostBytes = std::uint64_t{1} << 50;

// Integers and scores count up from here: ten digits that fit 32 bits, as Unix times do.
constexpr std::int64_t firstInteger = 1'000'000'000;

// How many different names of this length there are, at seven bits to a byte.
constexpr std::uint64_t distinctNames(std::uint64_t bytes)
{
    return std::uint64_t{1} << 7 * std::min<std::uint64_t>(bytes, 9);
}

// Keys that look alike.
struct KeyGroup {
    ValueType type = ValueType::String;
    std::uint64_t keys = 1;
    std::uint64_t nameBytes = 20;
    // Of a string, a hash's value, a list's item or a member. Without one, they are integers.
    std::optional<Range> valueBytes = Range{100, 100};
    // 1 for a string.
    std::uint64_t elements = 1;
    // Of a hash.
    std::uint64_t fieldBytes = 10;
    double ttlShare = 0;
};

struct Workload {
    std::uint64_t reserved() const
    {
        return reservedBytes + static_cast<std::uint64_t>(reservedShare * static_cast<double>(machineMemory));
    }
    // What Redis and its child may take.
    std::uint64_t room() const { return machineMemory - std::min(machineMemory, reserved()); }
    bool saves() const { return saveDuration != 0; }

    std::uint64_t machineMemory = 0;
    // For the system and the buffers that the model lacks.
    std::uint64_t reservedBytes = 0;
    double reservedShare = 0;

    std::vector<KeyGroup> groups;
    // Each replaces one string or element, and all go to the hot share of the data, which lies scattered.
    std::uint64_t writesPerSecond = 0;
    double hotShare = 1;
    // Data that was deleted here and there and whose holes are not yet reused, relative to the data that is left.
    double churn = 0;
    // For these groups; more data takes longer in proportion. 0 if the server never forks. Without one, it is
    // estimated.
    std::optional<Milliseconds> saveDuration;
    // Without one, it follows from the TTLs.
    std::optional<EvictionPolicy> policy;
};

} // namespace keyglass::planner
