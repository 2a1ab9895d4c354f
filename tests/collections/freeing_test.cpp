#include "tests/collections/fixture.h"
#include "tests/engine/support/statechecks.h"

namespace keyglass::test {
namespace {

class LazyFreeing : public Console {
protected:
    void buildMany(std::size_t keys, const std::string& shape = "HASH 600")
    {
        repeat(keys, "SIM BUILD", "k", 0, ' ' + shape);
    }
};

TEST_F(LazyFreeing, MemoryFallsGraduallyAfterUnlink)
{
    server.call("SIM BUILD k HASH 100000");
    const std::uint64_t full = sim.usedMemory();
    server.call("UNLINK k");
    EXPECT_EQ(full - sim.usedMemory(), 24 + 8);
    const Milliseconds duration = sim.threads.background.back().duration / cost::millisecond;
    server.wait(duration / 2);
    EXPECT_EQ(server.info("lazyfree_pending_objects"), 1);
    EXPECT_GT(sim.usedMemory(), full / 3);
    EXPECT_LT(sim.usedMemory(), full * 3 / 4);
    EXPECT_EQ(sim.background.bytesLeft, sim.usedMemory() - 32);
    server.wait(duration / 2 + 2);
    EXPECT_EQ(server.info("lazyfree_pending_objects"), 0);
    EXPECT_EQ(server.info("lazyfreed_objects"), 1);
    EXPECT_EQ(sim.usedMemory(), 32);
}

TEST_F(LazyFreeing, TimeInPiecesEqualsTimeAtOnce)
{
    server.call("CONFIG SET lazyfree-lazy-expire yes hz 100");
    server.wait(100);
    buildMany(8, "ZSET 30000");
    repeat(4, "PEXPIRE", "k", 0, " 3");
    server.call("UNLINK k4 k5 k6 k7");
    Simulation atOnce = sim;
    advance(atOnce, 12);
    for (int piece = 0; piece < 12; ++piece)
        server.wait(1);
    ASSERT_TRUE(sim.background.isBusy());
    EXPECT_EQ(fingerprint(sim), fingerprint(atOnce));
    EXPECT_EQ(sim.background.timeLeft, atOnce.background.timeLeft);
}

TEST_F(LazyFreeing, AListCountsItsNodes)
{
    server.call("SIM BUILD few LIST 64 SIZE 5000");
    server.call("SIM BUILD many LIST 65 SIZE 5000");
    server.call("UNLINK few");
    EXPECT_EQ(sim.lazyFreePendingObjects, 0);
    server.call("UNLINK many");
    EXPECT_EQ(sim.lazyFreePendingObjects, 1);
}

TEST_F(LazyFreeing, AnAsyncFlushHandsOverEveryKeyHoweverSmall)
{
    server.call("SET string v EX 100");
    server.call("SADD set a");
    server.call("SELECT 3");
    server.call("SIM BUILD big ZSET 500");
    const std::uint64_t before = sim.usedMemory();
    server.call("FLUSHALL ASYNC");
    EXPECT_EQ(number("DBSIZE"), 0);
    EXPECT_EQ(sim.usedMemory(), before);
    EXPECT_EQ(sim.lazyFreePendingObjects, 3);
    server.wait(1);
    EXPECT_EQ(sim.usedMemory(), 0);
    EXPECT_EQ(sim.stats.lazyFreedObjects, 3);
}

TEST_F(LazyFreeing, UserFlushDecidesForAFlushThatDoesNotSay)
{
    server.call("CONFIG SET lazyfree-lazy-user-flush yes");
    buildMany(2);
    server.call("FLUSHDB SYNC");
    EXPECT_EQ(sim.usedMemory(), 0);
    buildMany(2);
    server.call("FLUSHDB");
    EXPECT_EQ(sim.lazyFreePendingObjects, 2);
}

TEST_F(LazyFreeing, LazyExpireCoversAccessTheCycleAndAPastDeadline)
{
    server.call("CONFIG SET lazyfree-lazy-expire yes");
    buildMany(3);
    server.call("EXPIRE k0 -1");
    server.call("PEXPIRE k1 1");
    server.call("PEXPIRE k2 1");
    server.wait(2);
    EXPECT_EQ(number("HLEN k1"), 0);
    server.wait(200);
    EXPECT_EQ(sim.stats.lazyFreedObjects, 3);
}

TEST_F(LazyFreeing, LazyEvictionTakesMoreKeysAsOnlyWhatIsFreedInlineCounts)
{
    buildMany(200);
    const Simulation full = sim;
    const auto evictedWith = [&](const std::string& lazy) {
        sim = full;
        server.call(numbered("CONFIG SET maxmemory-policy allkeys-lru lazyfree-lazy-eviction " + lazy + " maxmemory ",
                             sim.usedMemory() - 50'000));
        EXPECT_EQ(ask("SET a b"), "+OK");
        server.wait(10);
        return sim.stats.evictedKeys;
    };
    EXPECT_EQ(evictedWith("no"), 2);
    // The real usage is read again every 16 keys.
    EXPECT_EQ(evictedWith("yes"), 16);
    EXPECT_EQ(sim.stats.lazyFreedObjects, 16);
}

TEST_F(LazyFreeing, AWriteWithNothingToEvictWaitsBrieflyForTheBackgroundThread)
{
    server.call("CONFIG SET maxmemory-policy allkeys-lru maxmemory 2kb");
    server.call("CONFIG SET lazyfree-lazy-eviction yes");
    server.call("SIM BUILD k HASH 1000");
    EXPECT_EQ(ask("SET a b"), "+OK");
    server.call("SIM BUILD k HASH 100000");
    EXPECT_TRUE(ask("SET a b").starts_with("-OOM"));
}

} // namespace
} // namespace keyglass::test
