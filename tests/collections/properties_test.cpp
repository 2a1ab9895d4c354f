#include "engine/store/background.h"
#include "engine/store/collections/collection.h"
#include "engine/store/values.h"
#include "tests/collections/collectionstream.h"
#include "tests/collections/fixture.h"
#include "tests/engine/support/statechecks.h"

namespace keyglass::test {
namespace {

class CollectionProperties : public SeededOnProfile {
protected:
    CollectionProperties()
    {
        for (const std::string& line : CollectionStream::setup())
            run(sim, line);
    }

    Simulation sim{{.profile = &profile(), .seed = seed()}};
    CollectionStream next{seed(), seed() % 3 == 0 ? Sizes::Large : Sizes::Reclaiming};
};

// The queue holds exactly the blocks that draining it frees, and the keys hold all the rest.
void expectBlocksAccountedFor(const Simulation& sim)
{
    Simulation drained = sim;
    Context context(drained, nullptr);
    workInBackground(context, sim.background.timeLeft);
    ASSERT_EQ(findInconsistency(drained), "");
    ASSERT_EQ(sim.usedMemory() - drained.usedMemory(), sim.background.bytesLeft);
    ASSERT_EQ(drained.lazyFreePendingObjects, 0);

    std::vector<BlockId> blocks = drained.heap.liveBlocks();
    appendBackgroundBlocks(sim, blocks);
    std::ranges::sort(blocks);
    ASSERT_EQ(blocks, sim.heap.liveBlocks());
}

void expectTotalsAddUp(const Simulation& sim, const Object& value)
{
    std::vector<BlockId> blocks;
    appendBlocks(sim, value, blocks);
    std::uint64_t bytes = 0;
    for (const BlockId block : blocks)
        bytes += sim.heap.sizeOf(block);
    ASSERT_EQ(allocatedBytes(sim, value), bytes);
}

TEST_P(CollectionProperties, TheHeapHoldsExactlyWhatKeysAndTheBackgroundQueueReach)
{
    for (int count = 0; count < 2500; ++count) {
        const Arguments command = next().arguments;
        SCOPED_TRACE(describe(command));
        execute(sim, command);
        expectBlocksAccountedFor(sim);
        const Dict<Key>& keys = sim.databases[0].keys;
        keys.forEach([&](KeyId id) {
            expectTotalsAddUp(sim, keys[id].value);
            ASSERT_GT(elementCount(sim, keys[id].value), 0);
        });
        ASSERT_FALSE(HasFailure());
    }
    run(sim, "DISCARD");
    run(sim, "FLUSHALL SYNC");
    advance(sim, 1000);
    EXPECT_EQ(sim.usedMemory(), 0);
    EXPECT_EQ(sim.collections.size(), 0);
    EXPECT_EQ(sim.collectionHostBytes, 0);
}

// Keeps a snapshot of every step of a command, and now and then one for good.
class Watcher final : public Observer {
public:
    bool wantsSteps() const override { return m_ofCommand.size() < 40; }

    void onStep(const Step& step, const Simulation& sim) override
    {
        m_ofCommand.push_back(sim);
        // A loose value can be drawn.
        if (step.focus.looseValue)
            expectTotalsAddUp(sim, *step.focus.looseValue);
        if (++m_steps % 97 == 0)
            kept.emplace_back(sim, fingerprint(sim));
    }

    void endCommand() { m_ofCommand.clear(); }

    std::vector<std::pair<Simulation, std::uint64_t>> kept;

private:
    std::vector<Simulation> m_ofCommand;
    std::size_t m_steps = 0;
};

TEST_P(CollectionProperties, WatchingChangesNothingAndSnapshotsNeverChange)
{
    Simulation watched = sim;
    Watcher watcher;
    for (int count = 0; count < 2500; ++count) {
        const Arguments command = next().arguments;
        ASSERT_EQ(describe(execute(watched, command, &watcher)), describe(execute(sim, command))) << describe(command);
        ASSERT_EQ(watched.usedMemory(), sim.usedMemory()) << describe(command);
        ASSERT_EQ(watched.threads.main.back(), sim.threads.main.back()) << describe(command);
        watcher.endCommand();
    }
    EXPECT_EQ(fingerprint(watched), fingerprint(sim));
    ASSERT_GT(watcher.kept.size(), 20);
    for (const auto& [snapshot, before] : watcher.kept)
        ASSERT_EQ(fingerprint(snapshot), before);
}

INSTANTIATE_TEST_SUITE_P(Seeds, CollectionProperties, SeededOnProfile::withSeeds(6), SeededOnProfile::nameOf);

} // namespace
} // namespace keyglass::test
