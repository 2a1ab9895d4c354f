#pragma once

#include "tests/conformance/support/server.h"

#include <stdexcept>

// Work whose result depends on chance or timing, so that only its size can be compared. docs/fidelity.md has the
// figures.
namespace keyglass::test {

struct Figure {
    std::string label;
    double value = 0;
    // How far the model may be from the real server: so much, plus this share of the real figure.
    double margin = 0;
    double relativeMargin = 0;
};

// A paced experiment throws this if the machine was too busy to keep the pace, on which its figures depend.
struct FellBehind : std::runtime_error {
    FellBehind() : std::runtime_error("the machine is too busy to keep the experiment's pace") {}
};

using Figures = std::vector<Figure>;
// Runs on a fresh server.
using Experiment = std::function<Figures(Server&)>;

std::vector<Experiment> wrongVictimExperiments(const Profile& profile);
std::vector<Experiment> hitRatioExperiments(const Profile& profile);
std::vector<Experiment> expiryExperiments(const Profile& profile);
std::vector<Experiment> lfuExperiments(const Profile& profile);
std::vector<Experiment> puzzleExperiments(const Profile& profile);
// These figures are exact.
std::vector<Experiment> resizeExperiments(const Profile& profile);

// Stops the expiry cycle and fills each database with 20,000 keys that have a TTL, so many percent of them dead.
void prepareDeadKeys(Server& server, int databases, std::size_t deadPercent);
// Lowers maxmemory to so much less than is used, lets eviction finish, and lifts the limit.
void evictBytes(Server& server, std::int64_t bytes);
// How many of the keys from prefix + first up to prefix + end exist.
std::int64_t countExisting(Server& server, const std::string& prefix, std::size_t first, std::size_t end);

} // namespace keyglass::test
