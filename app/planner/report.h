#pragma once

#include "app/planner/form.h"
#include "engine/planner/plan.h"

// A plan as keyglass-cli prints it.
namespace keyglass::planner {

QString reportOf(const Plan& plan, const std::vector<Reading>& readings);
// docs/planner.md lists the members.
QString jsonOf(const Plan& plan);

} // namespace keyglass::planner
