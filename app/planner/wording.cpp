#include "app/planner/wording.h"

#include "app/narration/figures.h"
#include "app/planner/fields.h"
#include "app/planner/plantext.h"
#include "engine/store/keylayout.h"

using namespace Qt::StringLiterals;

namespace keyglass::planner {
namespace {

double ratio(std::uint64_t part, std::uint64_t total)
{
    return static_cast<double>(part) / static_cast<double>(total);
}

QString wholePercent(std::uint64_t part, std::uint64_t total)
{
    return numberText(qRound64(100 * ratio(part, total))) + u'%';
}

// To three digits, which is all that an estimate has.
std::uint64_t roundedDown(std::uint64_t count)
{
    return count < 1000 ? count : 10 * roundedDown(count / 10);
}

QString causesText(const Plan& plan)
{
    const Usage& full = plan.atSafe;
    const QString fragmentation = wholePercent(full.fragmentation, full.usedMemory());
    if (!plan.workload.saves())
        return PlanText::tr("Nothing forks, so no pages are copied, and fragmentation adds about %1 to used_memory.")
            .arg(fragmentation);
    return PlanText::tr("On top of used_memory, a save copies about %1 and fragmentation adds about %2; maxmemory "
                        "counts neither.")
        .arg(wholePercent(full.copied, full.usedMemory()), fragmentation);
}

QString tablesText(Linking linking)
{
    if (linking == Linking::Entryless)
        return PlanText::tr("Its share of the tables, with an entry for each key that finds its bucket taken");
    if (linking == Linking::Buckets)
        return PlanText::tr("Its share of the tables' 64-byte buckets, and of the children of full ones");
    return PlanText::tr("Its share of the tables, which grow by doubling");
}

} // namespace

std::vector<Part> partsOf(const KeyCost& cost, const Profile& profile)
{
    const bool inObject = profile.keys->embedsKey;
    return {{u"name"_s, PlanText::tr("name"), PlanText::tr("The key's name itself"), cost.name},
            {u"value"_s, PlanText::tr("value"), PlanText::tr("What you stored"), cost.value},
            {u"key_headers"_s, inObject ? PlanText::tr("name header") : PlanText::tr("entry"),
             inObject ? PlanText::tr("The name's sds header, and a byte that locates it within the object")
                      : PlanText::tr("The dictEntry and the name's sds header"),
             cost.keyHeaders},
            {u"value_headers"_s, PlanText::tr("value headers"),
             PlanText::tr("The robj, and the value's headers, nodes and buckets"), cost.valueHeaders},
            {u"ttl"_s, u"TTL"_s,
             inObject ? PlanText::tr("What the object grows by to hold the deadline, averaged over all keys")
                      : PlanText::tr("An entry in the expires table, averaged over all keys"),
             cost.ttl},
            {u"buckets"_s, PlanText::tr("buckets"), tablesText(profile.table->linking), cost.buckets},
            {u"rounding"_s, PlanText::tr("rounding"), PlanText::tr("Up to jemalloc's size classes"), cost.rounding}};
}

std::vector<Part> partsOf(const Usage& usage)
{
    const auto part = [](const QString& id, const QString& label, const QString& explanation, std::uint64_t bytes,
                         bool estimated = false) {
        return Part{id, label, explanation, static_cast<double>(bytes), estimated};
    };
    return {part(u"data"_s, PlanText::tr("data"), PlanText::tr("Names and values"), usage.payload),
            part(u"overhead"_s, PlanText::tr("overhead"), PlanText::tr("Headers, rounding, tables and start-up memory"),
                 usage.overhead),
            part(u"process"_s, PlanText::tr("process"), PlanText::tr("Code, stacks and jemalloc's records"),
                 usage.process, true),
            part(u"fragmentation"_s, PlanText::tr("fragmentation"), PlanText::tr("Holes that churn leaves in slabs"),
                 usage.fragmentation, true),
            part(u"copied_pages"_s, PlanText::tr("copied pages"),
                 PlanText::tr("Each 4 KiB page that is written to during a save"), usage.copied, true)};
}

QString estimateText(std::uint64_t bytes)
{
    return u"≈ "_s + sizeText(bytes);
}

QString averageText(double bytes)
{
    return bytes < 1000 ? QString::number(qRound(10 * bytes) / 10.0) + u" B"_s
                        : sizeText(static_cast<std::uint64_t>(qRound64(bytes)));
}

QString productOf(const Plan& plan)
{
    return QString::fromUtf8(plan.profile->title).section(u' ', 0, 0);
}

QString verdictText(const Plan& plan)
{
    const QString peak = sizeText(plan.described.peak());
    const QString room = sizeText(plan.workload.room());
    if (plan.verdict == Verdict::Fits)
        return PlanText::tr("It fits: %3 peaks at about %1 of the %2 that it may use.")
            .arg(peak, room, productOf(plan));
    if (plan.verdict == Verdict::FitsUntilASave)
        return PlanText::tr("It does not fit during a save: %3 peaks at about %1 and may use %2.")
            .arg(peak, room, productOf(plan));
    return PlanText::tr("It does not fit: %3 needs about %1 and may use %2.").arg(peak, room, productOf(plan));
}

QString consequenceText(const Plan& plan)
{
    const QString keys = keysText(roundedDown(plan.atSafe.keys));
    if (plan.verdict == Verdict::Fits)
        return PlanText::tr("The safe maxmemory has room for about %1 like these.").arg(keys);
    if (plan.atSafe.keys < 10)
        return PlanText::tr("It takes a machine with about %1. This one safely holds about %2 of the data.")
            .arg(sizeText(plan.neededMemory), percentText(ratio(plan.atSafe.payload, plan.described.payload)));
    return PlanText::tr("It takes a machine with about %1. This one safely holds about %2 like these.")
        .arg(sizeText(plan.neededMemory), keys);
}

QString ruleRangeText(const Plan& plan)
{
    const auto at = [&](double share) {
        return sizeText(static_cast<std::uint64_t>(share * static_cast<double>(plan.workload.machineMemory)));
    };
    const QString high = at(ruleHighShare);
    return at(ruleLowShare).remove(high.sliced(high.indexOf(u' '))) + u'–' + high;
}

QString ruleText(const Plan& plan)
{
    const double share = ratio(plan.safeMaxmemory, plan.workload.machineMemory);
    QString sentence = PlanText::tr("The rule holds only if you leave at least %1 free. %2");
    if (share < ruleLowShare)
        sentence = PlanText::tr("The rule leaves too little: %1 must stay free here. %2");
    else if (share > ruleHighShare)
        sentence = PlanText::tr("The rule leaves more than needed: only %1 must stay free here. %2");
    return sentence.arg(wholePercent(plan.workload.machineMemory - plan.safeMaxmemory, plan.workload.machineMemory),
                        causesText(plan));
}

QString keyCostText(const Plan& plan, std::size_t group)
{
    const KeyFigures& figures = plan.groups[group];
    return PlanText::tr("One %1 key (%2) takes %3, of which %4 is your data")
        .arg(nameOf(plan.workload.groups[group].type), QString::fromUtf8(figures.encoding),
             averageText(figures.cost.total()), percentText(figures.cost.payload() / figures.cost.total()));
}

} // namespace keyglass::planner
