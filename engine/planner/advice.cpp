#include "engine/planner/advice.h"

#include <algorithm>

namespace keyglass::planner {
namespace {

using enum Advice::Reason;

// From here on, keys that expire together can fill many ticks' time budgets in a row.
constexpr std::uint64_t manyTtls = 1'000'000;

std::string inMebibytes(std::uint64_t bytes)
{
    return std::to_string(std::max<std::uint64_t>(bytes >> 20, 1)) + "mb";
}

// Only a key with a TTL is taken to be one that may be lost.
Advice policyFor(const Plan& plan)
{
    constexpr std::string_view option = "maxmemory-policy";
    if (plan.workload.policy)
        return {option, std::string(plan.workload.policy->name), ChosenPolicy};
    if (plan.described.keysWithTtl == 0)
        return {option, "noeviction", NoKeyExpires};
    if (plan.described.keysWithTtl < plan.described.keys)
        return {option, "volatile-lru", SomeKeysExpire};
    return {option, "allkeys-lru", AllKeysExpire};
}

void addDefrag(const Usage& usage, const Config& config, std::vector<Advice>& advice)
{
    constexpr std::string_view option = "activedefrag";
    const std::uint64_t threshold = usage.usedMemory() / 100 * static_cast<std::uint64_t>(config.defragThresholdLower);
    if (config.allocator == Allocator::Stock) {
        advice.push_back({option, "no", CannotDefrag});
    } else if (usage.fragmentation < threshold) {
        advice.push_back({option, "no", LittleFragmentation});
    } else {
        advice.push_back({option, "yes", MuchFragmentation});
        if (threshold < config.defragIgnoreBytes)
            advice.push_back({"active-defrag-ignore-bytes", inMebibytes(threshold), SmallServer});
    }
}

void addLazyFreeing(const Plan& plan, std::vector<Advice>& advice)
{
    const bool slow = std::ranges::any_of(plan.groups, &KeyFigures::slowToFree);
    const Config& defaults = plan.profile->defaults;
    for (const auto& [option, isOn, reason] : {std::tuple{"lazyfree-lazy-eviction", defaults.lazyEviction, SlowToEvict},
                                               {"lazyfree-lazy-expire", defaults.lazyExpire, SlowToExpire},
                                               {"lazyfree-lazy-server-del", defaults.lazyServerDel, SlowToOverwrite},
                                               {"lazyfree-lazy-user-del", defaults.lazyUserDel, SlowToDelete}}) {
        const Advice::Reason needless = isOn ? LazyByDefault : QuickToFree;
        advice.push_back({option, slow || isOn ? "yes" : "no", slow ? reason : needless});
    }
}

} // namespace

std::vector<Advice> adviceFor(const Plan& plan, const Config& config)
{
    const bool expiresMuch = plan.described.keysWithTtl >= manyTtls;
    std::vector<Advice> advice{
        {"maxmemory", inMebibytes(plan.safeMaxmemory), plan.workload.saves() ? RoomForASave : RoomWithoutSaves},
        policyFor(plan),
        {"hz", expiresMuch ? "50" : "10", expiresMuch ? ManyTtls : FewTtls}};
    if (!plan.workload.saves())
        advice.push_back({"save", "\"\"", RoomWithoutSaves});
    addDefrag(plan.atSafe, config, advice);
    addLazyFreeing(plan, advice);
    return advice;
}

} // namespace keyglass::planner
