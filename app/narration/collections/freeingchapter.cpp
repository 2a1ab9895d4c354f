#include "app/narration/collections/elementtext.h"
#include "app/narration/teller.h"
#include "engine/store/background.h"
#include "engine/store/freecosts.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// Who frees a value, and how long that takes. It leaves the plain cases of its steps to the chapter on keys.
class FreeingChapter : public Teller {
    Q_DECLARE_TR_FUNCTIONS(FreeingChapter)

public:
    using Teller::Teller;

    static Caption tell(const step::EffortWeighed& weighed)
    {
        const QString sentence =
            weighed.effort > weighed.limit
                ? tr("The value's free effort is %1, above %2: it is worth handing to the background thread.")
                : tr("The value's free effort is %1, not above %2: the main thread frees it itself.");
        return {sentence.arg(numberText(weighed.effort), numberText(weighed.limit)), effortRule(weighed.encoding),
                u"lazyfreeGetFreeEffort"_s};
    }

    Caption tell(const step::HandedToBackground& handed) const
    {
        const QString reason = tr("Clients are served meanwhile. used_memory falls as that thread works, for %1.")
                                   .arg(workText(handed.duration));
        if (focus.name)
            return {
                tr("The value, with all its %1, is put in the background thread's queue.").arg(bytesText(handed.bytes)),
                reason, u"freeObjAsync"_s};
        return {tr("The old tables, with %1 and %2, are put in the background thread's queue.")
                    .arg(keysText(handed.objects), bytesText(handed.bytes)),
                reason, u"emptyDbAsync"_s};
    }

    Caption tell(const step::BackgroundFinished& finished) const
    {
        const QString bytes = bytesText(finished.bytes);
        const QString reason = tr("It worked for %1, and no client waited. lazyfree_pending_objects is now %2.")
                                   .arg(workText(finished.duration), numberText(sim.lazyFreePendingObjects));
        if (focus.name)
            return {tr("The background thread has freed the value that %1 held: %2.").arg(name(), bytes), reason,
                    u"lazyfreeFreeObject"_s};
        return {tr("The background thread has freed what %1 held: %2.").arg(keysText(finished.objects), bytes), reason,
                u"bioProcessBackgroundJobs"_s};
    }

    Caption tell(const step::ValueFreed& freed) const
    {
        const bool logged = freed.cause == DeleteCause::Del || freed.cause == DeleteCause::Unlink;
        const Deletion* deletion =
            logged && !sim.threads.blockingDeletions.empty() ? &sim.threads.blockingDeletions.back() : nullptr;
        const bool huge = freed.bytes >= cost::returnedAtOnceBytes;
        if (deletion == nullptr && huge)
            return {tr("The main thread frees the value's %1.").arg(bytesText(freed.bytes)),
                    tr("Every client waits until it is done."), u"decrRefCount"_s};
        if (deletion == nullptr || (!huge && deletion->effort == 1))
            return {};
        return {tr("The main thread frees the value's %1, and every client waits %2.")
                    .arg(bytesText(freed.bytes), workText(deletion->blocked)),
                inlineReason(*deletion), freed.tooSmallForBackground ? u"freeObjAsync"_s : u"decrRefCount"_s};
    }

    static Caption tell(const step::Flushed& flushed)
    {
        if (flushed.keys == 0 || flushed.bytes > 0)
            return {};
        return {
            tr("The flush swaps in empty tables: %1 gone at once, and nothing freed yet.").arg(keysText(flushed.keys)),
            tr("A lazy flush weighs no effort. It hands over every key, however small."), u"emptyDbAsync"_s};
    }

    Caption tell(const step::Unlinked& unlinked) const
    {
        if (unlinked.cause != DeleteCause::Emptied)
            return {};
        return {tr("%1 has lost its last element, so the key itself is unlinked.").arg(name()),
                said(tr("Redis never keeps an empty hash, list, set or sorted set.")), u"dbDelete"_s};
    }

private:
    static QString inlineReason(const Deletion& deletion)
    {
        if (deletion.effort > lazyFreeThreshold)
            return tr("DEL frees all %1 before it replies. UNLINK would leave that to the background thread.")
                .arg(elementsText(deletion.encoding, deletion.elements));
        return tr("Its effort of %1 is not above %2, so even UNLINK frees it here. %3")
            .arg(numberText(deletion.effort), numberText(lazyFreeThreshold), effortRule(deletion.encoding));
    }
};

} // namespace

Caption tellFreeingStep(const Step& step, const Simulation& sim)
{
    return tellWith(FreeingChapter(step, sim), step);
}

} // namespace keyglass
