#pragma once

#include "engine/store/step.h"
#include "engine/timeline/input.h"

#include <memory>

namespace keyglass {

// A step, with the state in which it left the simulation.
struct Moment {
    Step step;
    Simulation sim;
};

// One input, step by step.
struct Recording {
    // Inputs count from 1; 0 is the state before the first.
    std::size_t number = 0;
    Input input;
    // Never empty. The last one's state is the state after the input.
    std::vector<Moment> moments;
    // The key named by the latest command that named one.
    std::optional<std::string> subject;
};

using RecordingPtr = std::shared_ptr<const Recording>;

} // namespace keyglass
