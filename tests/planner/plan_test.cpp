#include "engine/planner/plan.h"
#include "tests/planner/planning.h"

#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

using namespace planner;
using enum ValueType;

constexpr KeyGroup strings{.keys = 40'000'000, .nameBytes = 24, .valueBytes = Range{200, 200}};

double ratio(std::uint64_t part, std::uint64_t whole)
{
    return static_cast<double>(part) / static_cast<double>(whole);
}

Plan planWith(const KeyGroup& group, const std::function<void(Workload&)>& change = [](Workload&) {})
{
    Workload workload = workloadOf({group});
    change(workload);
    return makePlan({}, workload);
}

std::string advised(const Plan& plan, std::string_view option)
{
    const auto found = std::ranges::find(plan.advice, option, &Advice::option);
    return found == plan.advice.end() ? "absent" : found->value;
}

TEST(Plan, AStringKeysBytesAreAccountedFor)
{
    const KeyCost cost =
        planWith({.keys = 1 << 20, .nameBytes = 24, .valueBytes = Range{200, 200}, .ttlShare = 0.5}).groups[0].cost;
    EXPECT_EQ(cost.name, 24);
    EXPECT_EQ(cost.value, 200);
    EXPECT_EQ(cost.keyHeaders, 24 + 2);
    EXPECT_EQ(cost.valueHeaders, 16 + 4);
    EXPECT_EQ(cost.rounding, 6 + 20);
    EXPECT_EQ(cost.ttl, 12);
    EXPECT_EQ(cost.buckets, 12);
}

TEST(Plan, OneKeyPastAPowerOfTwoDoublesTheBuckets)
{
    for (const std::uint64_t keys : {std::uint64_t{1} << 30, std::uint64_t{1} << 31}) {
        const auto usedBy = [](std::uint64_t count) { return planWith({.keys = count}).described.usedMemory(); };
        EXPECT_EQ(usedBy(keys + 1) - usedBy(keys), 8 * keys + usedBy(keys) - usedBy(keys - 1));
    }
}

TEST(Plan, WhereTheObjectHoldsTheKeyItsBytesAreAccountedFor)
{
    // A header of 16 and a name of 1 + 2 + 24 are in a block of 48, and with a deadline in one of 56.
    for (const char* profile : {"redis-8.8", "valkey-9.1"}) {
        const Workload workload = workloadOf({{String, 1 << 20, 24, Range{200, 200}, 1, 0, 0.5}});
        const KeyCost cost = makePlan({.profile = findProfile(profile)}, workload).groups[0].cost;
        EXPECT_EQ(cost.keyHeaders, 1 + 2);
        EXPECT_EQ(cost.valueHeaders, 16 + 4);
        EXPECT_EQ(cost.rounding, 5 + 20);
        EXPECT_EQ(cost.ttl, 4);
    }
}

TEST(Plan, ValkeyKeepsItsLazyFreeing)
{
    const Plan plan = makePlan({.profile = findProfile("valkey-9.1")}, workloadOf({strings}));
    EXPECT_EQ(advised(plan, "lazyfree-lazy-expire"), "yes");
}

TEST(Plan, OnlyAServerWithTheLrmPoliciesMayChooseOne)
{
    const std::string arguments = "--policy allkeys-lrm --fragment";
    EXPECT_TRUE(runPlan(arguments, *findProfile("redis-8.8")).text.contains("\nmaxmemory-policy allkeys-lrm\n"));
    EXPECT_TRUE(runPlan(arguments).error.endsWith("Only Redis 8.8 (the profile redis-8.8) has allkeys-lrm."));
}

using PlanOnProfile = ::testing::TestWithParam<Profile>;

TEST_P(PlanOnProfile, KeysAndTablesComeToWhatTheLoadedModelTakes)
{
    // One short of full, full, and well between, for tables of either kind.
    for (const std::uint64_t keys : {14'335, 14'336, 16'383, 16'384, 21'000}) {
        const KeyGroup group{.keys = keys, .nameBytes = 12, .valueBytes = Range{8, 120}, .ttlShare = 0.5};
        ModelServer server(GetParam());
        load(server, {group});
        const auto used = static_cast<double>(server.settledMemory());
        const Plan plan = makePlan({.profile = &GetParam()}, workloadOf({group}));
        EXPECT_NEAR(plan.groups[0].cost.total() * static_cast<double>(keys) / used, 1, 0.01) << keys;
    }
}

TEST_P(PlanOnProfile, AHalvedCollectionGrowsBackToWhatTheWholeOneTakes)
{
    // The second count nearly fills buckets of seven.
    for (const auto& [type, elements] :
         {std::pair{Hash, 70'000U}, {List, 70'000U}, {Set, 70'000U}, {SortedSet, 70'000U}, {Set, 110'000U}}) {
        const KeyGroup group{type, 1, 10, Range{10, 40}, elements};
        ModelServer server(GetParam());
        load(server, {group});
        const Plan plan = makePlan({.profile = &GetParam()}, workloadOf({group}));
        EXPECT_NEAR(plan.groups[0].cost.total() / static_cast<double>(server.sim.usedMemory()), 1, 0.01);
        EXPECT_EQ(plan.groups[0].encoding, server.call("OBJECT ENCODING a0........").text);
    }
}

TEST(Plan, TheConfiguredLimitsDecideTheEncoding)
{
    const Workload workload = workloadOf({{Hash, 1000, 20, Range{10, 10}, 600}});
    keyglass::Setup roomy;
    roomy.config.hashMaxListpackEntries = 1000;
    EXPECT_EQ(makePlan({}, workload).groups[0].encoding, "hashtable");
    EXPECT_EQ(makePlan(roomy, workload).groups[0].encoding, "listpack");
}

TEST(Plan, CopiesGrowWithTheWritesUntilNearlyAllIsCopied)
{
    std::uint64_t last = 0;
    for (const std::uint64_t writes : {0, 10, 10'000, 1'000'000, 100'000'000}) {
        const Usage usage = planWith(strings, [&](Workload& workload) { workload.writesPerSecond = writes; }).described;
        EXPECT_GT(usage.copied, std::exchange(last, usage.copied));
        EXPECT_LT(usage.copied, usage.rss());
    }
    EXPECT_GT(ratio(last, planWith(strings).described.usedMemory()), 0.8);
}

TEST(Plan, WritesToFewKeysCopyLess)
{
    const auto copiedAt = [](double hotShare) {
        return planWith(strings,
                        [&](Workload& workload) {
                            workload.writesPerSecond = 10'000'000;
                            workload.hotShare = hotShare;
                        })
            .described.copied;
    };
    EXPECT_LT(copiedAt(0.001), copiedAt(1) / 5);
    EXPECT_NEAR(ratio(copiedAt(1e-5), copiedAt(1e-4)), 0.1, 0.05);
}

TEST(Plan, AQueueCopiesTheShareOfItThatTurnsOver)
{
    const Usage usage = planWith({List, 1, 10, Range{60, 60}, 100'000'000}, [](Workload& workload) {
                            workload.writesPerSecond = 30'000'000;
                        }).described;
    EXPECT_NEAR(ratio(usage.copied, usage.usedMemory()), 0.3, 0.05);
}

TEST(Plan, ChurnLeavesItsShareOfHolesAndTurnsDefragOn)
{
    const Plan calm = planWith(strings);
    const Plan churned = planWith(strings, [](Workload& workload) { workload.churn = 0.5; });
    EXPECT_EQ(calm.described.fragmentation, 0);
    EXPECT_EQ(churned.described.usedMemory(), calm.described.usedMemory());
    EXPECT_NEAR(ratio(churned.described.fragmentation, churned.described.usedMemory()), 0.48, 0.02);
    EXPECT_EQ(advised(calm, "activedefrag"), "no");
    EXPECT_EQ(advised(churned, "activedefrag"), "yes");
}

TEST(Plan, TheVerdictTellsWhetherItIsTheSaveThatDoesNotFit)
{
    const auto verdictOn = [](std::uint64_t gibibytes) {
        return planWith(strings,
                        [&](Workload& workload) {
                            workload.machineMemory = gibibytes << 30;
                            workload.writesPerSecond = 50'000'000;
                        })
            .verdict;
    };
    EXPECT_EQ(verdictOn(32), Verdict::Fits);
    EXPECT_EQ(verdictOn(16), Verdict::FitsUntilASave);
    EXPECT_EQ(verdictOn(8), Verdict::DoesNotFit);
}

TEST(Plan, APlanWithoutSavesTurnsSnapshotsOff)
{
    EXPECT_EQ(advised(planWith(strings), "save"), "absent");
    EXPECT_EQ(advised(planWith(strings, [](Workload& workload) { workload.saveDuration = 0; }), "save"), R"("")");
}

TEST(Plan, TheAdviceFollowsTheTtlsAndTheSizeOfValues)
{
    const Plan lasting = planWith(strings);
    EXPECT_EQ(advised(lasting, "maxmemory-policy"), "noeviction");
    EXPECT_EQ(advised(lasting, "hz"), "10");
    EXPECT_EQ(advised(lasting, "lazyfree-lazy-expire"), "no");
    const Plan cache = planWith({.keys = 2'000'000, .ttlShare = 1});
    EXPECT_EQ(advised(cache, "maxmemory-policy"), "allkeys-lru");
    EXPECT_EQ(advised(cache, "hz"), "50");
    const Plan big = planWith({Set, 10, 20, Range{10, 10}, 1'000'000, 0, 0.5});
    EXPECT_EQ(advised(big, "maxmemory-policy"), "volatile-lru");
    EXPECT_EQ(advised(big, "lazyfree-lazy-expire"), "yes");
}

// From 1 to 2^bits, with each order of magnitude as likely.
std::uint64_t anyMagnitude(Random& random, std::uint64_t bits)
{
    return 1 + random.below(std::uint64_t{1} << random.below(bits + 1));
}

TEST_P(PlanOnProfile, AnyWorkloadFitsTheMachineThatItAsksForAndPeaksWithinItsRoom)
{
    Random random(11);
    for (int round = 0; round < 20; ++round) {
        KeyGroup group{static_cast<ValueType>(round % 5), anyMagnitude(random, 16), 8 + random.below(60)};
        const std::uint64_t size = 4 + anyMagnitude(random, 16);
        group.valueBytes = round % 7 == 0 ? std::nullopt : std::optional(Range{4 + random.below(size - 3), size});
        group.elements = group.type == String ? 1 : anyMagnitude(random, 16);
        group.ttlShare = random.fraction();
        Workload workload = workloadOf({group});
        workload.reservedShare = 0.1;
        workload.writesPerSecond = anyMagnitude(random, 26);
        workload.hotShare = 1.0 / static_cast<double>(anyMagnitude(random, 10));
        workload.churn = random.fraction();

        const Plan plan = makePlan({.profile = &GetParam()}, workload);
        EXPECT_LE(plan.atSafe.peak(), workload.room()) << round;
        EXPECT_LE(plan.safeMaxmemory, plan.atSafe.usedMemory()) << round;
        workload.machineMemory = plan.neededMemory;
        EXPECT_EQ(makePlan({.profile = &GetParam()}, workload).verdict, Verdict::Fits) << round;
    }
}

INSTANTIATE_TEST_SUITE_P(Profiles, PlanOnProfile, ::testing::ValuesIn(profiles().begin(), profiles().end()));

} // namespace
} // namespace keyglass::test
