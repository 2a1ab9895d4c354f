#include "engine/store/step.h"
#include "tests/engine/support/commandgenerator.h"
#include "tests/engine/support/replies.h"
#include "tests/engine/support/statechecks.h"

#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

constexpr int commandsPerRun = 400;

class Properties : public ::testing::TestWithParam<std::uint64_t> {
protected:
    Arguments next() { return generator.next().arguments; }

    Simulation sim{{.profile = &profiles()[GetParam() % profiles().size()], .seed = GetParam()}};
    CommandGenerator generator{GetParam(), Mix::Everything, sim.profile()};
};

TEST_P(Properties, TheHeapHoldsExactlyTheBlocksReachableFromTheData)
{
    for (int count = 0; count < commandsPerRun * 10; ++count) {
        const Arguments command = next();
        execute(sim, command);
        ASSERT_EQ(findInconsistency(sim), "") << describe(command);
    }
    run(sim, "FLUSHALL SYNC");
    advance(sim, 1000);
    EXPECT_EQ(sim.usedMemory(), 0U);
    EXPECT_EQ(sim.contentHostBytes, 0U);
}

TEST_P(Properties, TheSameSeedGivesTheSameRunAndAnotherSeedAnother)
{
    Simulation same(sim.setup);
    Simulation other({.profile = sim.setup.profile, .seed = GetParam() + 100});
    for (int count = 0; count < commandsPerRun * 5; ++count) {
        const Arguments command = next();
        ASSERT_EQ(execute(sim, command), execute(same, command)) << describe(command);
        execute(other, command);
    }
    EXPECT_EQ(fingerprint(sim), fingerprint(same));
    EXPECT_NE(fingerprint(sim), fingerprint(other));
}

TEST_P(Properties, TimeInPiecesEqualsTimeAtOnce)
{
    Random random(GetParam());
    for (int round = 0; round < 100; ++round) {
        for (int count = 0; count < 25; ++count)
            execute(sim, next());
        Simulation inPieces = sim;
        const std::uint64_t scale = std::uint64_t{4} << random.below(15);
        for (int piece = 0; piece < 6; ++piece)
            advance(inPieces, static_cast<Milliseconds>(random.below(scale)));
        advance(sim, inPieces.now - sim.now);
        ASSERT_EQ(fingerprint(sim), fingerprint(inPieces)) << round;
    }
}

// Keeps a snapshot at some steps and progress reports, with its fingerprint at that moment.
struct Photographer : Observer {
    bool wantsSteps() const override { return true; }
    void onStep(const Step& /*step*/, const Simulation& sim) override { consider(sim, 3); }
    void onProgress(double /*done*/, const Simulation& sim) override { consider(sim, 30); }

    void consider(const Simulation& sim, std::uint64_t oneIn)
    {
        if (random.below(oneIn) == 0)
            snapshots.emplace_back(sim, fingerprint(sim));
    }

    Random random;
    std::vector<std::pair<Simulation, std::uint64_t>> snapshots;
};

TEST_P(Properties, ObservingChangesNothingAndSnapshotsNeverChange)
{
    Simulation unobserved(sim.setup);
    Photographer photographer;
    for (int count = 0; count < commandsPerRun; ++count) {
        const Arguments command = next();
        ASSERT_EQ(execute(sim, command, &photographer), execute(unobserved, command)) << describe(command);
    }
    EXPECT_EQ(fingerprint(sim), fingerprint(unobserved));
    EXPECT_GT(photographer.snapshots.size(), 100U);
    for (const auto& [snapshot, original] : photographer.snapshots)
        ASSERT_EQ(fingerprint(snapshot), original);
}

TEST_P(Properties, AnErrorChangesNoDataAndNoOption)
{
    int errors = 0;
    for (int count = 0; count < commandsPerRun * 5; ++count) {
        const Simulation before = sim;
        const Arguments command = next();
        // The eviction check comes before any command, even one that then fails.
        if (!execute(sim, command).isError() || sim.stats.evictedKeys != before.stats.evictedKeys ||
            sim.now != before.now)
            continue;
        ++errors;
        ASSERT_EQ(dataFingerprint(sim), dataFingerprint(before)) << describe(command);
        ASSERT_EQ(sim.config, before.config) << describe(command);
    }
    EXPECT_GT(errors, 100);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Properties, ::testing::Range<std::uint64_t>(1, 10));

} // namespace
} // namespace keyglass::test
