#include "engine/heap/sharedpages.h"
#include "engine/store/footprint.h"
#include "engine/store/forkstate.h"
#include "engine/store/keyspace.h"
#include "tests/engine/sandbox.h"
#include "tests/engine/support/statechecks.h"

namespace keyglass::test {
namespace {

class Fork : public Sandbox {
protected:
    Fork() { given({"DEBUG POPULATE 10000 key 1000", "CONFIG SET rdb-key-save-delay 930"}); }
};

TEST_F(Fork, TheFirstWriteToAPageCopiesItOnceAndReadsCopyNothing)
{
    given({"BGSAVE", "SIM ADVANCE 2s", "GET key:1", "STRLEN key:9000"});
    EXPECT_EQ(info("current_cow_size"), 0);
    const std::int64_t rss = info("used_memory_rss");
    const auto copies = watch("SETRANGE key:0 0 y").all<step::PageCopied>();
    ASSERT_EQ(copies.size(), 2U);
    EXPECT_EQ(copies[0].write, Write::Header);
    EXPECT_EQ(copies[1].write, Write::Contents);
    EXPECT_EQ(copies[1].block, sim.databases[0].keys[findKey(sim, 0, "key:0")].value.body);
    EXPECT_EQ(sim.heap.sharedPages().stateOf(copies[0].firstPage), PageState::Copied);
    EXPECT_TRUE(watch("SETRANGE key:1 0 y").all<step::PageCopied>().empty());
    EXPECT_EQ(info("current_cow_size"), 2 * 4096);
    EXPECT_EQ(info("used_memory_rss"), rss);
}

TEST_F(Fork, AnOverwriteCopiesThePagesOfTheEntryAndOfBothValues)
{
    given({"BGSAVE"});
    std::vector<Write> writes;
    for (const step::PageCopied& copy : watch("SET key:5 v").all<step::PageCopied>())
        writes.push_back(copy.write);
    EXPECT_EQ(writes, (std::vector{Write::NewBlock, Write::Link, Write::Header}));
}

TEST_F(Fork, TheChildLivesAsLongAsItsKeysTakeAndThenGivesEverythingBack)
{
    const auto forked = watch("BGSAVE").all<step::Forked>();
    ASSERT_EQ(forked.size(), 1U);
    EXPECT_NEAR(static_cast<double>(forked[0].duration), 10'000, 50);
    EXPECT_EQ(sim.threads.main[sim.threads.main.size() - 2].duration, forked[0].pause);
    given({"SIM FILL 1000 SIZE 1000", "SIM ADVANCE 5s"});
    EXPECT_NEAR(static_cast<double>(info("current_save_keys_processed")), 5000, 25);
    const std::int64_t copied = info("current_cow_size");

    EXPECT_EQ(watch("SIM ADVANCE 1000d").all<step::ChildEnded>().size(), 1U);
    EXPECT_EQ(info("rdb_last_cow_size"), copied);
    EXPECT_EQ(info("current_cow_size"), 0);
    EXPECT_EQ(number("LASTSAVE"), defaultStartTime / 1000 + 10);
}

TEST_F(Fork, PagesThatTheParentGivesBackStayWithTheChild)
{
    given({"BGSAVE"});
    const std::uint64_t total = footprintOf(sim).total();
    given({"FLUSHDB"});
    EXPECT_LT(footprintOf(sim).rss(), total / 10);
    EXPECT_EQ(footprintOf(sim).total(), total);
}

TEST_F(Fork, TheChildLetsGoOfBigValuesAsItSavesThem)
{
    given({"FLUSHALL", "SIM FILL 1000 SIZE 16000", "CONFIG SET rdb-key-save-delay 9930", "BGSAVE", "SIM ADVANCE 5s"});
    const std::vector<SharedPages::Cell> cells = sim.heap.sharedPages().cells(100);
    EXPECT_LE(cells.size(), 100U);
    std::uint64_t dismissed = 0;
    for (const SharedPages::Cell& cell : cells)
        dismissed += cell.tally[PageState::Dismissed];
    EXPECT_NEAR(static_cast<double>(dismissed), 2000, 20);
    given({"SIM FILL 1000 SIZE 16000"});
    EXPECT_NEAR(static_cast<double>(info("current_cow_size")), 8.2e6, 2e5);
}

TEST_F(Fork, TheKeyspaceNeitherShrinksNorRehashesUntilTheChildEnds)
{
    given({"BGSAVE", "SIM DROP 99%", "SIM ADVANCE 9s"});
    EXPECT_EQ(sim.databases[0].keys.totalBuckets(), 16'384U);
    given({"SIM ADVANCE 2s"});
    EXPECT_EQ(sim.databases[0].keys.totalBuckets(), 128U);
}

TEST_F(Fork, CopiesThatPassTheMachinesMemoryKillTheServer)
{
    EXPECT_TRUE(fails("CONFIG SET sim-machine-memory 1mb", "would already need"));
    given(
        {"CONFIG SET sim-machine-memory 16mb", "SIM TRAFFIC 20000 UNIFORM KEYS 10000 WRITES 100% SIZE 1000", "BGSAVE"});
    const Recorder recorder = watch("SIM TRAFFIC 9000 UNIFORM KEYS 10000 WRITES 100% SIZE 1000");
    const auto kills = recorder.all<step::OomKilled>();
    ASSERT_EQ(kills.size(), 1U);
    EXPECT_FALSE(kills[0].childOnly);
    EXPECT_NEAR(static_cast<double>(kills[0].rss + kills[0].copiedBytes), 16 << 20, 20'000);

    const std::uint64_t data = dataFingerprint(sim);
    for (const char* line : {"PING", "FLUSHALL", "CONFIG SET sim-machine-memory 0", "SIM FILL 5", "nonsense"})
        EXPECT_TRUE(fails(line, "OOM killer"));
    given({"HELP", "SIM ADVANCE 1d", "SIM TICK"});
    EXPECT_TRUE(sim.fork->child.has_value());
    EXPECT_EQ(dataFingerprint(sim), data);
    given({"SIM RESET", "SET k v"});
}

TEST_F(Fork, TheKernelKillsTheChildIfThatIsTheBiggerProcess)
{
    given({"CONFIG SET sim-machine-memory 16mb", "BGSAVE", "FLUSHDB", "SIM FILL 8000 SIZE 1000"});
    EXPECT_TRUE(sim.fork->lastKill.value().childOnly);
    EXPECT_EQ(infoField(run(sim, "INFO"), "rdb_last_bgsave_status"), "err");
    EXPECT_EQ(number("DBSIZE"), 8000);
}

TEST_F(Fork, DataAloneCanBringTheKillerToo)
{
    given({"CONFIG SET sim-machine-memory 16mb"});
    EXPECT_TRUE(fails("DEBUG POPULATE 1000000 more 1000", "OOM killer"));
    EXPECT_LT(sim.keyCount(), 16'000U);
}

} // namespace
} // namespace keyglass::test
