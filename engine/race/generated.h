#pragma once

#include "engine/lab/traffic.h"
#include "engine/race/trace.h"

#include <memory>

namespace keyglass {

// Requests as SIM TRAFFIC makes them. The race sets the rate.
struct Phase {
    Traffic traffic;
    std::string_view prefix = "key:";
};

// One phase after another.
std::unique_ptr<Trace> generateTrace(std::vector<Phase> phases, std::uint64_t seed);

} // namespace keyglass
