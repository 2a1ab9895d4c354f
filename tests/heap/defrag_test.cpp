#include "engine/reclaim/defrag.h"
#include "tests/engine/sandbox.h"
#include "tests/engine/support/statechecks.h"

namespace keyglass::test {
namespace {

class Defrag : public Sandbox {
protected:
    Defrag() { given({"DEBUG POPULATE 1536 key 200", "SIM DROP 75%"}); }

    void switchOn() { given({"CONFIG SET activedefrag yes active-defrag-ignore-bytes 1"}); }
};

TEST_F(Defrag, TheStatusNamesTheConditionThatIsUnmet)
{
    EXPECT_EQ(defragStatus(sim), DefragStatus::Off);
    given({"CONFIG SET activedefrag yes"});
    EXPECT_EQ(defragStatus(sim), DefragStatus::TooFewBytes);
    given({"CONFIG SET active-defrag-threshold-lower 1000"});
    EXPECT_EQ(defragStatus(sim), DefragStatus::TooFewBytesAndTooSmallAShare);
    given({"CONFIG SET active-defrag-ignore-bytes 1kb"});
    EXPECT_EQ(defragStatus(sim), DefragStatus::TooSmallAShare);
    given({"CONFIG SET active-defrag-threshold-lower 10 rdb-key-save-delay 10000", "BGSAVE", "SIM ADVANCE 2s"});
    EXPECT_EQ(defragStatus(sim), DefragStatus::ChildAlive);
    EXPECT_EQ(info("active_defrag_hits"), 0);
}

TEST_F(Defrag, PagesThatDecayAreToldInTheClientsDatabase)
{
    given({"SIM DROP 100%"});
    const Recorder recorder = watch("SIM ADVANCE 11s");
    ASSERT_FALSE(recorder.all<step::PagesReturned>().empty());
    for (const Step& each : recorder.steps)
        EXPECT_EQ(each.focus.database, 0);
}

TEST_F(Defrag, ItStartsOnTheSecondWithAShareThatFollowsTheWaste)
{
    switchOn();
    given({"CONFIG SET active-defrag-threshold-upper 1000 active-defrag-cycle-max 99", "SIM ADVANCE 999ms"});
    EXPECT_EQ(defragStatus(sim), DefragStatus::Starting);
    const auto started = watch("SIM ADVANCE 1ms").all<step::DefragStarted>();
    ASSERT_EQ(started.size(), 1U);
    EXPECT_EQ(started[0].cpuPercent, static_cast<int>(1 + (started[0].fragmentationPercent - 10) * 98 / 990));
    EXPECT_EQ(info("active_defrag_running"), started[0].cpuPercent);
}

TEST_F(Defrag, MovingBlocksEmptiesSlabsAndChangesNoData)
{
    const Simulation before = sim;
    switchOn();
    const Recorder recorder = watch("SIM ADVANCE 1s");
    const auto moves = recorder.all<step::BlockMoved>();
    ASSERT_EQ(moves.size(), 9U);
    EXPECT_EQ(moves.back().fromUsed, 1);
    EXPECT_EQ(recorder.all<step::SlabReleased>().size(), 3U);
    EXPECT_TRUE(recorder.steps[1].focus.name.has_value());
    EXPECT_EQ(recorder.all<step::DefragSliceEnded>().at(0).hits, sim.stats.defrag.hits);
    EXPECT_EQ(sim.stats.defrag.hits + sim.stats.defrag.misses, 384U * 4);
    EXPECT_EQ(sim.threads.main.back().kind, Span::Kind::Defrag);

    EXPECT_LT(sim.heap.activeBytes(), before.heap.activeBytes());
    EXPECT_EQ(sim.usedMemory(), before.usedMemory());
    EXPECT_EQ(dataFingerprint(sim), dataFingerprint(before));
}

TEST_F(Defrag, ABigValueIsDoneInSlicesThatKeepToTheBudget)
{
    given({"SIM BUILD big HASH 50000", "CONFIG SET active-defrag-threshold-lower 0 active-defrag-cycle-max 1"});
    switchOn();
    given({"SIM ADVANCE 2s"});
    EXPECT_LT(sim.stats.defrag.misses, 150'000U);
    EXPECT_EQ(sim.threads.main.back().kind, Span::Kind::Defrag);
    EXPECT_NEAR(static_cast<double>(sim.threads.main.back().duration), 1e6, 1e4);
    given({"DEL big", "SIM ADVANCE 5s"});
    EXPECT_EQ(findInconsistency(sim), "");
}

TEST_F(Defrag, AStalledDefragCountsMissesForYearsWithoutASound)
{
    switchOn();
    given({"SIM ADVANCE 1m", "CONFIG RESETSTAT"});
    ASSERT_EQ(defragStatus(sim), DefragStatus::Stalled);
    EXPECT_TRUE(watch("SIM ADVANCE 1600d").steps.empty());
    // A pass takes a tick for each of the 16 databases.
    EXPECT_EQ(sim.stats.defrag, (DefragCounts{.misses = 86'400'000ULL * 384 * 4, .keyMisses = 86'400'000ULL * 384}));

    given({"SIM FILL 2000 PREFIX more", "SIM DROP 80%", "SIM ADVANCE 2s"});
    EXPECT_GT(sim.stats.defrag.hits, 0U);
    given({"CONFIG SET activedefrag no", "SIM TICK"});
    EXPECT_EQ(info("active_defrag_running"), 0);
    EXPECT_EQ(info("total_active_defrag_time"), 1600 * 86'400'000LL + 2100);
}

class DefragOnItsOwnTimer : public Sandbox {
protected:
    void startOn(std::string_view profile, const std::string& options)
    {
        sim = Simulation({.profile = findProfile(profile)});
        given({"DEBUG POPULATE 6000 key 200", "SIM DROP 75%", "CONFIG SET activedefrag yes " + options});
    }
};

TEST_F(DefragOnItsOwnTimer, ItStartsAtTheNextTick)
{
    for (const char* profile : {"redis-8.8", "valkey-9.1"}) {
        startOn(profile, "active-defrag-ignore-bytes 1");
        EXPECT_EQ(watch("SIM TICK").all<step::DefragStarted>().size(), 1U) << profile;
        EXPECT_GT(info("active_defrag_hits"), 0) << profile;
    }
}

TEST_F(DefragOnItsOwnTimer, OnlyRedisSlowsDownWhilePassesAreFutile)
{
    for (const auto& [profile, percent] : {std::pair{"redis-8.8", 1}, {"valkey-9.1", 25}}) {
        startOn(profile,
                "active-defrag-ignore-bytes 1 active-defrag-threshold-lower 0 active-defrag-threshold-upper 1");
        given({"SIM ADVANCE 1m"});
        EXPECT_EQ(info("active_defrag_running"), percent) << profile;
    }
}

} // namespace
} // namespace keyglass::test
