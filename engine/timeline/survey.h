#pragma once

#include "engine/store/simulation.h"

#include <vector>

// Questions that Redis itself never asks, because they need a look at every key. On a large table they look at an
// even sample instead, and say so.
namespace keyglass {

// Every how-manieth slot to look at, so as to see about `budget` of them. Odd, to stay out of step with round patterns.
std::uint32_t strideFor(std::size_t slots, std::size_t budget);

// Keys past their deadline that still hold memory.
struct DeadKeys {
    std::uint64_t count = 0;
    std::uint64_t bytes = 0;
    bool estimated = false;

    bool operator==(const DeadKeys&) const = default;
};

DeadKeys surveyDeadKeys(const Simulation& sim);

struct KeyHandle {
    int database = 0;
    KeyId id = noEntry;
};

// The key that an exact version of the policy would evict next; the favourite if it ties with that key.
// noEntry if there is no candidate, or too many to look at.
KeyHandle exactVictim(const Simulation& sim, KeyHandle favourite = {});

// The living candidates and the latest victims, in the order that an exact policy would evict them.
struct Survivors {
    std::vector<bool> evicted;
    // Of the same keys, ascending.
    std::vector<std::int64_t> merits;
    // How many of the victims an exact policy would also have taken. Ties count in Redis's favour.
    double accuracy = 0;
    std::uint64_t victims = 0;
    std::uint64_t living = 0;
    bool estimated = false;
};

Survivors surveySurvivors(const Simulation& sim);

} // namespace keyglass
