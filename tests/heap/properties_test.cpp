#include "engine/store/step.h"
#include "tests/engine/support/commandgenerator.h"
#include "tests/engine/support/replies.h"
#include "tests/engine/support/statechecks.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

// Values of every encoding come and go, while defrag runs and children are forked.
class HeapProperties : public ::testing::TestWithParam<std::tuple<Profile, std::uint64_t>> {
protected:
    HeapProperties()
    {
        run(sim, "CONFIG SET activedefrag yes active-defrag-ignore-bytes 1 active-defrag-max-scan-fields 20 hz 100 "
                 "active-defrag-cycle-max 1 rdb-key-save-delay 500 list-max-listpack-size 4 set-max-intset-entries 30 "
                 "hash-max-listpack-entries 8 zset-max-listpack-entries 8 set-max-listpack-entries 8");
    }

    std::string next()
    {
        constexpr auto forms = std::to_array<std::string_view>({"SIM BUILD h{0} HASH {1}",
                                                                "SIM BUILD l{0} LIST {1}",
                                                                "SIM BUILD s{0} SET {1}",
                                                                "SIM BUILD z{0} ZSET {1}",
                                                                "SIM BUILD s{0} SET {1} SIZE 9",
                                                                "SIM FILL {1} PREFIX p{0} SIZE 1-5000",
                                                                "SIM FILL {1} TTL 1s-1h",
                                                                "SIM DROP {0}0%",
                                                                "UNLINK h{0} z{0}",
                                                                "SPOP s{0} {0}",
                                                                "ZINCRBY z{0} {1} m",
                                                                "LTRIM l{0} {0} {1}",
                                                                "APPEND p{0}1 tail",
                                                                "SIM ADVANCE {1}ms",
                                                                "SIM ADVANCE {0}s",
                                                                "SIM ADVANCE 1s",
                                                                "BGSAVE SCHEDULE",
                                                                "BGREWRITEAOF",
                                                                "MEMORY PURGE",
                                                                "SELECT {0}",
                                                                "SELECT 0",
                                                                "CONFIG RESETSTAT"});
        const std::string_view form = forms[random.below(forms.size())];
        const std::uint64_t small = random.below(8);
        return fmt::format(fmt::runtime(form), small, 1 + random.below(std::uint64_t{4} << random.below(7)));
    }

    std::uint64_t seed = std::get<std::uint64_t>(GetParam());
    Simulation sim{{.profile = &std::get<Profile>(GetParam()), .seed = seed}};
    Random random{seed};
};

TEST_P(HeapProperties, DefragLosesNoBlockAndChangesNoValue)
{
    std::uint64_t hits = 0;
    for (int round = 0; round < 40; ++round) {
        for (int count = 0; count < 10; ++count)
            run(sim, next());
        // Valkey moves nothing until a class has several sparse slabs.
        if (round % 8 == 0) {
            run(sim, fmt::format("SIM FILL 2000 PREFIX sparse{}", round));
            run(sim, "SIM DROP 70%");
        }
        Simulation without = sim;
        without.config.activeDefrag = false;
        hits -= sim.stats.defrag.hits;
        advance(sim, 1500);
        advance(without, 1500);
        hits += sim.stats.defrag.hits;
        ASSERT_EQ(findInconsistency(sim), "") << round;
        ASSERT_EQ(dataFingerprint(sim), dataFingerprint(without)) << round;
    }
    EXPECT_GT(hits, 500U);
}

TEST_P(HeapProperties, TimeInPiecesEqualsTimeAtOnce)
{
    CommandGenerator others(seed);
    for (int round = 0; round < 100; ++round) {
        for (int count = 0; count < 4; ++count) {
            execute(sim, others.next().arguments);
            run(sim, next());
        }
        Simulation inPieces = sim;
        const std::uint64_t scale = std::uint64_t{4} << random.below(12);
        for (int piece = 0; piece < 6; ++piece)
            advance(inPieces, static_cast<Milliseconds>(random.below(scale)));
        advance(sim, inPieces.now - sim.now);
        ASSERT_EQ(fingerprint(sim), fingerprint(inPieces)) << round;
    }
}

struct MoveWatcher : Observer {
    bool wantsSteps() const override { return true; }

    void onStep(const Step& step, const Simulation& sim) override
    {
        const bool wanted = step.as<step::BlockMoved>() != nullptr || step.as<step::ChildEnded>() != nullptr;
        if (wanted && seen++ % 2 == 0)
            snapshots.emplace_back(sim, fingerprint(sim));
    }

    int seen = 0;
    std::vector<std::pair<Simulation, std::uint64_t>> snapshots;
};

TEST_P(HeapProperties, ASnapshotInTheMidstOfDefragIsWholeAndNeverChanges)
{
    Simulation unobserved = sim;
    MoveWatcher watcher;
    for (int count = 0; count < 250; ++count) {
        const Arguments command = wordsOf(next());
        ASSERT_EQ(execute(sim, command, &watcher), execute(unobserved, command)) << describe(command);
    }
    EXPECT_EQ(fingerprint(sim), fingerprint(unobserved));
    EXPECT_GT(watcher.snapshots.size(), 5U);
    for (const auto& [snapshot, original] : watcher.snapshots) {
        ASSERT_EQ(fingerprint(snapshot), original);
        ASSERT_EQ(findInconsistency(snapshot), "");
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, HeapProperties,
                         ::testing::Combine(::testing::ValuesIn(profiles().begin(), profiles().end()),
                                            ::testing::Range<std::uint64_t>(1, 4)));

} // namespace
} // namespace keyglass::test
