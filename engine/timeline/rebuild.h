#pragma once

#include "engine/timeline/input.h"

#include <functional>

namespace keyglass {

// The setup and the inputs that give another server the same clock, options, keys, values and deadlines. Where blocks
// lie, how long keys have been idle and the statistics are not carried over, and neither are dead keys.
Setup setupToRebuild(const Simulation& sim);
// Stops as soon as `take` returns false.
void listInputsToRebuild(const Simulation& sim, const std::function<bool(const Input&)>& take);

} // namespace keyglass
