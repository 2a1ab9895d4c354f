#pragma once

#include "engine/planner/plan.h"

#include <QString>

namespace keyglass::planner {

// "hz 10"
QString directiveOf(const Advice& advice);
QString reasonFor(const Advice& advice, const Plan& plan);
// For redis.conf, with each line's reason in a comment above it.
QString fragmentOf(const Plan& plan);

} // namespace keyglass::planner
