#include "engine/planner/plan.h"

#include "engine/planner/advice.h"
#include "engine/store/footprint.h"
#include "engine/store/tablecost.h"

#include <cmath>

namespace keyglass::planner {
namespace {

// Strings and elements in all samples together, and in each at least.
constexpr std::uint64_t sampleBudget = 65536;
constexpr std::uint64_t leastSampleBudget = 4096;
// A modest disk, for a save whose duration is not given.
constexpr double diskBytesPerMillisecond = 100'000;
constexpr std::uint64_t mebibyte = 1 << 20;

std::uint64_t whole(double amount)
{
    return static_cast<std::uint64_t>(std::llround(amount));
}

// The one part that grows in steps.
double bytesOfTable(const Profile& profile, std::uint64_t entries)
{
    return expectedTableBytes(*profile.table, entries, TableHistory::Filled);
}

// The samples' figures, multiplied up to the described data or any multiple of it.
class Projection {
public:
    Projection(const Setup& setup, bool saves)
        : m_profile(*setup.profile), m_child(saves ? setup.profile->baseline.child : 0)
    {
        Simulation empty(setup);
        if (empty.config.startupMemory == 0)
            empty.config.startupMemory = setup.profile->defaults.realStartupMemory;
        m_empty = footprintOf(empty);
    }

    void add(const KeyGroup& group, const KeyFigures& figures, double copiedPerKey)
    {
        const auto keys = static_cast<double>(group.keys);
        m_keys += keys;
        m_keysWithTtl += keys * group.ttlShare;
        m_payload += keys * figures.cost.payload();
        m_overhead += keys * (figures.cost.total() - figures.cost.payload());
        m_holes += keys * figures.holes;
        m_metadata += keys * figures.metadata;
        m_copied += keys * copiedPerKey;
    }

    Usage at(double scale) const
    {
        const auto keys = static_cast<std::uint64_t>(scale * m_keys);
        const std::uint64_t keysWithTtl = std::min(keys, whole(scale * m_keysWithTtl));
        const double buckets = bytesOfTable(m_profile, keys) + bytesOfTable(m_profile, keysWithTtl);
        return {.keys = keys,
                .keysWithTtl = keysWithTtl,
                .payload = whole(scale * m_payload),
                .overhead = m_empty.used() + whole(scale * m_overhead + buckets),
                .fragmentation = whole(scale * m_holes),
                .process = m_empty.rss() - m_empty.used() + whole(scale * m_metadata),
                .copied = m_child + whole(scale * m_copied)};
    }

    // With as much data as keeps the measure within the limit.
    Usage filledTo(std::uint64_t limit, std::uint64_t (Usage::*measure)() const) const
    {
        double low = 0;
        double high = static_cast<double>(limit) / (m_payload + m_overhead);
        for (int halving = 0; halving < 50; ++halving) {
            const double middle = (low + high) / 2;
            ((at(middle).*measure)() <= limit ? low : high) = middle;
        }
        return at(low);
    }

private:
    const Profile& m_profile;
    Footprint m_empty;
    std::uint64_t m_child;
    double m_keys = 0;
    double m_keysWithTtl = 0;
    double m_payload = 0;
    double m_overhead = 0;
    double m_holes = 0;
    double m_metadata = 0;
    double m_copied = 0;
};

Milliseconds estimatedSave(const Plan& plan)
{
    double work = 0;
    double writing = 0;
    for (std::size_t index = 0; index < plan.groups.size(); ++index) {
        const auto keys = static_cast<double>(plan.workload.groups[index].keys);
        work += keys * plan.groups[index].saveMilliseconds;
        writing += keys * plan.groups[index].cost.payload() / diskBytesPerMillisecond;
    }
    return static_cast<Milliseconds>(std::ceil(std::max(work, writing)));
}

double writesPerElement(const Plan& plan)
{
    double elements = 0;
    for (const KeyGroup& group : plan.workload.groups)
        elements += static_cast<double>(group.keys) * static_cast<double>(group.elements);
    return static_cast<double>(plan.workload.writesPerSecond) * static_cast<double>(plan.saveDuration) / 1000 /
           elements;
}

void shareOutBuckets(Plan& plan)
{
    const auto perEntry = [&](std::uint64_t entries) {
        return entries == 0 ? 0 : bytesOfTable(*plan.profile, entries) / static_cast<double>(entries);
    };
    for (std::size_t index = 0; index < plan.groups.size(); ++index)
        plan.groups[index].cost.buckets =
            perEntry(plan.described.keys) + plan.workload.groups[index].ttlShare * perEntry(plan.described.keysWithTtl);
}

Verdict verdictOn(const Plan& plan)
{
    if (plan.described.usedMemory() <= plan.safeMaxmemory)
        return Verdict::Fits;
    return plan.workload.saves() && plan.described.rss() <= plan.workload.room() ? Verdict::FitsUntilASave
                                                                                 : Verdict::DoesNotFit;
}

} // namespace

Plan makePlan(const Setup& setup, const Workload& workload)
{
    Plan plan{.profile = setup.profile, .workload = workload};
    const std::uint64_t budget = std::max(sampleBudget / workload.groups.size(), leastSampleBudget);
    std::vector<Sample> samples;
    samples.reserve(workload.groups.size());
    for (const KeyGroup& group : workload.groups)
        plan.groups.push_back(samples.emplace_back(setup, group, workload.churn, budget).figures());
    plan.saveDuration = workload.saveDuration.value_or(estimatedSave(plan));

    Projection projection(setup, workload.saves());
    for (std::size_t index = 0; index < samples.size(); ++index)
        projection.add(workload.groups[index], plan.groups[index],
                       samples[index].copiedBytes(writesPerElement(plan), workload.hotShare));
    plan.described = projection.at(1);
    plan.atSafe = projection.filledTo(workload.room(), &Usage::peak);
    plan.atRule =
        projection.filledTo(whole(ruleHighShare * static_cast<double>(workload.machineMemory)), &Usage::usedMemory);
    // 0 would mean no limit.
    plan.safeMaxmemory = std::max(plan.atSafe.usedMemory() / mebibyte, std::uint64_t{1}) * mebibyte;
    plan.verdict = verdictOn(plan);

    // Enough for maxmemory to be rounded down and still hold the data.
    const double margin = 1 + static_cast<double>(mebibyte) / static_cast<double>(plan.described.usedMemory());
    plan.neededMemory =
        whole((margin * static_cast<double>(plan.described.peak()) + static_cast<double>(workload.reservedBytes)) /
              (1 - workload.reservedShare));
    shareOutBuckets(plan);
    plan.advice = adviceFor(plan, setup.config);
    return plan;
}

} // namespace keyglass::planner
