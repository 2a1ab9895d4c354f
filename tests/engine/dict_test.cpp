#include "engine/store/dictwalk.h"
#include "engine/store/dictwrites.h"

#include <gtest/gtest.h>

#include <set>

namespace keyglass {
namespace {

struct Item {
    std::uint64_t number = 0;
    BlockId entryBlock = noBlock;
};

struct NamedType {
    const char* name = "";
    const TableType* type = nullptr;
};

void PrintTo(const NamedType& named, std::ostream* out)
{
    *out << named.name;
}

// A dict of numbers, resized as the server would, beside a plain set of the same.
class DictTest : public ::testing::TestWithParam<NamedType> {
protected:
    static std::uint32_t hashOf(std::uint64_t number) { return static_cast<std::uint32_t>(Random(number).next()); }

    EntryId find(std::uint64_t number) const
    {
        return dict.find(hashOf(number), [number](const Item& item) { return item.number == number; });
    }

    void put(std::uint64_t number, bool present)
    {
        if (dict.isRehashing())
            moveChainsIn(heap, dict, 1, hashOf(number));
        if (dict.isDrained())
            dict.finishRehash(heap);
        if (const std::uint32_t buckets = present ? allowedGrowth(heap, dict) : allowedShrinking(heap, dict);
            buckets != 0)
            dict.resize(heap, buckets);
        if (present && plain.insert(number).second)
            dict.insert(heap, hashOf(number), {number});
        else if (!present && plain.erase(number) > 0)
            heap.free(dict.remove(find(number)).entryBlock);
    }

    // Fills and drains by turns, so that the table grows and shrinks.
    void churn()
    {
        const bool filling = ++steps % 3000 < 1000;
        put(random.below(400), filling);
    }

    Random random{1};
    Heap heap;
    Dict<Item> dict{*GetParam().type};
    std::set<std::uint64_t> plain;
    int steps = 0;
};

TEST_P(DictTest, HoldsWhatASetHoldsThroughGrowingAndShrinking)
{
    for (int step = 0; step < 9000; ++step) {
        churn();
        const std::uint64_t number = random.below(400);
        ASSERT_EQ(find(number) != noEntry, plain.contains(number));
        ASSERT_EQ(dict.size(), plain.size());
        ASSERT_EQ(heap.allocatedBytes(), dict.bucketArrayBytes() + dict.linkCount() * dict.type().linkBytes);
    }
    std::set<std::uint64_t> listed;
    dict.forEach([&](EntryId id) { listed.insert(dict[id].number); });
    EXPECT_EQ(listed, plain);
}

// A chained bucket holds six entries, and the last one seven.
TEST_P(DictTest, EachChainHasTheLinksThatItsLengthNeeds)
{
    for (int step = 0; step < 4000; ++step) {
        churn();
        const BucketRef bucket = dict.insertionBucket(static_cast<std::uint32_t>(random.next()));
        const std::uint32_t length = dict.chainLength(bucket);
        std::uint32_t links = 0;
        dict.forEachIn(bucket, [&](EntryId id) { links += dict[id].entryBlock != noBlock ? 1 : 0; });
        if (dict.type().linking == Linking::Buckets)
            ASSERT_EQ(links, length <= 7 ? 0 : (length - 2) / 6);
        else
            ASSERT_GE(links + (dict.type().linking == Linking::Entryless ? 1 : 0), length);
    }
}

TEST_P(DictTest, AScanMeetsEveryEntryThatStaysThroughout)
{
    for (std::uint64_t number = 1000; number < 1010; ++number)
        put(number, true);
    for (int scan = 0; scan < 40; ++scan) {
        std::set<std::uint64_t> seen;
        std::uint64_t cursor = 0;
        do {
            cursor = scanBucket(dict, cursor, [&](EntryId id) { seen.insert(dict[id].number); });
            for (int change = 0; change < 5; ++change)
                churn();
        } while (cursor != 0);
        ASSERT_EQ(std::distance(seen.lower_bound(1000), seen.end()), 10);
    }
}

TEST_P(DictTest, RandomPicksAndSamplesAreLiveEntriesAtAnyStageOfARehash)
{
    put(1000, true);
    std::vector<EntryId> sample;
    for (int step = 0; step < 6000; ++step) {
        churn();
        sampleNeighbours(dict, 5, random, sample);
        ASSERT_LE(sample.size(), 5U);
        sample.push_back(pickRandom(dict, random));
        sample.push_back(pickFairly(dict, random));
        for (const EntryId id : sample)
            ASSERT_TRUE(dict.contains(id) && plain.contains(dict[id].number));
    }
}

INSTANTIATE_TEST_SUITE_P(Types, DictTest,
                         ::testing::Values(NamedType{"classic", &classicDict}, NamedType{"entryless", &entrylessDict},
                                           NamedType{"bucketed", &bucketedTable}));

} // namespace
} // namespace keyglass
