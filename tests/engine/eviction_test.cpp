#include "tests/engine/sandbox.h"

namespace keyglass::test {
namespace {

class Eviction : public Sandbox {
protected:
    std::string limitBelowUse(std::uint64_t bytes) const
    {
        return "CONFIG SET maxmemory " + std::to_string(sim.usedMemory() - bytes);
    }

    void repeat(int times, const std::string& line)
    {
        for (int time = 0; time < times; ++time)
            given({line});
    }
};

TEST_F(Eviction, TheCheckComesBeforeACommandAndIgnoresItsSize)
{
    given({"CONFIG SET maxmemory 1mb maxmemory-policy allkeys-lru", "SETRANGE big 5000000 x", "SIM ADVANCE 1s"});
    EXPECT_GT(sim.usedMemory(), 5'000'000U);
    EXPECT_EQ(number("DBSIZE"), 0);
}

TEST_F(Eviction, WithoutACandidateOnlyCommandsThatCanGrowAreRefused)
{
    for (const std::string policy : {"noeviction", "volatile-lru", "volatile-random"}) {
        given({"SIM RESET", "MSET a 1 b 2", "CONFIG SET maxmemory 1 maxmemory-policy " + policy});
        EXPECT_EQ(watch("INCR a").all<step::WriteRefused>().size(), 1U);
        given({"GET a", "RENAME a z", "DEL b"});
        EXPECT_EQ(reply("KEYS *"), R"(["z"])");
    }
}

TEST_F(Eviction, EachRuleTakesItsOwnWorstKeyWhenTheSampleCoversAll)
{
    for (const auto& [policy, victim] : {std::pair{"allkeys-lru", "idle"},
                                         {"volatile-lru", "rare"},
                                         {"allkeys-lfu", "rare"},
                                         {"volatile-ttl", "soon"}}) {
        given({"SIM RESET", std::string("CONFIG SET lfu-log-factor 0 maxmemory-policy ") + policy, "SET idle v",
               "TOUCH idle idle", "SIM ADVANCE 1s", "SET rare v EX 900", "SIM ADVANCE 1s", "SET soon v EX 100",
               "TOUCH soon"});
        given({limitBelowUse(1)});
        EXPECT_EQ(number("DBSIZE"), 2) << policy;
        EXPECT_EQ(number(std::string("EXISTS ") + victim), 0) << policy;
    }
}

TEST_F(Eviction, UnderLrmAWriteSavesAKeyAndAReadDoesNot)
{
    sim = Simulation({.profile = findProfile("redis-8.8")});
    sim.config.policy = *std::ranges::find(sim.profile().policies, "allkeys-lrm", &EvictionPolicy::name);
    given({"SET written 1", "SIM ADVANCE 1s", "SET read 1", "SIM ADVANCE 1s", "INCR written", "SIM ADVANCE 1s",
           "GET read"});
    given({limitBelowUse(1)});
    EXPECT_EQ(reply("KEYS *"), R"(["written"])");
}

TEST_F(Eviction, AKeyTouchedAfterItEnteredThePoolStillGoes)
{
    given({"CONFIG SET maxmemory-policy allkeys-lru maxmemory-samples 10", "SIM FILL 6 PREFIX k SIZE 1000000 OVER 6s"});
    given({limitBelowUse(500'000), "TOUCH k1"});
    EXPECT_EQ(number("EXISTS k0"), 0);
    given({limitBelowUse(500'000)});
    EXPECT_EQ(number("EXISTS k1"), 0);
    EXPECT_EQ(number("DBSIZE"), 4);
}

TEST_F(Eviction, WhatTheTimeLimitCutsShortGoesOnAsTimePasses)
{
    given({"CONFIG SET maxmemory-policy allkeys-lru", "DEBUG POPULATE 20000"});
    const Simulation full = sim;
    EXPECT_EQ(watch(limitBelowUse(1'000'000)).all<step::EvictionPaused>().size(), 1U);
    EXPECT_GT(sim.usedMemory(), sim.config.maxmemory);
    given({"SET allowed meanwhile", "SIM ADVANCE 100ms"});
    EXPECT_LE(sim.usedMemory(), sim.config.maxmemory);

    sim = full;
    given({"CONFIG SET maxmemory-eviction-tenacity 100", limitBelowUse(1'000'000)});
    EXPECT_LE(sim.usedMemory(), sim.config.maxmemory);
}

TEST_F(Eviction, ATableThatBeginsToShrinkDoesNotEndIt)
{
    sim = Simulation({.profile = findProfile("valkey-9.1")});
    given({"DEBUG POPULATE 5000", "CONFIG SET maxmemory-policy allkeys-lru maxmemory 2kb", "SIM ADVANCE 1s"});
    EXPECT_LE(sim.usedMemory(), 2048U);
}

TEST_F(Eviction, LfuKeepsHotKeysThroughAScanThatFlushesLru)
{
    const auto survivors = [&](const std::string& policy) {
        given({"SIM RESET", "CONFIG SET maxmemory-policy " + policy,
               "SIM TRAFFIC 21000 SCAN KEYS 1000 PREFIX h RATE 100000", "SIM ADVANCE 2s"});
        given({"CONFIG SET maxmemory " + std::to_string(sim.usedMemory() + 700'000), "SIM FILL 20000 PREFIX s"});
        return run(sim, "KEYS h*").items.size();
    };
    EXPECT_LT(survivors("allkeys-lru"), 10U);
    EXPECT_EQ(survivors("allkeys-lfu"), 1000U);
}

TEST_F(Eviction, ResettingTheStatisticsForgetsTheVictims)
{
    given({"CONFIG SET maxmemory 2kb maxmemory-policy allkeys-lru", "SIM FILL 50", "PING"});
    EXPECT_EQ(sim.eviction.victimCount, sim.stats.evictedKeys);
    EXPECT_GT(sim.eviction.victimCount, 30U);
    given({"CONFIG RESETSTAT"});
    EXPECT_TRUE(sim.eviction.victimMerits.empty());
    EXPECT_EQ(info("evicted_keys"), 0);
}

TEST_F(Eviction, IdleTimeStepsOnWholeSecondsAndWrapsAfter194Days)
{
    given({"SIM ADVANCE 900ms", "SET k v", "SIM ADVANCE 100ms"});
    EXPECT_EQ(number("OBJECT IDLETIME k"), 1);
    given({"GET k", "SIM ADVANCE 16777226s"});
    EXPECT_EQ(number("OBJECT IDLETIME k"), 10);
}

TEST_F(Eviction, TheCounterLosesOneAtEachTurnOfTheMinute)
{
    given({"CONFIG SET maxmemory-policy allkeys-lfu lfu-log-factor 0", "SIM ADVANCE 37s", "SET k v"});
    repeat(20, "GET k");
    EXPECT_EQ(number("OBJECT FREQ k"), 25);
    given({"SIM ADVANCE 23s"});
    EXPECT_EQ(number("OBJECT FREQ k"), 24);
    given({"SIM ADVANCE 1h"});
    EXPECT_EQ(number("OBJECT FREQ k"), 0);
}

TEST_F(Eviction, OnlyValkeysLruClockTurnsBetweenTicks)
{
    for (const Profile& profile : profiles()) {
        sim = Simulation({.profile = &profile, .startTime = defaultStartTime + 950});
        given({"SET k v", "SIM ADVANCE 60ms"});
        EXPECT_EQ(number("OBJECT IDLETIME k"), profile.name == "valkey-9.1" ? 1 : 0) << profile.name;
    }
}

TEST_F(Eviction, OnValkeyACounterThatIsSampledMoreOftenThanItDecaysStandsStill)
{
    for (const Profile& profile : profiles()) {
        sim = Simulation({.profile = &profile});
        given({"CONFIG SET maxmemory-policy allkeys-lfu lfu-log-factor 0 lfu-decay-time 2", "SET k v",
               "TOUCH k k k k k"});
        for (int minute = 0; minute < 4; ++minute) {
            given({"SIM ADVANCE 1m", "SET victim v"});
            given({limitBelowUse(1), "CONFIG SET maxmemory 0"});
        }
        EXPECT_EQ(number("OBJECT FREQ k"), profile.name == "valkey-9.1" ? 10 : 8) << profile.name;
    }
}

TEST_F(Eviction, TheMedianCounterFallsInTheRangesMeasuredOnRedis)
{
    const std::vector<std::tuple<int, int, int>> ranges{
        {1, 6, 6}, {100, 8, 11}, {1000, 16, 23}, {10'000, 45, 50}, {100'000, 137, 160}};
    for (const auto& [reads, least, most] : ranges) {
        std::vector<std::int64_t> counters(31);
        given({"SIM RESET", "CONFIG SET maxmemory-policy allkeys-lfu lfu-decay-time 0", "SIM FILL 31",
               "SIM TRAFFIC " + std::to_string(31 * reads) + " SCAN KEYS 31 PREFIX key:"});
        for (std::size_t key = 0; key < counters.size(); ++key)
            counters[key] = number("OBJECT FREQ key:" + std::to_string(key));
        std::ranges::sort(counters);
        EXPECT_GE(counters[15], least) << reads;
        EXPECT_LE(counters[15], most) << reads;
    }
}

TEST_F(Eviction, SwitchingToLfuReadsAnOldTimestampAsACounter)
{
    given({"SET old v", "CONFIG SET maxmemory-policy allkeys-lfu"});
    EXPECT_EQ(number("OBJECT FREQ old"), 0);
    EXPECT_TRUE(fails("OBJECT IDLETIME old", "idle time not tracked"));
}

} // namespace
} // namespace keyglass::test
