#include "tests/conformance/support/comparison.h"

#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

std::string tenByteName(std::size_t index)
{
    return "key:" + std::to_string(100'000 + index);
}

void runStream(Server& server, Mix mix, std::size_t count)
{
    CommandGenerator generator(3, mix);
    std::vector<Arguments> commands(count);
    std::ranges::generate(commands, [&] { return generator.next().arguments; });
    server.send(commands);
}

// Each stage builds on the one before.
std::vector<std::string> growthByStage(Server& server)
{
    std::vector<std::string> lines;
    std::int64_t before = server.settledMemory();
    const auto finish = [&](const std::string& stage) {
        const std::int64_t after = server.settledMemory();
        lines.push_back(stage + ": " + std::to_string(after - std::exchange(before, after)));
    };
    server.repeat(100'000, [](std::size_t index) { return "SET " + tenByteName(index) + ' ' + std::string(20, 'v'); });
    finish("100,000 keys with 10-byte names and 20-byte values");
    server.repeat(100'000, [](std::size_t index) { return "EXPIRE " + tenByteName(index) + " 100000"; });
    finish("a TTL on each");
    server.repeat(3000,
                  [](std::size_t index) { return "APPEND " + tenByteName(index) + ' ' + std::string(index, 'a'); });
    finish("appending 0 to 2,999 bytes");
    server.call("DEBUG SET-ACTIVE-EXPIRE 0");
    server.repeat(86'000, [](std::size_t index) { return "DEL " + tenByteName(index); });
    finish("deleting all but 14,000, too many to shrink");
    server.call("FLUSHALL");
    server.call("DEBUG POPULATE 1024 key 100");
    server.repeat(922, [](std::size_t index) { return "UNLINK key:" + std::to_string(index); });
    finish("flushing, populating 1,024 and deleting all but 102, which shrinks");
    server.call("SELECT 5");
    server.call("MSET a 1 b 10000 c 3 d 4");
    server.call("RENAME a e");
    finish("renaming in a full table, which grows it");
    server.call("SELECT 6");
    runStream(server, Mix::Keys, 3000);
    // Whether a table grew depends on how far it had rehashed, so both are grown to a known size.
    server.repeat(200, [](std::size_t index) { return "SETEX " + tenByteName(index) + " 100000 v"; });
    finish("3,000 random commands and 200 more keys");
    return lines;
}

TEST(Growth, UsedMemoryGrowsToTheByteAsOnALiveServer)
{
    if (!RealServer::isAvailable())
        GTEST_SKIP() << RealServer::absence;
    RealServer real;
    ModelServer model;
    EXPECT_EQ(growthByStage(model), growthByStage(real));
}

TEST(Growth, UsedMemoryGrowsToTheByteAsOnTheRecordedServer)
{
    const auto recorded = recordedLines(RECORDED_DIR "growth.txt", [] {
        RealServer real;
        return growthByStage(real);
    });
    ModelServer model;
    EXPECT_EQ(growthByStage(model), recorded);
}

} // namespace
} // namespace keyglass::test
