#include "tests/collections/fixture.h"
#include "tests/conformance/support/comparison.h"

namespace keyglass::test {
namespace {

using ThreadLogging = Console;

TEST_F(ThreadLogging, DelHoldsUpTheNextCommandAndUnlinkDoesNot)
{
    repeat(2, "SIM BUILD", "k", 0, " HASH 100000");
    server.call("UNLINK k0");
    const Span unlink = sim.threads.main.back();
    server.call("DEL k1");
    const Span del = sim.threads.main.back();
    server.wait(1);
    server.call("PING");

    EXPECT_EQ(del.command, "del");
    EXPECT_EQ(del.key.text(), "k1");
    EXPECT_EQ(del.elements, 100'000);
    EXPECT_GT(del.duration, 1000 * unlink.duration);
    EXPECT_EQ(sim.threads.main.back().wait, unlink.duration + del.duration - cost::millisecond);
    EXPECT_EQ(sim.threads.blockingDeletions.back().blocked, del.duration);
    EXPECT_EQ(sim.threads.backgroundDeletions.back().blocked, unlink.duration);
    EXPECT_EQ(sim.threads.backgroundDeletions.back().blockedIfInline, del.duration);
}

TEST_F(ThreadLogging, UnlinkOfABigStringBlocksForMilliseconds)
{
    server.call("SETRANGE s 50000000 x");
    server.call("UNLINK s");
    const Deletion& deletion = sim.threads.blockingDeletions.back();
    EXPECT_TRUE(deletion.byUnlink);
    EXPECT_EQ(deletion.effort, 1);
    // Measured: 3.7 to 6.5 ms.
    EXPECT_GT(deletion.blocked, 3 * cost::millisecond);
    EXPECT_LT(deletion.blocked, 7 * cost::millisecond);
}

TEST_F(ThreadLogging, BackgroundJobsQueueUpBehindEachOther)
{
    repeat(2, "SIM BUILD", "k", 0, " HASH 600");
    server.call("UNLINK k0 k1");
    EXPECT_EQ(sim.threads.background[1].wait, sim.threads.background[0].duration);
    EXPECT_EQ(sim.threads.background[1].key.text(), "k1");
}

TEST_F(ThreadLogging, ExpiryAndEvictionLeaveSlicesOnlyWhenTheyRemoveKeys)
{
    repeat(10, "SET", "k", 0, " v PX 500");
    server.wait(400);
    EXPECT_EQ(sim.threads.main.back().kind, Span::Kind::Command);
    server.wait(400);
    EXPECT_EQ(sim.threads.main.back().kind, Span::Kind::Expiry);
    EXPECT_EQ(sim.threads.main.back().elements, 10);

    server.call("CONFIG SET maxmemory-policy allkeys-lru maxmemory 2kb");
    server.call("SIM BUILD big HASH 10000");
    server.call("PING");
    const Span& slice = sim.threads.main[sim.threads.main.size() - 2];
    EXPECT_EQ(slice.kind, Span::Kind::Eviction);
    EXPECT_GT(slice.duration, 100 * sim.threads.main.back().duration);
}

TEST_F(ThreadLogging, OnlyTheLatestSpansAreKept)
{
    repeat(1000, "GET");
    ASSERT_EQ(sim.threads.main.size(), 128);
    EXPECT_EQ(sim.threads.main[0].key.text(), "872");
    EXPECT_EQ(sim.threads.main[127].key.text(), "999");
}

// "microseconds type count", from the server's own timing of DEL: the median of five.
std::vector<std::string> measureDeletions()
{
    RealServer real;
    std::vector<std::string> lines;
    for (const std::string type : {"HASH", "LIST", "SET", "ZSET"}) {
        for (std::size_t count = 1000; count <= 1'000'000; count *= 10) {
            std::array<std::int64_t, 5> times{};
            for (std::int64_t& time : times) {
                real.repeat(count, [&](std::size_t index) { return insertion(type, index); });
                real.call("CONFIG RESETSTAT");
                real.call("DEL k");
                const std::string stats = infoField(real.call("INFO commandstats"), "cmdstat_del");
                time = std::stoll(stats.substr(stats.find("usec=") + 5));
            }
            std::ranges::sort(times);
            lines.push_back(std::to_string(times[2]) + ' ' + type + ' ' + std::to_string(count));
        }
    }
    return lines;
}

TEST_F(ThreadLogging, EstimatedDelTimesAreWithinAFactorOfThreeOfMeasuredOnes)
{
    const std::vector<std::string> lines =
        recordedLines(recordedPath(RECORDED_DIR, sim.profile(), "deletions"), measureDeletions);
    ASSERT_EQ(lines.size(), 16);
    for (const std::string& line : lines) {
        server.call("SIM BUILD k" + line.substr(line.find(' ')));
        server.call("DEL k");
        // The server counts in whole microseconds.
        const double measured = std::max(std::stod(line), 1.0) * cost::microsecond;
        const double ratio = static_cast<double>(sim.threads.main.back().duration) / measured;
        EXPECT_GT(ratio, 1.0 / 3) << line;
        EXPECT_LT(ratio, 3) << line;
    }
}

} // namespace
} // namespace keyglass::test
