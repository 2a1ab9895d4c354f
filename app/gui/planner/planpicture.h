#pragma once

#include "app/gui/scene/canvas.h"
#include "engine/planner/plan.h"

namespace keyglass::planner {

// The main figures, the machine's RAM at three fills, and the bytes of one key of the group.
void drawPlan(Canvas& canvas, const Plan& plan, std::size_t group);
// The same in words, for a screen reader.
QString describePlan(const Plan& plan, std::size_t group);

} // namespace keyglass::planner
