#include "app/planner/report.h"

#include "app/narration/figures.h"
#include "app/planner/fragment.h"
#include "app/planner/plantext.h"
#include "app/planner/wording.h"

using namespace Qt::StringLiterals;

namespace keyglass::planner {
namespace {

// Translated text comes last in a row, so that the columns line up in any language.
QString row(const QString& figure, const QString& text)
{
    return figure.rightJustified(14) + u"  "_s + text + u'\n';
}

QString row(const QString& figure, const Part& part)
{
    return row(figure, PlanText::tr("%1: %2").arg(part.label, part.explanation));
}

QString readingsText(const std::vector<Reading>& readings)
{
    QString text = PlanText::tr("How the inputs were read (* is a default)") + u'\n';
    std::size_t group = 0;
    for (const Reading& reading : readings) {
        if (std::exchange(group, reading.group) != reading.group && readings.back().group > 1)
            text += u"  "_s + PlanText::tr("Group %1").arg(group) + u'\n';
        const QString flag = u"--"_s + QString::fromUtf8(reading.input->name) + u' ' + reading.text.simplified();
        text += (reading.isFallback ? u"  * "_s : u"    "_s) + flag.leftJustified(22) + u' ' +
                PlanText::tr("%1: %2").arg(reading.input->label(), reading.meaning) + u'\n';
    }
    return text;
}

QString keyText(const Plan& plan, std::size_t group)
{
    QString text = keyCostText(plan, group) + u'\n';
    for (const Part& part : partsOf(plan.groups[group].cost, *plan.profile)) {
        if (part.bytes > 0)
            text += row(averageText(part.bytes), part);
    }
    return text;
}

QString usageText(const Plan& plan)
{
    const Usage& usage = plan.described;
    QString text = PlanText::tr("Memory for %1 (≈ marks an estimate)").arg(keysText(usage.keys)) + u'\n';
    for (const Part& part : partsOf(usage)) {
        const auto bytes = static_cast<std::uint64_t>(part.bytes);
        text += row(part.estimated ? estimateText(bytes) : sizeText(bytes), part);
        if (part.id == u"overhead")
            text += row(sizeText(usage.usedMemory()), u"= used_memory"_s);
    }
    const QString peak =
        plan.workload.saves()
            ? PlanText::tr("peak RSS with the child, in a save of %1").arg(durationText(plan.saveDuration))
            : PlanText::tr("peak RSS");
    return text + row(estimateText(usage.peak()), u"= "_s + peak);
}

QString maxmemoryText(const Plan& plan)
{
    return PlanText::tr("Highest safe maxmemory: %1").arg(estimateText(plan.safeMaxmemory)) + u'\n' +
           PlanText::tr("By the rule “leave 30–40% free”: %1").arg(ruleRangeText(plan)) + u'\n' + ruleText(plan) +
           u'\n';
}

} // namespace

QString reportOf(const Plan& plan, const std::vector<Reading>& readings)
{
    QStringList sections{readingsText(readings)};
    for (std::size_t group = 0; group < plan.groups.size(); ++group)
        sections += keyText(plan, group);
    sections << usageText(plan) << verdictText(plan) + u'\n' + consequenceText(plan) + u'\n' << maxmemoryText(plan)
             << u"# redis.conf\n"_s + fragmentOf(plan);
    return sections.join(u'\n');
}

} // namespace keyglass::planner
