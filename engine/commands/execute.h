#pragma once

#include "engine/commands/reply.h"
#include "engine/store/observer.h"
#include "engine/store/simulation.h"

// The two things that can happen to a simulation: a command arrives, or time passes.
namespace keyglass {

// The arguments must not be empty.
Reply execute(Simulation& sim, const Arguments& arguments, Observer* observer = nullptr,
              ClientId client = consoleClient);
void advance(Simulation& sim, Milliseconds duration, Observer* observer = nullptr);

} // namespace keyglass
