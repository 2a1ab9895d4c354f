#include "engine/timeline/timeline.h"
#include "tests/engine/support/commandgenerator.h"
#include "tests/engine/support/replies.h"
#include "tests/engine/support/statechecks.h"

#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

std::vector<std::uint64_t> fingerprints(const Recording& recording)
{
    std::vector<std::uint64_t> states;
    states.reserve(recording.moments.size());
    for (const Moment& moment : recording.moments)
        states.push_back(fingerprint(moment.sim) + moment.step.detail.index());
    return states;
}

std::uint64_t replayed(const Timeline& timeline)
{
    Simulation sim(timeline.setup());
    for (const Input& input : timeline.inputs())
        apply(sim, input);
    return fingerprint(sim);
}

class TimelineProperty : public testing::TestWithParam<std::uint64_t> {};

// Commands, a running clock and branches, under a budget that keeps all checkpoints or next to none.
TEST_P(TimelineProperty, GoingBackGivesTheStatesOfTheFirstRun)
{
    Timeline timeline({.seed = GetParam()}, GetParam() % 2 == 0 ? Checkpoints::defaultBudget : 0);
    CommandGenerator generator(GetParam());
    Random random(GetParam());
    std::map<std::size_t, std::vector<std::uint64_t>> firstRun;
    for (int action = 0; action < 400; ++action) {
        if (random.below(100) == 0) {
            timeline.dropAfter(random.below(timeline.size() + 1));
            firstRun.erase(firstRun.upper_bound(timeline.size()), firstRun.end());
        } else if (random.below(4) == 0) {
            timeline.letTimePass(static_cast<Milliseconds>(1 + random.below(400)),
                                 random.below(2) == 0 ? Timeline::Detail::Steps : Timeline::Detail::Summary);
        } else {
            const RecordingPtr recording = timeline.record({generator.next().arguments}).recording;
            firstRun[recording->number] = fingerprints(*recording);
        }
    }
    EXPECT_EQ(replayed(timeline), fingerprint(timeline.present()));
    ASSERT_FALSE(firstRun.empty());
    for (const auto& [number, states] : firstRun)
        ASSERT_EQ(fingerprints(*timeline.recall(number)), states) << describe(timeline.inputs()[number - 1].arguments);
}

INSTANTIATE_TEST_SUITE_P(Seeds, TimelineProperty, testing::Range<std::uint64_t>(1, 5));

TEST(Timeline, IdleTimeMergesIntoOneInputThatNavigationSkips)
{
    Timeline timeline;
    timeline.run({wordsOf("SET k v EX 100")});
    for (int tick = 0; tick < 10; ++tick)
        EXPECT_EQ(timeline.letTimePass(100, Timeline::Detail::Steps), nullptr);
    EXPECT_EQ(timeline.eventAfter(1), 0U);
    timeline.run({wordsOf("GET k")});
    EXPECT_LE(timeline.size(), 4U) << "a checkpoint may split the time once";
    EXPECT_EQ(timeline.eventAfter(1), timeline.size());
    EXPECT_EQ(timeline.eventBefore(timeline.size()), 1U);
    EXPECT_EQ(timeline.present().elapsed(), 1000);
}

TEST(Timeline, ATickWithStepsIsAnInputOfItsOwn)
{
    Timeline timeline;
    timeline.run({wordsOf("SET k v PX 150")});
    EXPECT_EQ(timeline.letTimePass(100, Timeline::Detail::Steps), nullptr);
    const RecordingPtr tick = timeline.letTimePass(100, Timeline::Detail::Steps);
    ASSERT_NE(tick, nullptr);
    EXPECT_EQ(tick->number, 3U);
    EXPECT_EQ(fingerprints(*timeline.recall(3)), fingerprints(*tick));
}

TEST(Timeline, ALongCommandShowsItsFirstStepsAndThenASummary)
{
    Timeline timeline;
    Arguments command{"MSET"};
    for (int key = 0; key < 100; ++key)
        command.insert(command.end(), {std::to_string(key), "v"});
    const RecordingPtr recording = timeline.record({command}).recording;
    ASSERT_EQ(recording->moments.size(), stepLimit + 1);
    const auto* outcome = recording->moments.back().step.as<step::Outcome>();
    ASSERT_NE(outcome, nullptr);
    EXPECT_TRUE(outcome->stepsLeftOut);
    EXPECT_EQ(outcome->keyChange, 100);
}

TEST(Timeline, CancellingLeavesNoTrace)
{
    Timeline timeline;
    timeline.run({wordsOf("SET k v")});
    const std::uint64_t before = fingerprint(timeline.present());
    const auto cancelHalfWay = [](double done, const Simulation& /*sim*/) {
        if (done > 0.5)
            throw Cancelled();
    };
    EXPECT_THROW(timeline.record({wordsOf("SIM FILL 50000")}, cancelHalfWay), Cancelled);
    EXPECT_EQ(timeline.size(), 1U);
    EXPECT_EQ(fingerprint(timeline.present()), before);
    EXPECT_EQ(timeline.history().latest(2, 1).back().usedMemory, timeline.present().usedMemory());
}

Timeline aLongQuietScript()
{
    Timeline timeline;
    timeline.run({wordsOf("SIM FILL 20000 TTL 1h-2h")});
    for (int line = 0; line < 500; ++line) {
        timeline.run({wordsOf("SIM ADVANCE 1s")});
        timeline.run({{"SET", "k" + std::to_string(line), "v"}});
    }
    return timeline;
}

std::ptrdiff_t readingsFrom(std::size_t number, const Timeline& timeline)
{
    return std::ranges::count_if(timeline.history().latest(timeline.size(), 10'000),
                                 [number](const Reading& reading) { return reading.input >= number; });
}

TEST(Timeline, ALongScriptOverManyTtlsIsChartedEveryFewLines)
{
    const std::ptrdiff_t readings = readingsFrom(500, aLongQuietScript());
    EXPECT_GT(readings, 20);
    EXPECT_LT(readings, 100);
}

TEST(Timeline, ABusyLineIsChartedInFullHoweverLateItComes)
{
    Timeline timeline = aLongQuietScript();
    timeline.run({wordsOf("SIM ADVANCE 2h")});
    EXPECT_GT(readingsFrom(timeline.size(), timeline), 30);
    EXPECT_EQ(timeline.history().latest(timeline.size(), 1).back().usedMemory, timeline.present().usedMemory());
}

TEST(Checkpoints, ThinOutUnderTheirBudgetAndKeepTheEnds)
{
    Simulation sim;
    run(sim, "DEBUG POPULATE 10000");
    Checkpoints checkpoints(Simulation(), 4 * sim.hostBytes());
    for (std::size_t inputs = 1; inputs <= 40; ++inputs)
        checkpoints.add({inputs, sim, nullptr, 100 * cost::millisecond});
    EXPECT_LE(checkpoints.size(), 6U);
    EXPECT_EQ(checkpoints.latestUpTo(0).inputs, 0U);
    EXPECT_EQ(checkpoints.latestUpTo(40).inputs, 40U);
    EXPECT_GT(checkpoints.latestUpTo(30).inputs, 10U);
}

} // namespace
} // namespace keyglass::test
