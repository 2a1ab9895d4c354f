#pragma once

#include "engine/store/costs.h"
#include "engine/store/database.h"

#include <vector>

// Steps of the active expiry cycle and of eviction.
namespace keyglass::step {

struct SampledKey {
    KeyId id = noEntry;
    Bytes name;
    bool dead = false;
};

// Reported three times: once sampled, once its dead keys are deleted, and with the decision that follows.
struct ExpiryRound {
    enum class Phase : std::uint8_t { Sampled, Deleted, Decided };
    enum class Decision : std::uint8_t { Repeat, FewDead, NoTtlsLeft, OutOfTime };

    Phase phase = Phase::Sampled;
    bool fastCycle = false;
    int round = 0;
    std::vector<SampledKey> sample;
    int dead = 0;
    std::uint64_t freedBytes = 0;
    int thresholdPercent = 0;
    Decision decision = Decision::Repeat;
    Nanoseconds spent = 0;
    Nanoseconds budget = 0;
};

// The expires table is under 1% full, so the cycle waits for it to shrink.
struct ExpirySkipped {};

struct OverLimit {
    std::uint64_t excess = 0;
};

struct Candidate {
    KeyId id = noEntry;
    Bytes name;
    std::uint64_t score = 0;
    bool admitted = false;
};

// Reported twice: as sampled, and after the candidates were offered to the pool.
struct EvictionSample {
    std::vector<Candidate> candidates;
    bool offered = false;
};

// The pool's best slot named a key that no longer qualifies.
struct GhostDropped {};

// The victim is the focus. It still holds its pool slot, unless the policy is a random one.
struct VictimChosen {
    KeyId id = noEntry;
    std::uint64_t pooledScore = 0;
};

struct Evicted {
    std::uint64_t freedBytes = 0;
    std::uint64_t stillToFree = 0;
};

struct EvictionPaused {
    Nanoseconds limit = 0;
};

// Memory is over the limit, no key can go, and the command could need more.
struct WriteRefused {};

} // namespace keyglass::step
