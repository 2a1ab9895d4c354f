#include "engine/store/collections/quicklist.h"
#include "engine/store/collections/scores.h"
#include "engine/store/collections/skiplist.h"
#include "tests/collections/fixture.h"

#include <cmath>
#include <numeric>

namespace keyglass::test {
namespace {

struct Weighted {
    std::size_t weight() const { return value % 5 + 1; }

    std::size_t value = 0;
};

void expectSameItems(const RankTree<Weighted>& tree, const std::vector<std::size_t>& values)
{
    ASSERT_EQ(tree.size(), values.size());
    std::size_t weight = 0;
    for (std::size_t rank = 0; rank < values.size(); ++rank) {
        ASSERT_EQ(tree[rank].value, values[rank]);
        ASSERT_EQ(tree.weightBefore(rank), weight);
        weight += tree[rank].weight();
        ASSERT_EQ(tree.locate(weight - 1).rank, rank);
    }
    EXPECT_EQ(tree.weight(), weight);
}

TEST(RankTree, ItAgreesWithASortedArrayAndItsCopiesStayAsTheyWere)
{
    Random random(1);
    RankTree<Weighted> tree;
    std::vector<std::size_t> values;
    while (values.size() < 12'000) {
        const std::size_t value = random.below(100'000);
        const auto place = std::ranges::lower_bound(values, value);
        const std::size_t rank = tree.partitionPoint([&](const Weighted& item) { return item.value < value; });
        ASSERT_EQ(rank, place - values.begin());
        tree.insert(rank, {value});
        values.insert(place, value);
    }
    const RankTree<Weighted> copy = tree;
    const std::vector<std::size_t> copied = values;
    while (!values.empty()) {
        const std::size_t rank = random.below(values.size());
        tree.edit(rank / 2, [](Weighted& item) { ++item.value; });
        ++values[rank / 2];
        tree.erase(rank);
        values.erase(values.begin() + static_cast<std::ptrdiff_t>(rank));
        if (values.size() % 3000 == 0)
            expectSameItems(tree, values);
    }
    expectSameItems(copy, copied);
}

TEST(Scores, TheyPrintAsOnTheServerEvenWhereThatIsNotShortest)
{
    EXPECT_EQ(formatScore(-251.74512), "-251.74511999999999");
    EXPECT_EQ(formatScore(1e23), "99999999999999990000000");
    EXPECT_EQ(formatScore(3.2e24), "3.1999999999999997e+24");
    EXPECT_EQ(formatScore(-927981959080887.8), "-927981959080887.7");
    EXPECT_EQ(formatScore(0.1), "0.1");
}

TEST(Scores, AnyScoreReadsBackUnchanged)
{
    Random random(1);
    for (int count = 0; count < 20'000; ++count) {
        if (const auto score = std::bit_cast<double>(random.next()); !std::isnan(score)) {
            ASSERT_EQ(unpackScore(packScore(score)), score);
        }
    }
}

using Structures = Console;

TEST_F(Structures, AListpacksEntriesLieBackToBack)
{
    server.call("RPUSH k 7 -7 70000 hello " + std::string(126, 'x'));
    const auto& pack = collectionOf<Listpack>(sim, value());
    std::vector<std::array<std::uint64_t, 4>> layouts;
    for (std::size_t index = 0; index < pack.size(); ++index) {
        const Listpack::Layout layout = pack.layoutAt(index);
        layouts.push_back({layout.offset, layout.header, layout.content, layout.backLength});
    }
    const decltype(layouts) expected{{6, 1, 0, 1}, {8, 2, 0, 1}, {11, 1, 3, 1}, {16, 1, 5, 1}, {23, 2, 126, 2}};
    EXPECT_EQ(layouts, expected);
    EXPECT_EQ(pack.bytes(), 154);
}

TEST_F(Structures, AQuicklistKnowsWhereEachNodeStarts)
{
    server.call("SIM BUILD k LIST 100000");
    const auto& list = collectionOf<Quicklist>(sim, value());
    for (std::size_t node = 0; node < list.nodeCount(); ++node)
        ASSERT_EQ(list.node(node).pack->at(0).toString(), numbered("item:", list.firstIndexOf(node)));
}

TEST_F(Structures, EachSkiplistLevelIsAQuarterAsLikelyAsTheOneBelow)
{
    server.call("SIM BUILD k ZSET 64000");
    const auto& skiplist = collectionOf<Skiplist>(sim, value());
    EXPECT_NEAR(static_cast<double>(skiplist.nodesOfLevel(1)), 48'000, 500);
    EXPECT_NEAR(static_cast<double>(skiplist.nodesOfLevel(2)), 12'000, 500);
    EXPECT_NEAR(static_cast<double>(skiplist.nodesOfLevel(3)), 3000, 250);
    EXPECT_GT(skiplist.nodesOfLevel(skiplist.height()), 0);
    EXPECT_EQ(skiplist.dict()[skiplist.idAt(54'321)].member.name.toString(), "member:54321");
}

TEST_F(Structures, OnlyTheLastMemberOfASetsChainCanDoWithoutAnEntry)
{
    server.call("SIM BUILD k SET 3000");
    const auto& dict = collectionOf<HashTable>(sim, value()).dict();
    ASSERT_TRUE(dict.isRehashing());
    dict.forEach([&](EntryId id) { ASSERT_EQ(dict[id].entryBlock == noBlock, dict.next(id) == noEntry); });
}

TEST_F(Structures, PayloadIsTheTextOfTheElementsInAnyEncoding)
{
    server.call("ZADD k 1.5 ab 100 7");
    EXPECT_EQ(payloadBytes(sim, value()), 9);
    server.call("ZADD k 2 " + std::string(70, 'x'));
    EXPECT_EQ(payloadBytes(sim, value()), 80);
    server.call("SADD s -100 5");
    EXPECT_EQ(payloadBytes(sim, value("s")), 5);
}

TEST_F(Structures, KeysAndSmallCollectionsStaySmallInHostMemory)
{
    EXPECT_LE(sizeof(Key), 76);
    server.call("HSET k name Ada born 1815 city London");
    EXPECT_LT(sim.collectionHostBytes, 200);
}

} // namespace
} // namespace keyglass::test
