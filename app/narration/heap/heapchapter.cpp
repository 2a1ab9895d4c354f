#include "app/narration/heap/roles.h"
#include "app/narration/teller.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// Slabs, dirty pages and active defragmentation.
class HeapChapter : public Teller {
    Q_DECLARE_TR_FUNCTIONS(HeapChapter)

public:
    using Teller::Teller;

    static Caption tell(const step::SlabReleased& released)
    {
        return {released.slabs == 1
                    ? tr("A slab of the %1 class has lost its last block, and is released.")
                          .arg(sizeText(sizeclass::bytes(released.sizeClass)))
                    : tr("%1 slabs have lost their last block, and are released.").arg(numberText(released.slabs)),
                tr("Released pages are dirty: free for reuse, but still in RSS until they decay, over ten seconds."),
                u"arena_slab_dalloc"_s};
    }

    static Caption tell(const step::PagesReturned& returned)
    {
        using Cause = step::PagesReturned::Cause;
        const QString bytes = sizeText(returned.bytes);
        switch (returned.cause) {
        case Cause::Purge:
            return {returned.bytes == 0 ? tr("There are no dirty pages, so the purge gives nothing back.")
                                        : tr("The purge gives %1 of dirty pages back to the kernel.").arg(bytes),
                    tr("It cannot touch the holes in slabs: one surviving block pins a whole slab."),
                    u"jemalloc_purge"_s};
        case Cause::Flush:
            return {tr("The flush gives %1 of pages back to the kernel at once.").arg(bytes),
                    tr("After a synchronous flush the server purges, instead of waiting for the pages to decay."),
                    u"jemalloc_purge"_s};
        case Cause::Oversize:
            return {tr("%1 of freed pages go straight back to the kernel.").arg(bytes),
                    tr("jemalloc does not hold on to a free run of 8 MiB or more."), u"extent_record"_s};
        default:
            return {tr("%1 of dirty pages have decayed, and RSS has fallen by as much.").arg(bytes),
                    tr("jemalloc's own thread gives freed pages back gradually, over ten seconds. Still dirty: %1.")
                        .arg(sizeText(returned.stillDirty)),
                    u"arena_decay"_s};
        }
    }

    static Caption tell(const step::DefragStarted& started)
    {
        return {tr("Holes in slabs take %1, or %2 of what is allocated: a defrag pass starts.")
                    .arg(sizeText(started.fragmentationBytes), percentText(started.fragmentationPercent / 100)),
                tr("Both are over their thresholds. It runs on the main thread, for up to %1% of each tick.")
                    .arg(started.cpuPercent),
                u"computeDefragCycles"_s};
    }

    Caption tell(const step::BlockMoved& moved) const
    {
        return {tr("%1 moves out of a slab that uses %2 of its %3 regions.")
                    .arg(ownerText(moved.role, name()), numberText(moved.fromUsed), numberText(moved.regions)),
                moved.fromUsed == 1
                    ? tr("It was the last block there, so the whole slab is released.")
                    : tr("It is copied into the slab being filled. Only an empty slab can be released."),
                u"activeDefragAlloc"_s};
    }

    static Caption tell(const step::DefragSliceEnded& slice)
    {
        return {tr("This tick's slice of defrag ends. Blocks moved: %1; left in place: %2.")
                    .arg(numberText(slice.hits), numberText(slice.misses)),
                tr("Clients waited for it: %1, of a budget of %2.").arg(workText(slice.spent), workText(slice.budget)),
                u"activeDefragCycle"_s};
    }

    static Caption tell(const step::DefragPassEnded& pass)
    {
        QString reason = tr(
            "That is under a threshold, so defrag stops. used_memory has not changed; RSS follows as the pages decay.");
        if (pass.startsAgain)
            reason = pass.hits == 0
                         ? tr("No block is worth moving, yet the thresholds are still passed, so it goes on scanning.")
                         : tr("That is still over both thresholds, so another pass starts at once.");
        return {tr("The pass is over. Blocks moved: %1. Holes now take %2, or %3.")
                    .arg(numberText(pass.hits), sizeText(pass.fragmentationBytes),
                         percentText(pass.fragmentationPercent / 100)),
                reason, u"activeDefragCycle"_s};
    }
};

} // namespace

Caption tellHeapStep(const Step& step, const Simulation& sim)
{
    return tellWith(HeapChapter(step, sim), step);
}

} // namespace keyglass
