#include "app/narration/teller.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// A forked child, copy-on-write and the OOM killer.
class ForkChapter : public Teller {
    Q_DECLARE_TR_FUNCTIONS(ForkChapter)

public:
    using Teller::Teller;

    Caption tell(const step::Forked& forked) const
    {
        return {said(tr("Redis forks. The child shares all %1 of its pages, and nothing is copied yet."))
                    .arg(sizeText(forked.sharedPages * sizeclass::pageBytes)),
                tr("The server stood still (%1) while the page tables were copied. The child needs about %2.")
                    .arg(workText(forked.pause), durationText(forked.duration)),
                u"redisFork"_s};
    }

    static Caption tell(const step::PageCopied& copied)
    {
        return {
            causeOf(copied.write).arg(sizeText(copied.pages * sizeclass::pageBytes)),
            tr("The child keeps the original. A page is copied whole, and only once; used_memory shows none of it.")};
    }

    static Caption tell(const step::ChildEnded& ended)
    {
        return {(ended.cause == step::ChildEnded::Cause::Flushed
                     ? tr("FLUSHALL ends the child after %1. It held up to %2 on its own.")
                     : tr("The child is done after %1. It held up to %2 on its own."))
                    .arg(durationText(ended.lived), sizeText(ended.peakCopiedBytes)),
                tr("That memory is free again. LRU and LFU updates, defrag and table resizing go on."),
                u"checkChildrenDone"_s};
    }

    static Caption tell(const step::OomKilled& killed)
    {
        const QString machine = sizeText(killed.machineBytes);
        if (killed.childOnly)
            return {tr("The machine's %1 are used up, and the kernel kills the child.").arg(machine),
                    tr("It was the bigger process. The server goes on, but the save has failed.")};
        return {tr("The machine's %1 are used up, and the kernel's OOM killer kills the server.").arg(machine),
                killed.copiedBytes > 0
                    ? tr("RSS was %1, and copied pages took %2 more, which maxmemory does not see.")
                          .arg(sizeText(killed.rss), sizeText(killed.copiedBytes))
                    : tr("RSS was %1. maxmemory limits used_memory, not RSS.").arg(sizeText(killed.rss))};
    }

private:
    static QString causeOf(Write write)
    {
        switch (write) {
        case Write::NewBlock:
            return tr("The new block lies on memory that the child shares, so the kernel copies %1.");
        case Write::Contents:
            return tr("The edit writes to memory that the child shares, so the kernel copies %1.");
        case Write::Header:
            return tr("Changing a header writes to memory that the child shares, so the kernel copies %1.");
        case Write::Link:
            return tr("Changing an entry writes to memory that the child shares, so the kernel copies %1.");
        default:
            return tr("Changing a bucket writes to memory that the child shares, so the kernel copies %1.");
        }
    }
};

} // namespace

Caption tellForkStep(const Step& step, const Simulation& sim)
{
    return tellWith(ForkChapter(step, sim), step);
}

} // namespace keyglass
