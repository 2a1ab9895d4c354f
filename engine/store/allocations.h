#pragma once

#include "engine/store/context.h"

namespace keyglass {

// The size class is worked out only if someone is watching, as this is called for every block of every key.
inline void reportAllocation(Context& context, step::Part part, std::uint64_t requested)
{
    if (context.isTracing()) [[unlikely]]
        context.report(step::Allocated{part, requested, context.sim.heap.roundUp(requested)});
}

} // namespace keyglass
