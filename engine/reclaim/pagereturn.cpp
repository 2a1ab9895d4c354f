#include "engine/reclaim/pagereturn.h"

#include "engine/heap/decay.h"

namespace keyglass {
namespace {

using Cause = step::PagesReturned::Cause;

// Deleting a handful of keys frees a slab of each class that they used, which says nothing about fragmentation.
constexpr std::uint64_t noteworthyBytes = 128 << 10;
// Where a command frees more, the story is the freeing, and slabs go as a matter of course.
constexpr std::uint64_t fewBlocks = 64;

void reportReturn(Context& context, Cause cause, std::uint64_t bytes)
{
    context.clearFocus();
    context.report(step::PagesReturned{cause, bytes, context.sim.heap.dirtyBytes()});
}

} // namespace

void decayPages(Context& context, bool reportsEachTick)
{
    Heap& heap = context.sim.heap;
    const std::uint64_t bytes = heap.decayUntil(context.sim.now);
    if (bytes == 0)
        return;
    const std::uint64_t total = heap.decay().returnedPages() * sizeclass::pageBytes;
    if (heap.dirtyBytes() == 0 && total >= noteworthyBytes)
        reportReturn(context, Cause::DecayEnded, total);
    else if (reportsEachTick && total + heap.dirtyBytes() >= noteworthyBytes)
        reportReturn(context, Cause::Decay, bytes);
}

void purgePages(Context& context, Cause cause)
{
    const std::uint64_t bytes = context.sim.heap.purge();
    if (cause == Cause::Purge || bytes >= noteworthyBytes)
        reportReturn(context, cause, bytes);
}

void reportReleases(Context& context, const Heap::Activity& before)
{
    const Heap::Activity after = context.sim.heap.activity();
    if (after.drainedSlabs == before.drainedSlabs || after.allocationsAndFrees > before.allocationsAndFrees + fewBlocks)
        return;
    context.report(step::SlabReleased{after.drainedSlabs - before.drainedSlabs, after.drainedClass});
    if (after.oversizeBytes > before.oversizeBytes)
        reportReturn(context, Cause::Oversize, after.oversizeBytes - before.oversizeBytes);
}

} // namespace keyglass
