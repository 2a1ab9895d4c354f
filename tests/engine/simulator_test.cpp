#include "engine/lab/traffic.h"
#include "tests/engine/sandbox.h"
#include "tests/engine/support/statechecks.h"

#include <cmath>

namespace keyglass::test {
namespace {

using Simulator = Sandbox;

TEST_F(Simulator, AdvanceIsExactlyTimePassing)
{
    given({"SIM FILL 100 TTL 1s-2d"});
    for (const auto& [text, length] : {std::pair{"1500ms", 1500},
                                       {"1.1s", 1100},
                                       {"0s", 0},
                                       {".5M", 30'000},
                                       {"2h", 7'200'000},
                                       {"0.25d", 21'600'000}}) {
        Simulation other = sim;
        advance(other, length);
        EXPECT_EQ(reply(std::string("SIM ADVANCE ") + text), "+OK");
        EXPECT_EQ(fingerprint(sim), fingerprint(other)) << text;
    }
}

TEST_F(Simulator, AnErrorNamesTheCauseAndTheFormAndChangesNothing)
{
    const std::uint64_t before = fingerprint(sim);
    const std::vector<std::pair<std::string, std::string>> cases{{"ADVANCE 10", "not a number followed by ms"},
                                                                 {"ADVANCE 1.2.3s", "not a number followed by ms"},
                                                                 {"ADVANCE -1s", "negative"},
                                                                 {"ADVANCE 0.5ms", "whole number of milliseconds"},
                                                                 {"ADVANCE 3651d", "longest duration is 3650d"},
                                                                 {"TICK 0", "count must be"},
                                                                 {"TICK 1 2", "'2' is not expected"},
                                                                 {"FILL many", "count must be"},
                                                                 {"FILL 5 TTL", "TTL needs a value"},
                                                                 {"FILL 5 TTL 0s", "at least 1ms"},
                                                                 {"FILL 5 SIZE 9-1", "lower end"},
                                                                 {"FILL 5 SIZE 1 size 2", "SIZE is given twice"},
                                                                 {"FILL 5 KEYS 3", "'KEYS' is not expected"},
                                                                 {"TRAFFIC 5 BURSTY", "not a pattern"},
                                                                 {"TRAFFIC 5 UNIFORM SKEW 1", "ZIPF only"},
                                                                 {"TRAFFIC 5 ZIPF SKEW inf", "SKEW must be"},
                                                                 {"TRAFFIC 5 ZIPF RATE 0", "RATE must be"},
                                                                 {"TRAFFIC 999999999 ZIPF RATE 1", "longest duration"},
                                                                 {"DROP 75", "percent sign"},
                                                                 {"DROP 101%", "from 0 to 100"},
                                                                 {"SEED -1", "the seed must be"}};
    for (const auto& [line, cause] : cases) {
        EXPECT_TRUE(fails("SIM " + line, cause));
        EXPECT_TRUE(fails("SIM " + line, "The form is: SIM " + wordsOf(line)[0]));
    }
    EXPECT_TRUE(fails("SIM ADVANCE 1 s", "The form is: SIM ADVANCE duration"));
    EXPECT_EQ(fingerprint(sim), before);
}

TEST_F(Simulator, TickStopsOnTheCronsTicks)
{
    given({"SIM ADVANCE 30ms", "SIM TICK"});
    EXPECT_EQ(sim.elapsed(), 100);
    given({"SIM TICK 3"});
    EXPECT_EQ(sim.elapsed(), 400);
}

TEST_F(Simulator, ResetGivesAFreshSimulation)
{
    given({"SELECT 3", "SIM SEED 9", "CONFIG SET hz 50", "SIM FILL 100 OVER 1s", "SIM RESET"});
    EXPECT_EQ(fingerprint(sim), fingerprint(Simulation()));
}

TEST_F(Simulator, FillSpreadsKeysOverSizesTtlsAndTime)
{
    EXPECT_EQ(number("SIM FILL 300 PREFIX p SIZE 10-12 TTL 1h-2h OVER 100s"), 300);
    EXPECT_EQ(sim.elapsed(), 100'000);
    EXPECT_EQ(number("OBJECT IDLETIME p0"), 100);
    EXPECT_EQ(number("OBJECT IDLETIME p150"), 50);
    std::map<std::int64_t, int> sizes;
    for (int index = 0; index < 300; ++index) {
        ++sizes[number("STRLEN p" + std::to_string(index))];
        EXPECT_NEAR(static_cast<double>(number("TTL p" + std::to_string(index))), 5350, 1850);
    }
    EXPECT_EQ(sizes[10] + sizes[11] + sizes[12], 300);
    EXPECT_GT(std::min({sizes[10], sizes[11], sizes[12]}), 70);
}

TEST_F(Simulator, FillCountsWhatWasNotRefused)
{
    given({"CONFIG SET maxmemory 2kb"});
    EXPECT_EQ(number("SIM FILL 100"), 13);
    EXPECT_TRUE(fails("SIM FILL 100", "OOM"));
}

TEST_F(Simulator, TrafficDoesExactlyWhatTheTypedCommandsDo)
{
    for (const EvictionPolicy& policy : sim.profile().policies) {
        given({"SIM RESET", "CONFIG SET maxmemory 8kb maxmemory-policy " + std::string(policy.name)});
        Simulation typed = sim;
        const Reply result = run(sim, "SIM TRAFFIC 2000 ZIPF KEYS 300 SKEW 0.8 RATE 250 SIZE 60 TTL 3s");

        RequestSource source({.requests = 2000, .pattern = Pattern::Zipf, .keys = 300, .skew = 0.8},
                             typed.random.next());
        typed.random.next();
        for (int request = 0; request < 2000; ++request) {
            const std::string key = std::to_string(source.next());
            if (run(typed, "GET key:" + key) == Reply::nil())
                execute(typed, {"SET", "key:" + key, Bytes::padded("value:" + key, 60).toString(), "EX", "3"});
            advance(typed, 4);
        }
        EXPECT_EQ(result.items[3].number, typed.stats.hits);
        // Generated requests are left out of the thread log.
        sim.threads = typed.threads;
        EXPECT_EQ(fingerprint(sim), fingerprint(typed)) << policy.name;
    }
}

TEST_F(Simulator, AScanReadsEachOfItsOwnKeysOnce)
{
    EXPECT_EQ(reply("SIM TRAFFIC 3000 SCAN"),
              R"(["requests", 3000, "hits", 0, "misses", 3000, "hit-ratio", "0.0000"])");
    EXPECT_EQ(number("EXISTS scan:0 scan:2999 scan:3000"), 2);
    EXPECT_EQ(sim.elapsed(), 3000);
}

TEST_F(Simulator, BulkCommandsTellOneKeyAndReportRisingProgress)
{
    for (const char* line : {"SIM TRAFFIC 100 UNIFORM PREFIX t", "SIM FILL 5000 TTL 1h OVER 2h", "DEBUG POPULATE 399 p",
                             "SIM DROP 100%"}) {
        const Recorder recorder = watch(line);
        EXPECT_EQ(recorder.all<step::Linked>().size() + recorder.all<step::Unlinked>().size(), 1U) << line;
        EXPECT_TRUE(recorder.leftOut);
        EXPECT_GE(recorder.progress.size(), 100U) << line;
        EXPECT_TRUE(std::ranges::is_sorted(recorder.progress)) << line;
        EXPECT_NEAR(recorder.progress.back(), 0.995, 0.0051);
    }
}

TEST_F(Simulator, DropDeletesTheShareEvenly)
{
    given({"DEBUG POPULATE 2000"});
    EXPECT_EQ(number("SIM DROP 75%"), 1500);
    EXPECT_EQ(number("DBSIZE"), 500);
    EXPECT_NEAR(static_cast<double>(run(sim, "KEYS key:1???").items.size()), 250, 30);
}

std::vector<double> sharesOf(RequestSource& source, std::size_t requests, std::uint64_t keysPerGroup,
                             std::size_t groups)
{
    std::vector<double> shares(groups);
    for (std::size_t request = 0; request < requests; ++request)
        shares.at(source.next() / keysPerGroup) += 1 / static_cast<double>(requests);
    return shares;
}

TEST(Traffic, ZipfFollowsItsLaw)
{
    constexpr std::size_t keys = 50'000;
    for (const double skew : {0.0, 0.7, 1.0, 1.3, 10.0}) {
        RequestSource source({.pattern = Pattern::Zipf, .keys = keys, .skew = skew}, 1);
        const std::vector<double> shares = sharesOf(source, 300'000, 1, keys);
        double total = 0;
        for (std::size_t rank = 1; rank <= keys; ++rank)
            total += std::pow(rank, -skew);
        double gap = 0;
        for (std::size_t rank = 1; rank <= keys; ++rank) {
            gap += shares[rank - 1] - std::pow(rank, -skew) / total;
            ASSERT_LT(std::abs(gap), 0.003) << skew << ' ' << rank;
        }
    }
}

TEST(Traffic, TheHotSetMovesEachQuarterOfTheRun)
{
    RequestSource source({.requests = 40'000, .pattern = Pattern::HotSet}, 1);
    for (std::size_t quarter = 0; quarter < 4; ++quarter)
        EXPECT_NEAR(sharesOf(source, 10'000, 100, 10)[quarter], 0.91, 0.01);
}

} // namespace
} // namespace keyglass::test
