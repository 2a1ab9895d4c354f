#include "engine/timeline/client.h"
#include "engine/timeline/rebuild.h"
#include "engine/timeline/timeline.h"
#include "tests/engine/support/commandgenerator.h"
#include "tests/engine/support/replies.h"
#include "tests/engine/support/statechecks.h"

#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

class FloodProperty : public testing::TestWithParam<std::uint64_t> {
protected:
    // Three clients and the console, with their own databases and transactions. Ends with a whole input.
    void runStretch()
    {
        for (auto count = 1 + random.below(30); count > 0; --count) {
            timeline.runInBurst(anyClient(), anyCommand());
            if (random.below(5) == 0)
                timeline.letTimePassInBurst(static_cast<Milliseconds>(random.below(300)));
        }
        states[timeline.size()] = fingerprint(timeline.present());
        timeline.run(random.below(2) == 0 ? inputFrom(anyClient(), anyCommand()) : Input{anyCommand()});
        states[timeline.size()] = fingerprint(timeline.present());
    }

    ClientId anyClient() { return static_cast<ClientId>(1 + random.below(3)); }

    Arguments anyCommand()
    {
        const std::array<const char*, 6> switches{"SELECT 1", "SELECT 0", "MULTI", "EXEC", "EXEC", "QUIT"};
        return random.below(4) == 0 ? wordsOf(switches[random.below(switches.size())]) : generator.next().arguments;
    }

    void expectEachKeptStateComesBack() const
    {
        for (auto state = states.lower_bound(timeline.forgotten()); state != states.end(); ++state)
            ASSERT_EQ(fingerprint(timeline.recall(state->first)->moments.back().sim), state->second) << state->first;
    }

    Timeline timeline{{.seed = GetParam()}};
    CommandGenerator generator{GetParam()};
    Random random{GetParam()};
    std::map<std::size_t, std::uint64_t> states;
};

TEST_P(FloodProperty, GoingBackAndUnpackingBothGiveTheFirstRun)
{
    for (int stretch = 0; stretch < 30; ++stretch)
        runStretch();
    EXPECT_EQ(timeline.size(), 60);
    expectEachKeptStateComesBack();
    Simulation sim(timeline.setup());
    for (const Input& input : timeline.inputs())
        apply(sim, input);
    EXPECT_EQ(fingerprint(sim), fingerprint(timeline.present()));
}

TEST_P(FloodProperty, PastTheBudgetTheOldestInputsGiveWayToTheirState)
{
    constexpr std::uint64_t budget = 8000;
    for (int stretch = 0; stretch < 60; ++stretch) {
        runStretch();
        timeline.forgetBeyond(budget);
        EXPECT_LT(timeline.inputs().size(), budget / 10);
    }
    ASSERT_GT(timeline.forgotten(), 0);
    expectEachKeptStateComesBack();
    EXPECT_EQ(timeline.recall(0)->number, timeline.forgotten());
    EXPECT_EQ(timeline.eventBefore(timeline.forgotten() + 1), timeline.forgotten());
    timeline.dropAfter(0);
    EXPECT_EQ(fingerprint(timeline.present()), states.at(timeline.forgotten()));
}

INSTANTIATE_TEST_SUITE_P(Seeds, FloodProperty, testing::Range<std::uint64_t>(1, 5));

TEST(Flood, ACancelledCommandLeavesTheBurstAsItWas)
{
    Timeline timeline;
    timeline.runInBurst(1, wordsOf("SET k v"));
    const std::uint64_t before = fingerprint(timeline.present());
    const auto cancel = [](double /*done*/, const Simulation& /*sim*/) { throw Cancelled(); };
    EXPECT_THROW(timeline.runInBurst(1, wordsOf("SIM FILL 1000000"), cancel), Cancelled);
    EXPECT_EQ(fingerprint(timeline.present()), before);
    EXPECT_EQ(timeline.runInBurst(1, wordsOf("DBSIZE")), Reply::integer(1));
}

TEST(Clients, AnInputFromAClientUsesItsDatabaseAndTransactionUntilItQuits)
{
    Timeline timeline;
    const auto reply = [&](std::string_view line) { return describe(timeline.run({wordsOf(line)})); };
    for (const char* line : {"SIM CLIENT 7 SELECT 2", "SIM CLIENT 7 SET k v", "SIM CLIENT 7 MULTI"})
        EXPECT_EQ(reply(line), "+OK");
    EXPECT_EQ(reply("EXISTS k"), "0");
    EXPECT_EQ(reply("sim client 7 EXISTS k"), "+QUEUED");
    EXPECT_EQ(reply("SIM CLIENT 7 EXEC"), "[1]");
    EXPECT_EQ(timeline.recall(2)->input.arguments, wordsOf("SET k v"));
    EXPECT_EQ(timeline.recall(3)->moments.back().step.focus.database, 2);
    EXPECT_EQ(reply("SIM CLIENT 7 QUIT"), "+OK");
    EXPECT_EQ(reply("SIM CLIENT 7 EXISTS k"), "0");
    EXPECT_EQ(reply("SIM CLIENT 0 PING"), "-ERR a connection's number is from 1 to 4294967295");
    EXPECT_EQ(reply("SIM CLIENT 7 SIM CLIENT 8 PING"), "-ERR a connection cannot speak for another");
}

TEST(Rebuilding, GivesTheSameDataClockAndOptions)
{
    Simulation sim;
    for (const char* line :
         {"SET n 12", "SET dead v PX 1", "SET s text EX 90", "SELECT 3", "HSET h a 1 b 2", "RPUSH l a b a",
          "SADD set 1 2", "ZADD z 0.1 a -inf b", "EXPIRE z 50", "SIM ADVANCE 5ms", "CONFIG SET maxmemory 100 hz 20"})
        ASSERT_FALSE(run(sim, line).isError()) << line;
    Simulation rebuilt(setupToRebuild(sim));
    listInputsToRebuild(sim, [&](const Input& input) { return !apply(rebuilt, input).isError(); });
    EXPECT_EQ(rebuilt.keyCount(), 6);
    EXPECT_EQ(dataFingerprint(rebuilt), dataFingerprint(sim));
    for (const char* line : {"TIME", "CONFIG GET maxmemory hz", "PTTL z"})
        EXPECT_EQ(run(rebuilt, line), run(sim, line)) << line;
}

TEST(Timeline, TheLastStepHoldsNothingLooseAsItShowsTheStateAfterTheInput)
{
    Timeline timeline;
    CommandGenerator generator(3);
    for (int count = 0; count < 500; ++count) {
        const RecordingPtr recording = timeline.record({generator.next().arguments}).recording;
        const Focus& focus = recording->moments.back().step.focus;
        EXPECT_TRUE(!focus.looseValue && focus.looseName == noBlock && focus.looseEntry == noBlock);
    }
}

} // namespace
} // namespace keyglass::test
