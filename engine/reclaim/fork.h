#pragma once

#include "engine/store/context.h"

// The child process of BGSAVE and BGREWRITEAOF. It sees the data as it was at the fork without a copy being made: the
// two processes share every page until the parent writes to it. No file is written here.
namespace keyglass {

// There must be no child.
void startChild(Context& context, ChildKind kind);
// The first tick at which there is no child starts it.
void scheduleChild(Simulation& sim, ChildKind kind);
// FLUSHALL makes a running save pointless.
void cancelSave(Context& context);
// As LASTSAVE replies: the start of the server, until a save succeeds.
std::int64_t lastSaveSeconds(const Simulation& sim);

// One tick's work: follows the child, notices its end, and starts a scheduled one.
void tendChild(Context& context);
// Ticks before this moment may be skipped, as long as followChild follows.
Milliseconds nextChildEvent(const Simulation& sim);
// Brings the child's progress up to the last tick.
void followChild(Simulation& sim);

// The kernel's OOM killer. Call it when memory may have grown; it returns false if the server is dead.
bool killIfOverMachineMemory(Context& context);

inline bool survives(Context& context)
{
    return context.sim.config.machineMemory == 0 || killIfOverMachineMemory(context);
}

} // namespace keyglass
