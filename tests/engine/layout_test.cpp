#include "tests/engine/sandbox.h"

// The figures are those measured on Redis 7.2.11.
namespace keyglass::test {
namespace {

class Layout : public Sandbox {
protected:
    void setLength(std::size_t length) { given({"SET k " + std::string(length, 'x')}); }
    const Dict<Key>& keys() const { return sim.databases[0].keys; }

    // The value's block and its spare room.
    std::pair<int, int> sds()
    {
        const Arguments fields = wordsOf(run(sim, "DEBUG SDSLEN k").text);
        return {std::stoi(fields.back()), std::stoi(fields[5].substr(fields[5].find(':') + 1))};
    }

    std::uint64_t freedByDelete()
    {
        const std::uint64_t before = sim.usedMemory();
        given({"DEL k"});
        return before - sim.usedMemory();
    }
};

TEST_F(Layout, MemoryUsageOverstatesSharedIntegersAndLeavesOutTheTtl)
{
    const std::vector<std::tuple<std::string, std::string, int, unsigned>> cases{
        {"5", "int", 48, 32},
        {"10000", "int", 48, 48},
        {"hello", "embstr", 64, 64},
        {"hello EX 9", "embstr", 64, 88},
        {std::string(44, 'x'), "embstr", 96, 96},
        {std::string(45, 'x'), "raw", 104, 104},
        {std::string(1024, 'x'), "raw", 1328, 1328}};
    for (const auto& [value, encoding, usage, freed] : cases) {
        given({"SET k " + value});
        EXPECT_EQ(run(sim, "OBJECT ENCODING k").text, encoding);
        EXPECT_EQ(number("MEMORY USAGE k"), usage);
        EXPECT_EQ(freedByDelete(), freed);
    }
}

TEST_F(Layout, IntegersAreSharedUnlessALimitAndAnLruOrLfuPolicyAreBothSet)
{
    given({"CONFIG SET maxmemory-policy allkeys-lru", "SET a 9999", "CONFIG SET maxmemory 1mb", "SET b 9999"});
    EXPECT_EQ(number("OBJECT REFCOUNT a"), INT32_MAX);
    EXPECT_EQ(number("OBJECT REFCOUNT b"), 1);
}

TEST_F(Layout, AnAppendUsesSpareRoomAndThenDoubles)
{
    given({"SET k hello", "APPEND k !"});
    EXPECT_EQ(sds(), std::pair(16, 6));
    setLength(100);
    EXPECT_EQ(sds(), std::pair(112, 8));
    given({"APPEND k 12345678"});
    EXPECT_EQ(sds(), std::pair(112, 0));
    given({"APPEND k 9"});
    EXPECT_EQ(sds(), std::pair(224, 111));
}

TEST_F(Layout, SpareRoomIsCappedByTheHeaderAndTrimmedFromBigArguments)
{
    const std::vector<std::tuple<std::size_t, int, int>> cases{{253, 320, 2},       {32'767, 40'960, 8187},
                                                               {32'768, 40'960, 0}, {38'000, 40'960, 2954},
                                                               {65'530, 81'920, 5}, {1 << 20, 1'310'720, 0}};
    for (const auto& [length, block, spare] : cases) {
        setLength(length);
        EXPECT_EQ(sds(), std::pair(block, spare)) << length;
    }
    given({"DEL k", "SETRANGE k 65529 x"});
    EXPECT_EQ(sds(), std::pair(65'536, 0));
}

TEST_F(Layout, TheFifthKeyStartsARehashThatTheCronFinishes)
{
    given({"MSET a 1 b 1 c 1 d 1", "SET a 2"});
    EXPECT_EQ(keys().totalBuckets(), 4U);
    given({"SET e 1"});
    EXPECT_EQ(keys().totalBuckets(), 4U + 8U);
    given({"SIM TICK"});
    EXPECT_EQ(keys().totalBuckets(), 8U);
}

TEST_F(Layout, ATableShrinksOnceUnderATenthFull)
{
    given({"DEBUG POPULATE 1024"});
    for (int index = 103; index < 1024; ++index)
        given({"DEL key:" + std::to_string(index)});
    given({"SIM ADVANCE 1s"});
    EXPECT_EQ(keys().totalBuckets(), 1024U);
    given({"DEL key:0", "SIM ADVANCE 1s"});
    EXPECT_EQ(keys().totalBuckets(), 128U);
    given({"FLUSHALL"});
    EXPECT_EQ(sim.usedMemory(), 0U);
}

TEST_F(Layout, GrowthIsPutOffIfTheNewArrayWouldCrossMaxmemory)
{
    given({"DEBUG POPULATE 65536"});
    given({"CONFIG SET maxmemory-policy allkeys-lru maxmemory " + std::to_string(sim.usedMemory() + 300'000)});
    EXPECT_EQ(watch("SET one more").all<step::GrowthPutOff>().size(), 1U);
    EXPECT_EQ(keys().totalBuckets(), 65'536U);
    EXPECT_EQ(number("DBSIZE"), 65'537);
}

TEST_F(Layout, MemoryStatsAndInfoDivideUsedMemoryAsRedisDoes)
{
    given({"SIM FILL 100000 SIZE 11 TTL 1d", "SIM ADVANCE 10s"});
    EXPECT_NE(reply("MEMORY STATS").find("5048576, \"overhead.hashtable.expires\", 3448576"), std::string::npos);
    EXPECT_EQ(info("used_memory_overhead"), 5'048'576 + 3'448'576);
    EXPECT_EQ(info("used_memory_dataset") + info("used_memory_overhead"), info("used_memory"));
}

} // namespace
} // namespace keyglass::test
