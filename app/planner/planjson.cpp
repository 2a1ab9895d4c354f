#include "app/planner/fragment.h"
#include "app/planner/report.h"
#include "app/planner/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace keyglass::planner {
namespace {

QJsonValue whole(std::uint64_t number)
{
    return static_cast<qint64>(number);
}

double rounded(double bytes)
{
    return std::round(100 * bytes) / 100;
}

QJsonObject objectOf(const std::vector<Part>& parts)
{
    QJsonObject object;
    for (const Part& part : parts)
        object[part.id] = rounded(part.bytes);
    return object;
}

QJsonObject objectOf(const KeyGroup& group, const KeyFigures& figures, const Profile& profile)
{
    const std::optional<Range>& size = group.valueBytes;
    return {{u"type"_s, nameOf(group.type)},
            {u"keys"_s, whole(group.keys)},
            {u"key_size"_s, whole(group.nameBytes)},
            {u"value_size"_s, size ? QJsonArray{whole(size->least), whole(size->most)} : QJsonValue()},
            {u"elements"_s, whole(group.elements)},
            {u"field_size"_s, group.type == ValueType::Hash ? whole(group.fieldBytes) : QJsonValue()},
            {u"ttl_share"_s, group.ttlShare},
            {u"encoding"_s, QString::fromUtf8(figures.encoding)},
            {u"bytes_per_key"_s, rounded(figures.cost.total())},
            {u"parts"_s, objectOf(partsOf(figures.cost, profile))}};
}

QJsonObject machineOf(const Workload& workload)
{
    return {{u"ram"_s, whole(workload.machineMemory)},
            {u"reserve"_s, whole(workload.reserved())},
            {u"writes_per_second"_s, whole(workload.writesPerSecond)},
            {u"hot_share"_s, workload.hotShare},
            {u"churn"_s, workload.churn}};
}

QJsonObject ruleOf(const Plan& plan)
{
    const auto memory = static_cast<double>(plan.workload.machineMemory);
    return {{u"low"_s, std::floor(ruleLowShare * memory)},
            {u"high"_s, std::floor(ruleHighShare * memory)},
            {u"peak_rss_at_high"_s, whole(plan.atRule.peak())},
            {u"reason"_s, ruleText(plan)}};
}

} // namespace

QString jsonOf(const Plan& plan)
{
    static constexpr std::array verdicts{"fits", "fits_until_a_save", "does_not_fit"};
    QJsonArray groups;
    for (std::size_t index = 0; index < plan.groups.size(); ++index)
        groups.append(objectOf(plan.workload.groups[index], plan.groups[index], *plan.profile));
    QJsonArray config;
    for (const Advice& advice : plan.advice)
        config.append(QJsonObject{{u"option"_s, QString::fromUtf8(advice.option)},
                                  {u"value"_s, QString::fromStdString(advice.value)},
                                  {u"reason"_s, reasonFor(advice, plan)}});
    const QJsonObject object{{u"version"_s, 1},
                             {u"profile"_s, QString::fromUtf8(plan.profile->name)},
                             {u"machine"_s, machineOf(plan.workload)},
                             {u"groups"_s, groups},
                             {u"save_seconds"_s, static_cast<double>(plan.saveDuration) / 1000},
                             {u"used_memory"_s, whole(plan.described.usedMemory())},
                             {u"rss"_s, whole(plan.described.rss())},
                             {u"peak_rss"_s, whole(plan.described.peak())},
                             {u"parts"_s, objectOf(partsOf(plan.described))},
                             {u"fits"_s, plan.verdict == Verdict::Fits},
                             {u"verdict"_s, QString::fromUtf8(verdicts[static_cast<std::size_t>(plan.verdict)])},
                             {u"needed_ram"_s, whole(plan.neededMemory)},
                             {u"safe_maxmemory"_s, whole(plan.safeMaxmemory)},
                             {u"keys_at_safe_maxmemory"_s, whole(plan.atSafe.keys)},
                             {u"rule_of_thumb"_s, ruleOf(plan)},
                             {u"config"_s, config},
                             {u"redis_conf"_s, fragmentOf(plan)}};
    return QString::fromUtf8(QJsonDocument(object).toJson());
}

} // namespace keyglass::planner
