#include "tests/engine/sandbox.h"
#include "tests/engine/support/statechecks.h"

namespace keyglass::test {
namespace {

using Round = step::ExpiryRound;

class Expiry : public Sandbox {
protected:
    std::vector<Round> decidedRounds(std::string_view line)
    {
        std::vector<Round> rounds = watch(line).all<Round>();
        std::erase_if(rounds, [](const Round& round) { return round.phase != Round::Phase::Decided; });
        return rounds;
    }

    void fillWithDead(int living, int dead)
    {
        given({"DEBUG SET-ACTIVE-EXPIRE 0", "SIM FILL " + std::to_string(living) + " TTL 1h",
               "SIM FILL " + std::to_string(dead) + " PREFIX dead TTL 1ms", "SIM ADVANCE 5s",
               "DEBUG SET-ACTIVE-EXPIRE 1"});
    }

    // Single ticks are never skipped.
    void expectSkippingChangesNothing(Milliseconds duration)
    {
        Simulation stepped = sim;
        advance(sim, duration);
        while (stepped.now < sim.now)
            advance(stepped, std::min(sim.config.tickMilliseconds(), sim.now - stepped.now));
        EXPECT_EQ(fingerprint(sim), fingerprint(stepped));
    }
};

TEST_F(Expiry, AKeyLivesThroughTheMillisecondOfItsDeadline)
{
    given({"DEBUG SET-ACTIVE-EXPIRE 0", "SET k v PX 1499"});
    EXPECT_EQ(number("TTL k"), 1);
    given({"SIM ADVANCE 1499ms"});
    EXPECT_EQ(number("PTTL k"), 0);
    given({"SIM ADVANCE 1ms"});
    EXPECT_EQ(reply("KEYS *"), "[]");
    EXPECT_EQ(number("DBSIZE"), 1);
    EXPECT_EQ(reply("GET k"), "nil");
    EXPECT_EQ(number("DBSIZE"), 0);
    EXPECT_EQ(info("expired_keys"), 1);
}

TEST_F(Expiry, RoundsRepeatExactlyWhileMoreThanATenthWasDead)
{
    fillWithDead(1600, 400);
    const std::vector<Round> rounds = decidedRounds("SIM TICK 10");
    EXPECT_GT(rounds.size(), 10U);
    for (const Round& round : rounds) {
        EXPECT_GE(round.sample.size(), 20U);
        EXPECT_EQ(round.decision == Round::Decision::Repeat, round.dead * 100 / std::ssize(round.sample) > 10);
    }
}

TEST_F(Expiry, TheNewerCyclesStopAtTheEndOfTheTable)
{
    for (const Profile& profile : profiles()) {
        sim = Simulation({.profile = &profile});
        fillWithDead(5, 10);
        std::size_t sampled = 0;
        for (const Round& round : decidedRounds("SIM TICK"))
            sampled += round.sample.size();
        // Two thirds were dead, so Redis 7.2 goes round again, and meets the living a second time.
        EXPECT_EQ(sampled, profile.name == "redis-7.2" ? 20U : 15U) << profile.name;
        EXPECT_EQ(number("DBSIZE"), 5) << profile.name;
    }
}

TEST_F(Expiry, OnlyRedis88sCycleTakesAKeyInTheMillisecondOfItsDeadline)
{
    for (const Profile& profile : profiles()) {
        sim = Simulation({.profile = &profile});
        given({"SET k v PX 500", "SIM ADVANCE 500ms"});
        EXPECT_EQ(number("DBSIZE"), profile.name == "redis-8.8" ? 0 : 1) << profile.name;
    }
}

TEST_F(Expiry, TheClassicCycleTakesTwentyAndRepeatsAboveFive)
{
    given({"CONFIG SET sim-expire-cycle classic"});
    fillWithDead(1400, 600);
    const std::vector<Round> rounds = decidedRounds("SIM TICK 10");
    EXPECT_GT(rounds.size(), 10U);
    for (const Round& round : rounds) {
        EXPECT_EQ(round.sample.size(), 20U);
        EXPECT_EQ(round.decision == Round::Decision::Repeat, round.dead > 5);
    }
}

TEST_F(Expiry, EffortWidensTheRoundAndTheBudgetAndLowersTheThreshold)
{
    given({"CONFIG SET active-expire-effort 10", "SIM FILL 1000 TTL 1h"});
    const Round round = decidedRounds("SIM TICK").at(0);
    EXPECT_GE(round.sample.size(), 65U);
    EXPECT_EQ(round.thresholdPercent, 1);
    EXPECT_EQ(round.budget, 43 * cost::millisecond);
}

TEST_F(Expiry, AMassExpiryStopsAtAQuarterOfTheTickAndStartsTheFastCycle)
{
    fillWithDead(1, 80'000);
    const std::vector<Round> rounds = decidedRounds("SIM TICK");
    const auto fast = std::ranges::find(rounds, true, &Round::fastCycle);
    ASSERT_NE(fast, rounds.end());
    EXPECT_EQ(std::prev(fast)->decision, Round::Decision::OutOfTime);
    EXPECT_EQ(std::prev(fast)->spent / cost::millisecond, 25);
    EXPECT_EQ(rounds.back().spent / cost::millisecond, 1);
    EXPECT_EQ(info("expired_time_cap_reached_count"), 2);
    EXPECT_EQ(infoField(run(sim, "INFO"), "expired_stale_perc"), "9.75");
}

TEST_F(Expiry, ARoundThatLapsARehashingTableDeletesEachKeyOnce)
{
    for (int seed = 0; seed < 100; ++seed) {
        given({"SIM RESET", "SIM SEED " + std::to_string(seed), "CONFIG SET activerehashing no", "SIM FILL 120 TTL 1s",
               "SIM TICK", "DEBUG SET-ACTIVE-EXPIRE 0", "SIM DROP 90%", "SIM ADVANCE 2s"});
        // The lookups move part of the chains, so both arrays hold keys.
        given({"MSET a 1 b 1 c 1 d 1", "DEBUG SET-ACTIVE-EXPIRE 1", "SIM TICK"});
        ASSERT_EQ(info("expired_keys"), 12) << seed;
        ASSERT_EQ(findInconsistency(sim), "") << seed;
    }
}

TEST_F(Expiry, TicksThatFindNothingAreToldOnlyOnRequest)
{
    given({"SET k v EX 100"});
    EXPECT_TRUE(watch("SIM ADVANCE 1s").steps.empty());
    EXPECT_EQ(decidedRounds("SIM TICK 500").size(), 500U);
}

TEST_F(Expiry, AverageTtlFollowsTheKeysAndReturnsToZero)
{
    given({"SET k v EX 1000", "SIM ADVANCE 100s"});
    EXPECT_NEAR(static_cast<double>(sim.databases[0].averageTtl), 902'500, 2500);
    given({"PERSIST k", "SIM TICK"});
    EXPECT_EQ(infoField(run(sim, "INFO"), "db0"), "keys=1,expires=0,avg_ttl=0");
}

TEST_F(Expiry, SkippingCalmTimeGivesTheStateOfRunningEveryTick)
{
    for (const std::string settings : {"hz 10", "hz 3", "hz 7 sim-expire-cycle classic", "hz 1 activerehashing no"}) {
        for (const std::string keys : {"1", "7", "33", "130"}) {
            SCOPED_TRACE(::testing::Message() << settings << ", keys " << keys);
            given({"SIM RESET", "CONFIG SET " + settings, "SIM FILL " + keys + " TTL 20m-20h", "SELECT 9",
                   "SIM FILL 2 TTL 1s-2h"});
            expectSkippingChangesNothing(3'600'017);
        }
    }
}

TEST_F(Expiry, YearsOverAFewKeysNeedFewTicksToBeRun)
{
    given({"SIM FILL 5 TTL 1d-3000d", "SET k v EX 400000000"});
    // Progress is reported every few thousand ticks that are really run.
    EXPECT_LT(watch("SIM ADVANCE 3650d").progress.size(), 20U);
    EXPECT_EQ(reply("KEYS *"), R"(["k"])");
    EXPECT_EQ(info("expired_keys"), 5);
}

} // namespace
} // namespace keyglass::test
