#pragma once

#include "engine/reclaim/expiry.h"

// What the server does between commands: the cron, and work left over from commands.
namespace keyglass {

// The pass of the event loop that follows a command. No time passes.
void finishEvent(Context& context);

// The stretch of a long input's progress that some part of it covers.
struct ProgressSpan {
    double from = 0;
    double to = 1;
};

// Lets time pass. Doing so in pieces gives the same state as doing so at once.
void passTime(Context& context, Milliseconds duration, IdleRounds idleRounds = IdleRounds::Hide,
              ProgressSpan progress = {});

} // namespace keyglass
