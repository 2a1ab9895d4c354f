#include "engine/store/collections/listpack.h"
#include "tests/collections/fixture.h"

namespace keyglass::test {
namespace {

using Change = step::ElementChanged::Change;
using Kind = step::Threshold::Kind;

struct Moment {
    Step step;
    Simulation sim;
};

struct Recorder final : Observer {
    bool wantsSteps() const override { return true; }
    void onStep(const Step& step, const Simulation& sim) override { moments.push_back({step, sim}); }

    std::vector<Moment> moments;
};

class CollectionSteps : public Console {
protected:
    void watch(std::string_view line)
    {
        Recorder recorder;
        execute(sim, wordsOf(line), &recorder);
        m_moments = std::move(recorder.moments);
    }

    // The first step of its kind in the watched command.
    template <typename Detail>
    const Moment& momentOf() const
    {
        const auto found =
            std::ranges::find_if(m_moments, [](const Moment& moment) { return moment.step.as<Detail>() != nullptr; });
        return m_moments.at(static_cast<std::size_t>(found - m_moments.begin()));
    }

    template <typename Detail>
    const Detail& stepOf() const
    {
        return std::get<Detail>(momentOf<Detail>().step.detail);
    }

private:
    std::vector<Moment> m_moments;
};

TEST_F(CollectionSteps, AFirstFieldCreatesAnEmptyListpackAndThenGrowsIt)
{
    watch("HSET k name Ada");
    EXPECT_EQ(stepOf<step::CollectionCreated>().bytes, 16 + 8);
    const auto& added = stepOf<step::ElementChanged>();
    EXPECT_EQ(added.change, Change::Added);
    EXPECT_EQ(added.name.toString(), "name");
    EXPECT_EQ(added.bytes, 6 + 5);
    EXPECT_EQ(added.blockBefore, 8);
    EXPECT_EQ(added.blockAfter, 24);
}

TEST_F(CollectionSteps, AConversionNamesItsThresholdAndStillHoldsTheOldForm)
{
    server.call("HSET k name Ada");
    watch("HSET k story " + std::string(65, 'x'));
    const auto& converted = stepOf<step::Converted>();
    EXPECT_EQ(converted.from, Encoding::HashListpack);
    EXPECT_EQ(converted.to, Encoding::HashTable);
    EXPECT_EQ(converted.threshold.kind, Kind::ElementLength);
    EXPECT_EQ(converted.threshold.option, "hash-max-listpack-value");
    EXPECT_EQ(converted.threshold.reached, 65);
    EXPECT_EQ(converted.bytesBefore, 16 + 24);
    EXPECT_EQ(converted.bytesAfter, 16 + 56 + 32 + 24 + 8 + 8);
    const auto& [step, state] = momentOf<step::Converted>();
    ASSERT_TRUE(step.focus.looseValue);
    EXPECT_EQ(collectionOf<Listpack>(state, *step.focus.looseValue).at(1).toString(), "Ada");
}

TEST_F(CollectionSteps, AnIntsetWidensForABigNumberAndConvertsForAWord)
{
    server.call("SADD k 1 2");
    watch("SADD k -70000 word");
    EXPECT_EQ(stepOf<step::IntsetWidened>().from, 2);
    EXPECT_EQ(stepOf<step::IntsetWidened>().to, 4);
    EXPECT_EQ(stepOf<step::ElementChanged>().place.index, 0);
    EXPECT_EQ(stepOf<step::Converted>().threshold.kind, Kind::NotAnInteger);
}

TEST_F(CollectionSteps, AFullTableGrowsAndLookupsMoveItsChains)
{
    server.call("CONFIG SET hash-max-listpack-entries 0");
    repeat(4, "HSET k", "f", 0, " v");
    watch("HSET k f4 v");
    EXPECT_EQ(stepOf<step::ValueTableResized>().to, 8);
    EXPECT_EQ(stepOf<step::ElementChanged>().place.bucket.array, 1);
    watch("HMGET k f0 f1 f2 f3");
    EXPECT_GT(stepOf<step::ValueChainsMoved>().entries, 0);
    EXPECT_TRUE(stepOf<step::ElementLookedUp>().found);
    EXPECT_EQ(stepOf<step::ValueRehashFinished>().freedBytes, 32);
}

TEST_F(CollectionSteps, QuicklistNodesAreAddedSplitAndDropped)
{
    using NodeChange = step::NodeChanged::Change;
    server.call("CONFIG SET list-max-listpack-size 4");
    server.call("RPUSH k a b c d");
    watch("RPUSH k e");
    EXPECT_EQ(stepOf<step::Converted>().threshold.kind, Kind::ElementCount);
    EXPECT_EQ(stepOf<step::NodeChanged>().change, NodeChange::Added);
    watch("RPOP k");
    EXPECT_EQ(stepOf<step::NodeChanged>().change, NodeChange::Dropped);
    watch("LINSERT k AFTER b x");
    EXPECT_EQ(stepOf<step::NodeChanged>().change, NodeChange::Split);
    EXPECT_EQ(stepOf<step::ElementChanged>().place.node, 1);
    watch("LTRIM k 0 1");
    EXPECT_EQ(stepOf<step::RangeRemoved>().count, 3);
    EXPECT_EQ(stepOf<step::Converted>().threshold.kind, Kind::ShrankToHalf);
}

TEST_F(CollectionSteps, AMemberThatChangesRankRollsANewLevel)
{
    server.call("SIM BUILD k ZSET 200");
    watch("ZADD k 10.5 member:150");
    const auto& rolled = stepOf<step::LevelRolled>();
    EXPECT_EQ(stepOf<step::ElementChanged>().change, Change::Updated);
    EXPECT_EQ(rolled.rank, 11);
    EXPECT_EQ(rolled.nodeBytes, sizeclass::roundUp(24 + 16 * static_cast<std::uint64_t>(rolled.level)));
}

TEST_F(CollectionSteps, UnlinkWeighsHandsOverAndLaterFinishes)
{
    server.call("SIM BUILD k SET 200");
    const std::uint64_t bytes = allocatedBytes(sim, value());
    watch("UNLINK k");
    EXPECT_EQ(stepOf<step::EffortWeighed>().effort, 200);
    EXPECT_TRUE(momentOf<step::EffortWeighed>().step.focus.looseValue);
    EXPECT_EQ(stepOf<step::HandedToBackground>().bytes, bytes);
    watch("SIM ADVANCE 1ms");
    EXPECT_EQ(stepOf<step::BackgroundFinished>().bytes, bytes);
    EXPECT_EQ(momentOf<step::BackgroundFinished>().step.focus.name, Bytes("k"));
}

TEST_F(CollectionSteps, TheLastElementTakesTheKeyWithIt)
{
    server.call("SADD k a");
    watch("SREM k a");
    EXPECT_EQ(stepOf<step::ElementChanged>().change, Change::Removed);
    EXPECT_EQ(stepOf<step::Unlinked>().cause, DeleteCause::Emptied);
}

} // namespace
} // namespace keyglass::test
