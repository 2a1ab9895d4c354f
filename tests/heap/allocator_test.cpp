#include "engine/heap/pageallocator.h"
#include "engine/heap/slablist.h"
#include "engine/store/footprint.h"
#include "engine/store/keyspace.h"
#include "engine/store/owners.h"
#include "tests/engine/sandbox.h"

namespace keyglass::test {
namespace {

using Allocation = Sandbox;
using Cause = step::PagesReturned::Cause;

TEST_F(Allocation, TheLayersOfOneKeyAreExact)
{
    given({"SET name hello"});
    const Footprint memory = footprintOf(sim);
    EXPECT_EQ(memory.payload, 9U);
    // Four buckets, an entry, the name's header and terminator, and the same with a robj for the value.
    EXPECT_EQ(memory.headers, 32U + 24 + 2 + 20);
    EXPECT_EQ(memory.rounding, 2U + 7);
    EXPECT_EQ(memory.used(), sim.usedMemory());
    EXPECT_EQ(memory.rss(), (1 + 3 + 1) * sizeclass::pageBytes);
}

TEST_F(Allocation, SpareRoomThatIsWrittenToIsNoLongerRounding)
{
    given({"SET k " + std::string(100, 'v')});
    const Footprint before = footprintOf(sim);
    given({"APPEND k 12345678"});
    EXPECT_EQ(footprintOf(sim).rounding, before.rounding - 8);
    EXPECT_EQ(footprintOf(sim).headers, before.headers);
}

TEST_F(Allocation, DirtyPagesAreReusedBeforeRssGrows)
{
    given({"SIM FILL 2000 SIZE 1000", "SIM DROP 100%"});
    const Footprint emptied = footprintOf(sim);
    EXPECT_GT(emptied.dirty, 2'000'000U);
    given({"SIM FILL 1500 PREFIX other SIZE 1000"});
    EXPECT_EQ(footprintOf(sim).rss(), emptied.rss());
}

TEST_F(Allocation, HalfOfTheDirtyPagesAreGoneAfterFiveSecondsAndAllAfterTen)
{
    given({"SETRANGE k 4000000 x", "DEL k", "SIM TICK"});
    const auto dirty = static_cast<double>(sim.heap.dirtyBytes());
    given({"SIM ADVANCE 1s"});
    EXPECT_NEAR(static_cast<double>(sim.heap.dirtyBytes()), dirty * 0.99144, 4096);
    given({"SIM ADVANCE 4s"});
    EXPECT_NEAR(static_cast<double>(sim.heap.dirtyBytes()), dirty / 2, 4096);
    const auto returned = watch("SIM ADVANCE 5s").all<step::PagesReturned>();
    ASSERT_EQ(returned.size(), 1U);
    EXPECT_EQ(returned[0].cause, Cause::DecayEnded);
    EXPECT_EQ(static_cast<double>(returned[0].bytes), dirty);
    EXPECT_FALSE(sim.heap.isDecaying());
}

TEST_F(Allocation, AnOversizeBlockGoesBackAtOnce)
{
    given({"SETRANGE k 9000000 x"});
    const std::uint64_t rss = footprintOf(sim).rss();
    given({"DEL k"});
    EXPECT_EQ(footprintOf(sim).rss(), rss - (10U << 20));
}

TEST_F(Allocation, ASlabThatCompletesAnOversizeRunTakesItBackToTheKernel)
{
    given({"DEBUG POPULATE 200000 key 200"});
    std::vector<step::PagesReturned> returned;
    for (int key = 20'000; key < 200'000 && returned.empty(); ++key)
        returned = watch("DEL key:" + std::to_string(key)).all<step::PagesReturned>();
    ASSERT_EQ(returned.size(), 1U);
    EXPECT_EQ(returned[0].cause, Cause::Oversize);
    EXPECT_GE(returned[0].bytes, 8U << 20);
}

TEST_F(Allocation, OnlyASynchronousFlushPurges)
{
    given({"SIM FILL 5000", "FLUSHALL ASYNC", "SIM ADVANCE 100ms"});
    EXPECT_GT(sim.heap.dirtyBytes(), 500'000U);
    given({"FLUSHDB SYNC"});
    EXPECT_EQ(sim.heap.dirtyBytes(), 0U);
}

TEST_F(Allocation, AFlushTellsOfItsPurgeUnlessThatIsSlight)
{
    given({"SIM FILL 5000"});
    const auto returns = watch("FLUSHALL").all<step::PagesReturned>();
    ASSERT_EQ(returns.size(), 1U);
    EXPECT_EQ(returns[0].cause, step::PagesReturned::Cause::Flush);
    EXPECT_GT(returns[0].bytes, 500'000U);
    given({"SET a hello"});
    EXPECT_TRUE(watch("FLUSHALL").all<step::PagesReturned>().empty());
}

TEST_F(Allocation, DeletingAFewKeysTellsNothingOfSlabsOrPages)
{
    given({"SET a hello", "SET b 12345"});
    EXPECT_TRUE(watch("DEL a b").all<step::SlabReleased>().empty());
    EXPECT_TRUE(watch("SIM ADVANCE 1m").steps.empty());
}

TEST_F(Allocation, TheLastBlockToLeaveOneOfSeveralSlabsReleasesIt)
{
    given({"SIM FILL 8 SIZE 1000", "DEL key:0 key:1 key:2"});
    const auto released = watch("DEL key:3").all<step::SlabReleased>();
    ASSERT_EQ(released.size(), 1U);
    EXPECT_EQ(sizeclass::bytes(released[0].sizeClass), 1024U);
}

TEST_F(Allocation, TheAllocatorChangesOnlyWhileNothingIsAllocated)
{
    given({"SET k v"});
    EXPECT_TRUE(fails("CONFIG SET sim-allocator jemalloc-stock", "FLUSHALL first"));
    given({"FLUSHALL", "CONFIG SET sim-allocator jemalloc-stock"});
    std::vector<std::uint64_t> ladder;
    for (int rung = sim.heap.classFor(1); ladder.size() < 6; rung = sim.heap.classAfter(rung))
        ladder.push_back(sizeclass::bytes(rung));
    EXPECT_EQ(ladder, (std::vector<std::uint64_t>{8, 16, 32, 48, 64, 80}));
    for (const step::Allocated& allocated : watch("SET k v EX 9").all<step::Allocated>())
        EXPECT_NE(allocated.given, 24U);
    EXPECT_EQ(keyBytes(sim, sim.databases[0], 0), 32U + 8 + 32 + 32);
}

TEST_F(Allocation, AClassListsItsSlabsInAddressOrderAPageAtATime)
{
    given({"SIM FILL 40 SIZE 1000", "DEL key:4 key:5 key:6 key:7 key:9", "SETRANGE big 20000 x"});
    const int sizeClass = sim.heap.classFor(1024);
    const Heap::ClassTotals totals = sim.heap.totalsOf(sizeClass);
    EXPECT_EQ(std::tuple(totals.slabs, totals.usedRegions, totals.regions), std::tuple(9U, 35U, 36U));
    const std::vector<SlabId> all = slabsOf(sim.heap, sizeClass, 0, 100);
    ASSERT_EQ(all.size(), 9U);
    EXPECT_TRUE(std::ranges::is_sorted(all, {}, [&](SlabId id) { return sim.heap.slabs()[id].pages.first; }));
    EXPECT_EQ(slabsOf(sim.heap, sizeClass, 7, 5), std::vector(all.begin() + 7, all.end()));
    EXPECT_EQ(positionInClass(sim.heap, all[5]), 5U);
    EXPECT_EQ(slabOnPage(sim.heap, sim.heap.slabs()[all[3]].pages.first), all[3]);
    EXPECT_EQ(sizeclass::bytes(classesInUse(sim.heap).back().sizeClass), 20'480U);
}

TEST_F(Allocation, EveryBlockHasItsOwnerAndRole)
{
    given({"SELECT 3", "SET s " + std::string(50, 'v') + " EX 100", "SIM BUILD h HASH 600", "SIM BUILD z ZSET 200",
           "SIM BUILD l LIST 3000", "SADD i 1"});
    std::map<BlockRole, int> counts;
    for (const BlockId block : sim.heap.liveBlocks()) {
        const BlockOwner owner = ownerOf(sim, block);
        ++counts[owner.role];
        EXPECT_EQ(owner.database, 3);
        if (owner.role == BlockRole::ElementValue) {
            EXPECT_EQ(owner.key, findKey(sim, 3, "h"));
        }
    }
    EXPECT_EQ(counts[BlockRole::Loose], 0);
    EXPECT_EQ(counts[BlockRole::Name], 5);
    EXPECT_EQ(counts[BlockRole::TtlEntry], 1);
    EXPECT_EQ(counts[BlockRole::Intset], 1);
    EXPECT_EQ(counts[BlockRole::ElementName], 800);
    EXPECT_EQ(counts[BlockRole::ElementValue], 600);
    EXPECT_EQ(counts[BlockRole::Node], 200 + counts[BlockRole::Listpack]);
}

} // namespace
} // namespace keyglass::test
