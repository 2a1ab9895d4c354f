#pragma once

#include "engine/store/context.h"

// Giving dirty pages back to the kernel, and telling of it where the amount is worth a step.
namespace keyglass {

// jemalloc has a thread for this; the model does it at each tick.
void decayPages(Context& context, bool reportsEachTick);
void purgePages(Context& context, step::PagesReturned::Cause cause);
// Reports the slabs that have emptied since the heap's activity was as given, and an oversize run that they completed.
void reportReleases(Context& context, const Heap::Activity& before);

} // namespace keyglass
