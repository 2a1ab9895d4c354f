#pragma once

#include "engine/commands/reply.h"
#include "engine/store/observer.h"
#include "engine/store/simulation.h"

// The two things that can happen to a simulation: a command arrives, or time passes.
namespace keyglass {

class Context;
struct Command;

// The arguments must not be empty.
Reply execute(Simulation& sim, const Arguments& arguments, Observer* observer = nullptr,
              ClientId client = consoleClient);
void advance(Simulation& sim, Milliseconds duration, Observer* observer = nullptr);

// Runs a command that has been let in, as EXEC does with those it queued: no eviction, and no event-loop pass.
Reply invoke(Context& context, const Command& command, const Arguments& arguments);

} // namespace keyglass
