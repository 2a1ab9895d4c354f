#pragma once

#include "engine/base/pool.h"
#include "engine/heap/allocator.h"
#include "engine/heap/block.h"

#include <span>

namespace keyglass {

class Decay;
class PageAllocator;
class SharedPages;

// jemalloc's bookkeeping without the memory: which blocks exist, how big they are and where they lie.
class Heap {
public:
    static constexpr std::size_t slabLimit = (std::size_t{1} << 23) - 1;

    struct ClassTotals {
        int sizeClass = 0;
        // For a large class, all three count its extents.
        std::uint64_t slabs = 0;
        std::uint64_t usedRegions = 0;
        std::uint64_t regions = 0;
        // Where the next block goes, if it has room. There may be none.
        SlabId current = noSlab;
    };

    // Running counts, from which an input's effect can be told afterwards.
    struct Activity {
        std::uint64_t allocationsAndFrees = 0;
        // Shared slabs that emptied while their class had others, and the class of the last one.
        std::uint64_t drainedSlabs = 0;
        int drainedClass = 0;
        // Freed runs so long that they went straight back to the kernel.
        std::uint64_t oversizeBytes = 0;
    };

    explicit Heap(Allocator allocator = Allocator::Bundled);

    Allocator allocator() const { return m_allocator; }
    // Only while no block is allocated.
    void setAllocator(Allocator allocator) { m_allocator = allocator; }
    // The class that serves a request. The classes that exist are classFor(1) and each one's classAfter.
    int classFor(std::uint64_t request) const;
    int classAfter(int sizeClass) const { return classFor(sizeclass::bytes(sizeClass) + 1); }
    std::uint64_t roundUp(std::uint64_t request) const { return sizeclass::bytes(classFor(request)); }

    BlockId allocate(std::uint64_t request);
    // Stays put within a size class, otherwise moves.
    BlockId reallocate(BlockId block, std::uint64_t request);
    // Returns the bytes given back. Freeing noBlock does nothing.
    std::uint64_t free(BlockId block);
    // jemalloc's advice to the defragmenter: true if the block's slab is among the emptier ones of its class.
    bool isWorthMoving(BlockId block) const;
    // Allocates a like block, then frees this one.
    BlockId move(BlockId block);

    // Both are 0 for noBlock.
    std::uint64_t sizeOf(BlockId block) const;
    std::uint64_t requestOf(BlockId block) const;
    std::uint64_t addressOf(BlockId block) const;
    static std::uint64_t addressOfPage(std::uint32_t page);

    // Each total contains the one before: what was asked for, its size classes, and all pages of live slabs.
    std::uint64_t requestedBytes() const { return m_allocatedBytes - m_slackBytes; }
    std::uint64_t allocatedBytes() const { return m_allocatedBytes; }
    std::uint64_t activeBytes() const { return m_activeBytes; }
    // Pages of released slabs that the kernel has not been given back yet.
    std::uint64_t dirtyBytes() const;
    // An estimate of jemalloc's own records, which never shrink.
    std::uint64_t metadataBytes() const;
    // Roughly what this takes in the memory of the machine that runs it.
    std::uint64_t hostBytes() const;

    const Pool<Slab>& slabs() const { return m_slabs; }
    ClassTotals totalsOf(int sizeClass) const;
    const PageAllocator& pages() const { return *m_pages; }
    const Decay& decay() const { return *m_decay; }
    const Activity& activity() const { return m_activity; }
    // In handle order.
    std::vector<BlockId> liveBlocks() const;

    // Both give dirty pages back to the kernel and return their bytes: those due by this time, or all.
    std::uint64_t decayUntil(std::int64_t milliseconds);
    std::uint64_t purge();
    // False once decayUntil has nothing left to do.
    bool isDecaying() const;

    // From a fork until the child ends, the first write to each page copies it.
    void fork();
    void endFork();
    bool isForked() const { return m_forked; }
    // Empty unless forked.
    const SharedPages& sharedPages() const { return *m_shared; }
    // The child lets go of pages whose contents it has saved.
    void dismiss(std::span<const PageRun> runs);

    // Tells of a write into part of a block, or of noBlock, which does nothing. Allocating implies one.
    void touch(BlockId block, Write write, std::uint64_t offset = 0, std::uint64_t length = 1)
    {
        if (m_forked) [[unlikely]]
            copyOnWrite(block, write, offset, length);
    }

private:
    struct Bin {
        SlabId current = noSlab;
        std::uint64_t usedRegions = 0;
        CowVector<SlabId> partlyUsed; // a binary heap, lowest address on top
    };

    void setSlack(Slab& slab, std::uint32_t region, std::uint64_t slack);
    SlabId createSlab(int sizeClass);
    void releaseSlab(SlabId slab);
    SlabId claimRegion(int sizeClass);
    void offerSlab(Bin& bin, SlabId slab);
    void enqueue(Bin& bin, SlabId slab);
    void dequeue(Bin& bin, SlabId slab);
    void settle(Bin& bin, std::size_t position, SlabId slab);
    bool isLower(SlabId slab, SlabId other) const;

    PageRun takePages(int sizeClass);
    void releasePages(PageRun run);
    std::uint64_t purgeDownTo(std::uint64_t pages);
    void copyOnWrite(BlockId block, Write write, std::uint64_t offset, std::uint64_t length);

    Pool<Slab> m_slabs;
    std::array<Bin, sizeclass::smallCount> m_bins;
    std::array<std::uint32_t, sizeclass::count> m_slabCounts{};
    Cow<PageAllocator> m_pages;
    Cow<Decay> m_decay;
    Cow<SharedPages> m_shared;
    Activity m_activity;
    std::uint64_t m_allocatedBytes = 0;
    std::uint64_t m_slackBytes = 0;
    std::uint64_t m_activeBytes = 0;
    std::uint64_t m_peakActiveBytes = 0;
    std::uint64_t m_slackHostBytes = 0;
    Allocator m_allocator;
    bool m_forked = false;
};

} // namespace keyglass
