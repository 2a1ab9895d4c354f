#pragma once

#include "engine/race/result.h"
#include "engine/race/trace.h"

#include <atomic>
#include <functional>

namespace keyglass {

// Reads the trace once, and plays each batch through every contestant in every room, on all cores. The result does not
// depend on the threads. Progress is reported on the calling thread.
// Throws Cancelled once the flag is set, RaceFault, and whatever the trace throws.
RaceResult runRace(const RacePlan& plan, Trace& trace, const std::atomic<bool>& stop,
                   const std::function<void(const RaceResult&)>& onProgress = {});

} // namespace keyglass
