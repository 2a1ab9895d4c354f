#include "tests/collections/fixture.h"

// Things that have puzzled Redis's users, with the figures of Redis 7.2.11.
namespace keyglass::test {
namespace {

class Puzzles : public Console {
protected:
    void leaveHeadroom() { server.call(numbered("CONFIG SET maxmemory ", sim.usedMemory() + 300'000)); }

    std::int64_t lazyFreedBy(std::string_view line)
    {
        server.call("CONFIG RESETSTAT");
        server.call(line);
        server.wait(1000);
        return server.info("lazyfreed_objects");
    }

    void fillHash(const std::string& name, std::size_t fields)
    {
        repeat(fields, "HSET " + name, "f", 0, ' ' + std::string(100, 'x'));
    }
};

TEST_F(Puzzles, OneSmallFieldDoublesAHashsTableAndEvictsThousandsOfKeys)
{
    server.call("CONFIG SET maxmemory-policy volatile-lru");
    repeat(65'536, "HSET big", "f", 0, " v");
    repeat(65'536, "HGET big", "f");
    repeat(30'000, "SET", "c:", 0, " v EX 3600");
    server.wait(1000);
    leaveHeadroom();
    const std::uint64_t before = sim.usedMemory();
    server.call("HSET big onemore v");
    EXPECT_EQ(sim.usedMemory() - before, 1'048'576 + 24 + 16 + 8);
    server.call("PING");
    server.wait(1000);
    // Two runs of the real server gave 8,903 and 8,784.
    EXPECT_NEAR(static_cast<double>(server.info("evicted_keys")), 8800, 8800 * 0.02);

    server.wait(60'000);
    const std::int64_t idle = number("MEMORY USAGE big SAMPLES 0");
    repeat(65'536, "HGET big", "f");
    EXPECT_EQ(idle - number("MEMORY USAGE big SAMPLES 0"), 524'288);
}

TEST_F(Puzzles, TheKeyspaceFinishesItsOwnRehash)
{
    server.call("DEBUG POPULATE 65536");
    const std::uint64_t before = sim.usedMemory();
    server.call("SET one v");
    EXPECT_EQ(sim.usedMemory() - before, 1'048'632);
    server.wait(5000);
    EXPECT_EQ(sim.usedMemory() - before, 524'344);
}

TEST_F(Puzzles, TheKeyspacePutsOffAGrowthThatWouldEvict)
{
    server.call("DEBUG POPULATE 65536");
    server.call("CONFIG SET maxmemory-policy allkeys-lru");
    leaveHeadroom();
    server.call("SET one v");
    server.wait(1000);
    EXPECT_EQ(number("DBSIZE"), 65'537);
    EXPECT_EQ(sim.databases[0].keys.totalBuckets(), 65'536);
}

TEST_F(Puzzles, MemoryUsageLeavesOutBucketsAndTtls)
{
    const auto sum = [&] {
        std::int64_t total = 0;
        for (std::size_t index = 0; index < 100'000; ++index)
            total += number(numbered("MEMORY USAGE key:", index));
        return total;
    };
    server.repeat(100'000, [](std::size_t index) { return numbered("SET key:", index) + numbered(" value:", index); });
    EXPECT_EQ(sum(), 7'199'200);
    const std::int64_t withoutTtls = server.settledMemory();
    EXPECT_EQ(withoutTtls, 7'199'200 + 131'072 * 8);

    repeat(100'000, "EXPIRE", "key:", 0, " 86400");
    EXPECT_EQ(sum(), 7'199'200);
    EXPECT_EQ(server.settledMemory() - withoutTtls, 3'448'576);
    const std::string stats = ask("MEMORY STATS");
    EXPECT_NE(stats.find(R"("overhead.hashtable.main", 5048576, "overhead.hashtable.expires", 3448576)"),
              std::string::npos)
        << stats;
}

TEST_F(Puzzles, UnlinkHandsOverOnlyAValueOfMoreThan64Pieces)
{
    server.call("SIM BUILD h HASH 200000");
    EXPECT_EQ(lazyFreedBy("DEL h"), 0);
    server.call("SIM BUILD h HASH 200000");
    EXPECT_EQ(lazyFreedBy("UNLINK h"), 1);
    server.call("SETRANGE s 50000000 x");
    EXPECT_EQ(lazyFreedBy("UNLINK s"), 0);
    repeat(500, "HSET p", "f", 0, " v");
    EXPECT_EQ(lazyFreedBy("UNLINK p"), 0);
    repeat(10'000, "RPUSH l");
    EXPECT_EQ(lazyFreedBy("UNLINK l"), 0);
    fillHash("a", 64);
    EXPECT_EQ(lazyFreedBy("UNLINK a"), 0);
    fillHash("b", 65);
    EXPECT_EQ(lazyFreedBy("UNLINK b"), 1);
}

TEST_F(Puzzles, ServerDelCoversOverwritesAndUserDelCoversDel)
{
    server.call("CONFIG SET lazyfree-lazy-server-del yes");
    fillHash("b", 65);
    EXPECT_EQ(lazyFreedBy("DEL b"), 0);
    fillHash("b", 65);
    EXPECT_EQ(lazyFreedBy("SET b v"), 1);
    server.call("CONFIG SET lazyfree-lazy-server-del no lazyfree-lazy-user-del yes");
    fillHash("c", 65);
    EXPECT_EQ(lazyFreedBy("DEL c"), 1);
}

} // namespace
} // namespace keyglass::test
