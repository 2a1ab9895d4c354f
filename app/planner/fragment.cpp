#include "app/planner/fragment.h"

#include "app/narration/figures.h"
#include "app/planner/plantext.h"
#include "app/planner/wording.h"

using namespace Qt::StringLiterals;

namespace keyglass::planner {

QString directiveOf(const Advice& advice)
{
    return QString::fromUtf8(advice.option) + u' ' + QString::fromStdString(advice.value);
}

QString reasonFor(const Advice& advice, const Plan& plan)
{
    using enum Advice::Reason;
    const QString holes =
        percentText(static_cast<double>(plan.atSafe.fragmentation) / static_cast<double>(plan.atSafe.usedMemory()));
    switch (advice.reason) {
    case RoomForASave:
        return PlanText::tr("The most that leaves room for fragmentation and the pages that a save copies.");
    case RoomWithoutSaves:
        if (advice.option == "save")
            return PlanText::tr("%1 takes snapshots by default, and each one forks.").arg(productOf(plan));
        return PlanText::tr("Leaves no room for a fork: no BGSAVE, AOF rewrite or full sync of a replica.");
    case ChosenPolicy:
        return plan.workload.policy->volatileOnly && plan.described.keysWithTtl == 0
                   ? PlanText::tr("As you chose, but no key has a TTL, so it will evict nothing.")
                   : PlanText::tr("As you chose.");
    case NoKeyExpires:
        return PlanText::tr("No key has a TTL, so refuse writes rather than lose one. For a cache, use allkeys-lru.");
    case SomeKeysExpire:
        return PlanText::tr("Evicts only keys with a TTL, and refuses writes once those are gone.");
    case AllKeysExpire:
        return PlanText::tr("Every key has a TTL, so any may go early: the least recently used first.");
    case FewTtls:
        return PlanText::tr("The default keeps up with under a million TTLs.");
    case ManyTtls:
        return PlanText::tr("With %1 TTLs, dead keys are found sooner, in pauses of 5 ms rather than 25.")
            .arg(numberText(plan.described.keysWithTtl));
    case LittleFragmentation:
        return PlanText::tr("Holes of about %1 are too few for defrag to start.").arg(holes);
    case MuchFragmentation:
        return PlanText::tr("Wins back holes of about %1. It needs %2's own jemalloc, which Debian's build lacks.")
            .arg(holes, productOf(plan));
    case CannotDefrag:
        return PlanText::tr("Defrag needs %1's own jemalloc.").arg(productOf(plan));
    case SmallServer:
        return PlanText::tr("Otherwise defrag would wait for more waste than a server this small should have.");
    case QuickToFree:
        return PlanText::tr("No value has over 64 parts to free, so none would go to the background.");
    case LazyByDefault:
        return PlanText::tr("The default. No value has over 64 parts to free, so it changes nothing yet.");
    case SlowToEvict:
        return PlanText::tr("Some values have over 64 parts to free. Evicting one must not stall the server.");
    case SlowToExpire:
        return PlanText::tr("Frees such a value in the background when it expires.");
    case SlowToOverwrite:
        return PlanText::tr("Frees such a value in the background when SET or RENAME replaces it.");
    case SlowToDelete:
        return PlanText::tr("Makes DEL work as UNLINK does.");
    }
    return {};
}

QString fragmentOf(const Plan& plan)
{
    QString text = plan.verdict == Verdict::Fits ? QString() : u"# "_s + verdictText(plan) + u'\n';
    QString lastReason;
    for (const Advice& advice : plan.advice) {
        if (const QString reason = reasonFor(advice, plan); std::exchange(lastReason, reason) != reason)
            text += u"# "_s + reason + u'\n';
        text += directiveOf(advice) + u'\n';
    }
    return text;
}

} // namespace keyglass::planner
