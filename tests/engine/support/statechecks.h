#pragma once

#include "engine/store/simulation.h"

#include <string>

// Checks on a whole simulation. Any test may use them by linking keyglass_testing.
namespace keyglass::test {

// Covers all that can affect a later input or be seen: data, layout, addresses, clocks, the generator and counters.
std::uint64_t fingerprint(const Simulation& sim);
// Covers only the names, contents and deadlines of the keys that are alive.
std::uint64_t dataFingerprint(const Simulation& sim);

// Empty if the heap's blocks are exactly those reachable from the data and the running totals add up.
// It holds between inputs; during one, the step's focus holds loose blocks.
std::string findInconsistency(const Simulation& sim);

} // namespace keyglass::test
