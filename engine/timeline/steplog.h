#pragma once

#include "engine/store/simulation.h"
#include "engine/store/step.h"
#include "engine/timeline/input.h"

#include <functional>

namespace keyglass {

// Called with each step and the state at that moment.
using StepHandler = std::function<void(const Step&, const Simulation&)>;
// Called during a long input with the share done. May throw Cancelled.
using ProgressHandler = std::function<void(double, const Simulation&)>;

constexpr std::size_t stepLimit = 48;

// Applies the input and tells it as a person would want it: at most stepLimit steps, closed by an Outcome step if
// there were none, there were more, or time passed. Without a step handler it only reports progress.
Reply applyWithSteps(Simulation& sim, const Input& input, const StepHandler& onStep,
                     const ProgressHandler& onProgress = {});

} // namespace keyglass
