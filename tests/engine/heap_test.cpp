#include "engine/base/random.h"
#include "engine/heap/heap.h"

#include <gtest/gtest.h>

namespace keyglass {
namespace {

TEST(SizeClasses, StepByEightUpTo64AndThenFourTimesPerDoubling)
{
    const std::vector<std::pair<std::uint64_t, std::uint64_t>> classes{
        {1, 8},     {21, 24},     {33, 40},         {49, 56},         {65, 80},         {104, 112},
        {257, 320}, {1030, 1280}, {14'336, 14'336}, {14'337, 16'384}, {32'769, 40'960}, {10'485'770, 12'582'912}};
    for (const auto& [request, given] : classes)
        EXPECT_EQ(sizeclass::roundUp(request), given) << request;
    EXPECT_EQ(sizeclass::bytes(sizeclass::smallCount - 1), 14'336U);
}

TEST(SizeClasses, ASlabIsTheFewestPagesThatItsClassDivides)
{
    const std::vector<std::pair<std::uint64_t, int>> regions{{8, 512},  {24, 512},   {48, 256},
                                                             {4096, 1}, {10'240, 2}, {3584, 8}};
    for (const auto& [size, count] : regions)
        EXPECT_EQ(sizeclass::regionsPerSlab(sizeclass::indexFor(size)), count) << size;
}

TEST(Heap, OneSurvivorPinsItsSlab)
{
    Heap heap;
    std::vector<BlockId> blocks(1024);
    std::ranges::generate(blocks, [&] { return heap.allocate(24); });
    for (std::size_t index = 1; index < blocks.size(); ++index)
        heap.free(blocks[index]);
    EXPECT_EQ(heap.allocatedBytes(), 24U);
    EXPECT_EQ(heap.activeBytes(), 3 * sizeclass::pageBytes);
    heap.free(blocks[0]);
    EXPECT_EQ(heap.activeBytes(), 0U);
}

TEST(Heap, TheLowestHoleIsFilledFirst)
{
    Heap heap;
    std::vector<BlockId> blocks(16);
    std::ranges::generate(blocks, [&] { return heap.allocate(1024); });
    for (const std::size_t index : {9U, 2U, 13U, 5U})
        heap.free(blocks[index]);
    for (const std::size_t index : {2U, 5U, 9U, 13U})
        EXPECT_EQ(heap.allocate(1024), blocks[index]);
}

TEST(Heap, ReallocationMovesOnlyBetweenClasses)
{
    Heap heap;
    const BlockId block = heap.allocate(100);
    EXPECT_EQ(heap.reallocate(block, 112), block);
    EXPECT_EQ(heap.sizeOf(heap.reallocate(block, 113)), 128U);
    EXPECT_EQ(heap.allocatedBytes(), 128U);
}

TEST(Heap, LiveBlocksNeverOverlapAndFreeingAllLeavesNothing)
{
    Random random(1);
    Heap heap;
    std::vector<BlockId> blocks;
    for (int step = 0; step < 40'000; ++step) {
        if (blocks.empty() || random.below(100) < (step % 10'000 < 6000 ? 70U : 30U)) {
            blocks.push_back(heap.allocate(random.below(std::uint64_t{8} << random.below(14))));
        } else {
            std::swap(blocks[random.below(blocks.size())], blocks.back());
            heap.free(blocks.back());
            blocks.pop_back();
        }
    }
    std::ranges::sort(blocks);
    ASSERT_EQ(heap.liveBlocks(), blocks);
    std::ranges::sort(blocks, {}, [&](BlockId block) { return heap.addressOf(block); });
    for (std::size_t index = 1; index < blocks.size(); ++index)
        ASSERT_LE(heap.addressOf(blocks[index - 1]) + heap.sizeOf(blocks[index - 1]), heap.addressOf(blocks[index]));
    for (const BlockId block : blocks)
        heap.free(block);
    EXPECT_EQ(heap.allocatedBytes(), 0U);
    EXPECT_EQ(heap.activeBytes(), 0U);
}

} // namespace
} // namespace keyglass
