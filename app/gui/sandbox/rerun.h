#pragma once

#include "app/core/script.h"
#include "app/gui/sandbox/place.h"
#include "engine/timeline/timeline.h"

namespace keyglass {

// How the running clock is told.
Timeline::Detail detailOfTicks(const Simulation& sim);

// A run done again from another setup.
struct Rerun {
    Timeline timeline;
    Comments comments;
    // The last commands, with a line for each flood.
    Conversation conversation;
};

// Each input stays what it was: the clock's time is no command, and a flood is still summed up.
Rerun repeatRun(const Timeline& old, const Comments& comments, const Setup& setup, const ProgressHandler& onProgress);
// For a timeline that has forgotten its start: writes the state's data again. The setup comes from setupToRebuild.
Rerun rebuildData(const Simulation& state, const Setup& setup, const ProgressHandler& onProgress);

} // namespace keyglass
