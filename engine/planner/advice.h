#pragma once

#include "engine/planner/plan.h"

namespace keyglass::planner {

// The redis.conf lines that follow from a plan's figures, for a server that has this configuration so far.
std::vector<Advice> adviceFor(const Plan& plan, const Config& config);

} // namespace keyglass::planner
