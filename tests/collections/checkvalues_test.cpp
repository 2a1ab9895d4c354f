#include "engine/store/collections/hashtable.h"
#include "engine/store/collections/quicklist.h"
#include "tests/collections/fixture.h"

// Figures measured on Redis 7.2.11, for a key named k whose elements were added one per command.
namespace keyglass::test {
namespace {

class CheckValues : public Console {
protected:
    std::int64_t usage() { return number("MEMORY USAGE k SAMPLES 0"); }

    std::int64_t freedByDel()
    {
        const std::uint64_t before = sim.usedMemory();
        server.call("DEL k");
        return static_cast<std::int64_t>(before - sim.usedMemory());
    }

    // Encoding, MEMORY USAGE and the bytes that DEL frees.
    std::string figures()
    {
        const std::string described = encoding() + ' ' + std::to_string(usage());
        return described + ' ' + std::to_string(freedByDel());
    }

    std::string stringOf(const std::string& text)
    {
        server.call("SET k " + text);
        return figures();
    }

    std::string hashOf(std::size_t pairs)
    {
        repeat(pairs, "HSET k", "f", 5, " value");
        return figures();
    }

    void fillList(std::size_t items) { repeat(items, "RPUSH k", "i", 10); }
    std::size_t nodes() const { return collectionOf<Quicklist>(sim, value()).nodeCount(); }

    void fillSortedSet(std::size_t members)
    {
        server.repeat(members, [](std::size_t index) { return numbered("ZADD k ", index) + numbered(" m", index, 6); });
    }

    // For figures that depend on chance.
    double meanOverSeeds(const std::function<std::int64_t()>& measure)
    {
        constexpr std::uint64_t seeds = 40;
        double sum = 0;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            sim = Simulation({.seed = seed});
            sum += static_cast<double>(measure());
        }
        return sum / seeds;
    }
};

TEST_F(CheckValues, Strings)
{
    EXPECT_EQ(stringOf("5"), "int 48 32");
    EXPECT_EQ(stringOf("10000"), "int 48 48");
    EXPECT_EQ(stringOf("hello"), "embstr 64 64");
    EXPECT_EQ(stringOf("hello EX 100"), "embstr 64 88");
    EXPECT_EQ(stringOf(std::string(44, 'x')), "embstr 96 96");
    EXPECT_EQ(stringOf(std::string(45, 'x')), "raw 104 104");
    EXPECT_EQ(stringOf(std::string(1024, 'x')), "raw 1328 1328");
}

TEST_F(CheckValues, AHashLeavesItsListpackAtThe513thField)
{
    EXPECT_EQ(hashOf(100), "listpack 1584 1584");
    EXPECT_EQ(hashOf(512), "listpack 8240 8240");
    EXPECT_EQ(hashOf(513), "hashtable 28816 28816");
    EXPECT_EQ(hashOf(1024), "hashtable 49256 49256");
    EXPECT_EQ(hashOf(1025), "hashtable 65680 65680");
}

TEST_F(CheckValues, AnIntsetBecomesAHashtableWhoseUsageIsOverstated)
{
    repeat(512, "SADD k");
    EXPECT_EQ(figures(), "intset 1328 1328");
    const double freed = meanOverSeeds([&] {
        repeat(513, "SADD k");
        EXPECT_EQ(encoding(), "hashtable");
        EXPECT_EQ(usage(), 24'712);
        return freedByDel();
    });
    EXPECT_NEAR(freed, 14'060, 14'060 * 0.02);
}

TEST_F(CheckValues, ASetOfWordsLeavesItsListpackAtThe129thMember)
{
    repeat(128, "SADD k", "m", 5);
    EXPECT_EQ(figures(), "listpack 1072 1072");
    const double freed = meanOverSeeds([&] {
        repeat(129, "SADD k", "m", 5);
        EXPECT_EQ(encoding(), "hashtable");
        EXPECT_EQ(usage(), 6280);
        return freedByDel();
    });
    EXPECT_NEAR(freed, 3580, 3580 * 0.02);
}

TEST_F(CheckValues, ASortedSetBecomesASkiplistAtThe129thMember)
{
    fillSortedSet(128);
    EXPECT_EQ(figures(), "listpack 1328 1328");
    const double mean = meanOverSeeds([&] {
        fillSortedSet(129);
        EXPECT_EQ(encoding(), "skiplist");
        const std::int64_t estimate = usage();
        // The estimate is made in floating point and cut off.
        EXPECT_NEAR(static_cast<double>(freedByDel() - estimate), 0.5, 0.5);
        return estimate;
    });
    EXPECT_NEAR(mean, 12'888, 12'888 * 0.02);
    EXPECT_NEAR(mean, 13'064, 13'064 * 0.02);
}

TEST_F(CheckValues, AListGainsANodeEveryEightKibibytes)
{
    fillList(682);
    EXPECT_EQ(figures(), "listpack 8240 8240");
    fillList(683);
    EXPECT_EQ(figures(), "quicklist 8384 8384");
    fillList(1363);
    EXPECT_EQ(nodes(), 2);
    EXPECT_EQ(figures(), "quicklist 16552 16552");
    fillList(1364);
    EXPECT_EQ(nodes(), 3);
    EXPECT_EQ(figures(), "quicklist 16616 16616");
    fillList(10'000);
    EXPECT_EQ(nodes(), 15);
    EXPECT_EQ(number("MEMORY USAGE k"), 123'568);
    EXPECT_EQ(figures(), "quicklist 121520 121520");
}

TEST_F(CheckValues, AListConvertsBackAtHalfTheLimit)
{
    const auto poppedTo = [&](std::size_t left) {
        fillList(700);
        server.repeat(700 - left, [](std::size_t) { return "RPOP k"; });
        return figures();
    };
    EXPECT_EQ(poppedTo(341), "quicklist 5248 5248");
    EXPECT_EQ(poppedTo(340), "listpack 4144 4144");
}

TEST_F(CheckValues, OnePushIgnoresTheOverheadOfItsItems)
{
    Arguments push{"RPUSH", "k"};
    push.resize(4002, "x");
    execute(sim, push);
    ASSERT_EQ(encoding(), "listpack");
    EXPECT_EQ(collectionOf<Listpack>(sim, value()).bytes(), 12'007);
}

TEST_F(CheckValues, AnOversizedItemGetsANodeOfItsOwn)
{
    server.call("RPUSH k a " + std::string(9000, 'x') + " b");
    EXPECT_EQ(nodes(), 3);
}

TEST_F(CheckValues, ANewSetIsSizedByItsArgumentsNotItsMembers)
{
    Arguments add{"SADD", "k"};
    add.resize(131, "word");
    EXPECT_EQ(execute(sim, add).number, 1);
    ASSERT_EQ(encoding(), "hashtable");
    EXPECT_EQ(collectionOf<HashTable>(sim, value()).dict().totalBuckets(), 256);
}

TEST_F(CheckValues, AnIntsetNeverNarrows)
{
    repeat(100, "SADD k");
    const std::int64_t narrow = usage();
    server.call("SADD k 5000000000");
    server.call("SREM k 5000000000");
    EXPECT_EQ(usage() - narrow, 896 - 224);
}

TEST_F(CheckValues, AWordTurnsASmallIntsetIntoAListpackAndABigOneIntoAHashtable)
{
    repeat(127, "SADD k");
    repeat(128, "SADD big");
    server.call("SADD k word");
    server.call("SADD big word");
    EXPECT_EQ(encoding("k"), "listpack");
    EXPECT_EQ(encoding("big"), "hashtable");
}

} // namespace
} // namespace keyglass::test
