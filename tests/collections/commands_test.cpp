#include "engine/store/collections/hashtable.h"
#include "tests/collections/fixture.h"
#include "tests/engine/support/statechecks.h"

#include <set>

// What the comparison with a real server cannot cover: SIM BUILD, limits, chance and several clients.
namespace keyglass::test {
namespace {

class CollectionCommands : public Console {
protected:
    std::set<std::string> distinct(std::string_view line)
    {
        std::set<std::string> texts;
        for (const Reply& item : server.call(line).items)
            texts.insert(item.text);
        return texts;
    }

    bool isRefused(std::string_view line) { return ask(line).find("Keyglass's limit") != std::string::npos; }
};

TEST_F(CollectionCommands, SimBuildLeavesWhatOneInsertPerCommandWould)
{
    for (const std::string type : {"HASH", "LIST", "SET", "ZSET"}) {
        for (const std::size_t count : {1U, 128U, 129U, 513U, 2100U}) {
            ModelServer built;
            ModelServer typed;
            built.call(numbered("SIM BUILD k " + type + ' ', count));
            typed.repeat(count, [&](std::size_t index) { return insertion(type, index); });
            EXPECT_EQ(built.sim.usedMemory(), typed.sim.usedMemory()) << type << count;
            EXPECT_EQ(dataFingerprint(built.sim), dataFingerprint(typed.sim)) << type << count;
        }
    }
}

TEST_F(CollectionCommands, SimBuildKeepsFillerAsALength)
{
    EXPECT_EQ(number("SIM BUILD k HASH 1000 SIZE 10000000"), 1000);
    EXPECT_EQ(number("HSTRLEN k field:999"), 10'000'000);
    EXPECT_GT(sim.usedMemory(), 10'000'000'000);
    EXPECT_LT(sim.hostBytes(), 1'000'000);
    EXPECT_TRUE(isRefused("HGETALL k"));
}

TEST_F(CollectionCommands, SimBuildKeepsMembersDifferentAtAnySize)
{
    server.call("SIM BUILD k SET 1000 SIZE 4");
    EXPECT_EQ(distinct("SMEMBERS k").size(), 1000);
    EXPECT_EQ(number("SISMEMBER k m999"), 1);
    EXPECT_EQ(ask("SIM BUILD k ZSET 1000 SIZE 3"), "-ERR SIZE must be at least 4 for so many different members");
}

TEST_F(CollectionCommands, ABadSimBuildLeavesTheKeyAlone)
{
    server.call("SET k v");
    for (const std::string rest : {"TREE 5", "SET 0", "SET x", "SET 5 SIZE", "SET 5 SIZE -1", "SET 5 SIZE 600000000",
                                   "HASH 1000000000", "LIST 9223372036854775807", "LIST 100000 SIZE 500000000"})
        EXPECT_TRUE(server.call("SIM BUILD k " + rest).isError()) << rest;
    EXPECT_EQ(ask("GET k"), "\"v\"");
}

TEST_F(CollectionCommands, SimBuildReportsProgressAndCanBeCancelled)
{
    struct Canceller : Observer {
        void onProgress(double done, const Simulation& /*sim*/) override
        {
            if (done > 0.05)
                throw Cancelled();
        }
    } canceller;
    EXPECT_THROW(execute(sim, wordsOf("SIM BUILD k SET 1000000"), &canceller), Cancelled);
}

TEST_F(CollectionCommands, AHostileCountIsRefused)
{
    server.call("SADD s a");
    server.call("HSET h f v");
    server.call("ZADD z 1 m");
    EXPECT_TRUE(isRefused("SRANDMEMBER s -9999999999"));
    EXPECT_TRUE(isRefused("HRANDFIELD h -9223372036854775807"));
    EXPECT_TRUE(isRefused("ZRANDMEMBER z -9999999999 WITHSCORES"));
    server.call("SADD long " + std::string(100'000, 'x'));
    EXPECT_TRUE(isRefused("SRANDMEMBER long -1000000"));
}

TEST_F(CollectionCommands, APopThatIsTooBigToReturnLosesNothing)
{
    for (const auto& [type, pop] : {std::pair{"LIST", "LPOP"}, {"SET", "SPOP"}, {"ZSET", "ZPOPMIN"}}) {
        server.call(std::string("SIM BUILD k ") + type + " 200 SIZE 10000000");
        for (const char* count : {" k 150", " k 199", " k 200"})
            EXPECT_TRUE(isRefused(std::string(pop) + count)) << pop << count;
        EXPECT_EQ(elementCount(sim, value()), 200);
        EXPECT_EQ(findInconsistency(sim), "");
    }
}

TEST_F(CollectionCommands, RandomPicksDifferUnlessTheCountIsNegativeAndReachEveryMember)
{
    for (const std::size_t size : {100U, 300U}) {
        server.call(numbered("SIM BUILD k SET ", size));
        for (const std::size_t count : {1U, 20U, 90U, 99U})
            EXPECT_EQ(distinct(numbered("SRANDMEMBER k ", count)).size(), count);
        EXPECT_EQ(distinct("SRANDMEMBER k -20000").size(), size);
    }
}

TEST_F(CollectionCommands, SpopRemovesExactlyWhatItReturns)
{
    for (const std::size_t count : {1U, 100U, 290U}) {
        server.call("SIM BUILD k SET 300");
        std::set<std::string> members = distinct(numbered("SPOP k ", count));
        EXPECT_EQ(members.size(), count);
        EXPECT_EQ(number("SCARD k"), 300 - count);
        members.merge(distinct("SMEMBERS k"));
        EXPECT_EQ(members.size(), 300);
    }
    // The ten that were left have been moved into a new set.
    EXPECT_EQ(encoding(), "listpack");
}

TEST_F(CollectionCommands, AScanSeesEveryMemberThoughTheTableGrowsMeanwhile)
{
    server.call("SIM BUILD k SET 500");
    std::set<std::string> seen;
    std::string cursor = "0";
    do {
        const Reply page = server.call("SSCAN k " + cursor + " MATCH member:*");
        cursor = page.items[0].text;
        for (const Reply& item : page.items[1].items)
            seen.insert(item.text);
        repeat(8, "SADD k", cursor + ':');
    } while (cursor != "0");
    EXPECT_EQ(seen.size(), 500);
    EXPECT_GT(collectionOf<HashTable>(sim, value()).dict().totalBuckets(), 512);
}

TEST_F(CollectionCommands, CopyCarriesTheTtlAndSharesNothing)
{
    server.call("SIM BUILD k ZSET 300");
    server.call("EXPIRE k 100");
    server.call("COPY k copy DB 2");
    server.call("ZREM k member:0");
    server.call("SELECT 2");
    EXPECT_EQ(number("ZCARD copy"), 300);
    EXPECT_EQ(number("TTL copy"), 100);
}

TEST_F(CollectionCommands, ATransactionBelongsToOneClientAndSimIsNotQueued)
{
    server.call("MULTI");
    EXPECT_EQ(ask("SET k mine PX 100"), "+QUEUED");
    EXPECT_EQ(describe(execute(sim, wordsOf("SET k theirs"), nullptr, 7)), "+OK");
    EXPECT_EQ(ask("SIM ADVANCE 1s"), "+OK");
    EXPECT_TRUE(server.call("SIM NONSENSE").isError());
    EXPECT_EQ(ask("PTTL k"), "+QUEUED");
    EXPECT_EQ(ask("EXEC"), "[+OK, 100]");
}

TEST_F(CollectionCommands, ExecIsRefusedIfMemoryFilledAfterAWriteWasQueued)
{
    const auto execWhenFull = [&](std::string_view queued) {
        server.call("CONFIG SET maxmemory 0");
        server.call("MULTI");
        server.call(queued);
        execute(sim, wordsOf("CONFIG SET maxmemory 1"), nullptr, 7);
        return ask("EXEC");
    };
    server.call("SET k v");
    EXPECT_EQ(execWhenFull("GET k"), "[\"v\"]");
    EXPECT_EQ(execWhenFull("SET k w"),
              "-EXECABORT Transaction discarded because of: OOM command not allowed when used memory > 'maxmemory'.");
    EXPECT_EQ(ask("EXEC"), "-ERR EXEC without MULTI");
}

TEST_F(CollectionCommands, NothingIsEvictedInsideExec)
{
    server.call("CONFIG SET maxmemory 1kb maxmemory-policy allkeys-lru");
    server.call("MULTI");
    server.call("SETRANGE k 5000 x");
    server.call("STRLEN k");
    EXPECT_EQ(ask("EXEC"), "[5001, 5001]");
    EXPECT_EQ(number("STRLEN k"), 0);
}

TEST_F(CollectionCommands, WhatIsNotModelledSaysSo)
{
    for (const char* line :
         {"BLPOP k 0", "BZPOPMIN k 0", "XADD k * f v", "EVAL x 0", "CONFIG SET list-compress-depth 1"})
        EXPECT_NE(ask(line).find("not model"), std::string::npos) << ask(line);
}

} // namespace
} // namespace keyglass::test
