#pragma once

#include "engine/planner/sample.h"

// How much memory a workload takes, and how high maxmemory may be. docs/planner.md gives the method.
namespace keyglass::planner {

// "Leave 30-40% free", as maxmemory's share of the machine.
constexpr double ruleLowShare = 0.6;
constexpr double ruleHighShare = 0.7;

// The server with some amount of the workload's data. All from fragmentation on are estimates.
struct Usage {
    std::uint64_t usedMemory() const { return payload + overhead; }
    std::uint64_t rss() const { return usedMemory() + fragmentation + process; }
    // Parent and child together, at the worst moment of a save.
    std::uint64_t peak() const { return rss() + copied; }

    std::uint64_t keys = 0;
    std::uint64_t keysWithTtl = 0;
    // Names and values.
    std::uint64_t payload = 0;
    // Headers, rounding, tables and start-up memory.
    std::uint64_t overhead = 0;
    std::uint64_t fragmentation = 0;
    // Code, stacks and the allocator's records.
    std::uint64_t process = 0;
    std::uint64_t copied = 0;
};

enum class Verdict : std::uint8_t { Fits, FitsUntilASave, DoesNotFit };

// One line of redis.conf.
struct Advice {
    enum class Reason : std::uint8_t {
        RoomForASave,
        RoomWithoutSaves,
        ChosenPolicy,
        NoKeyExpires,
        SomeKeysExpire,
        AllKeysExpire,
        FewTtls,
        ManyTtls,
        LittleFragmentation,
        MuchFragmentation,
        CannotDefrag,
        SmallServer,
        QuickToFree,
        LazyByDefault,
        SlowToEvict,
        SlowToExpire,
        SlowToOverwrite,
        SlowToDelete,
    };

    std::string_view option;
    std::string value;
    Reason reason = Reason::RoomForASave;
};

struct Plan {
    const Profile* profile = nullptr;
    Workload workload;
    // In the workload's order.
    std::vector<KeyFigures> groups;
    Milliseconds saveDuration = 0;

    // With the data as described, then grown or cut to the safe maxmemory, and to the rule's higher share.
    Usage described;
    Usage atSafe;
    Usage atRule;
    // Whole MiB.
    std::uint64_t safeMaxmemory = 0;
    Verdict verdict = Verdict::Fits;
    // The smallest machine that the described data fits.
    std::uint64_t neededMemory = 0;
    std::vector<Advice> advice;
};

// Takes a fraction of a second for any workload within the limits. The setup gives the profile and the encodings'
// limits.
Plan makePlan(const Setup& setup, const Workload& workload);

} // namespace keyglass::planner
