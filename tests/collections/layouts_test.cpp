#include "engine/store/collections/skiplist.h"
#include "tests/collections/fixture.h"

// The figures are those of the real servers.
namespace keyglass::test {
namespace {

// MEMORY USAGE after one field is given a value of each length in turn.
std::vector<std::int64_t> usageAfterUpdates(std::string_view profile)
{
    ModelServer server(*findProfile(profile));
    server.call("CONFIG SET hash-max-listpack-entries 0");
    std::vector<std::int64_t> usages;
    for (const std::size_t length : {40U, 30U, 28U, 117U, 118U}) {
        server.call("HSET k field " + std::string(length, 'x'));
        usages.push_back(server.call("MEMORY USAGE k").number);
    }
    return usages;
}

std::int64_t usageOfOneItem(std::string_view profile, std::size_t length, int nodeSize = -2)
{
    ModelServer server(*findProfile(profile));
    server.call("CONFIG SET list-max-listpack-size " + std::to_string(nodeSize));
    server.call("RPUSH k " + std::string(length, 'x'));
    return server.call("MEMORY USAGE k").number;
}

TEST(CollectionLayouts, AnEntryKeepsAValueOfAboutTheSameLengthAndGivesUpALongOne)
{
    EXPECT_EQ(usageAfterUpdates("redis-8.8"), (std::vector<std::int64_t>{187, 187, 175, 264, 281}));
    EXPECT_EQ(usageAfterUpdates("valkey-9.1"), (std::vector<std::int64_t>{232, 224, 224, 304, 328}));
}

TEST(CollectionLayouts, AnItemLongerThanANodeHasNoListpackAroundIt)
{
    EXPECT_EQ(usageOfOneItem("redis-8.8", 8192), 8318);
    EXPECT_EQ(usageOfOneItem("redis-8.8", 10240), 10352);
    EXPECT_EQ(usageOfOneItem("valkey-9.1", 10240), 10344);
}

TEST(CollectionLayouts, ABackLengthOfTwoBytesReachesItsLastValue)
{
    // With its header the first item has 16,383 bytes.
    EXPECT_EQ(usageOfOneItem("redis-8.8", 16378, -5), 24 + 16392);
    EXPECT_EQ(usageOfOneItem("redis-8.8", 16379, -5), 24 + 16394);
}

TEST(CollectionLayouts, ANodeThatHoldsItsMemberSurvivesANewScore)
{
    for (const std::string_view profile : {"redis-8.8", "valkey-9.1"}) {
        ModelServer server(*findProfile(profile));
        server.call("SIM BUILD k ZSET 200");
        const auto entry = [&sim = server.sim] {
            const auto& list = collectionOf<Skiplist>(sim, sim.databases[0].keys[findKey(sim, 0, "k")].value);
            return list.dict()[list.find(sim, Bytes("member:0"))];
        };
        const BlockId node = entry().valueBlock;
        server.call("ZADD k 500 member:0");
        EXPECT_EQ(server.call("ZRANK k member:0").number, 199);
        EXPECT_EQ(entry().valueBlock, node);
        EXPECT_EQ(entry().nameBlock, noBlock);
    }
}

} // namespace
} // namespace keyglass::test
