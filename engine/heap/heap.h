#pragma once

#include "engine/base/pool.h"
#include "engine/heap/pageallocator.h"
#include "engine/heap/sizeclass.h"

#include <array>
#include <cstdint>
#include <vector>

namespace keyglass {

// One allocation: its slab's handle in the high 23 bits, its region in the low 9.
enum class BlockId : std::uint32_t {};
constexpr BlockId noBlock{UINT32_MAX};

// A run of pages cut into equal regions. A large allocation is a slab of one region.
struct Slab {
    std::array<std::uint64_t, 8> usedRegions{};
    std::uint32_t firstPage = 0;
    std::uint32_t queuePosition = 0;
    std::uint16_t used = 0;
    std::uint16_t regions = 0; // 0 in a vacant slot
    std::uint8_t sizeClass = 0;
};

// jemalloc's bookkeeping without the memory: which blocks exist, how big they are and where they lie.
class Heap {
public:
    static constexpr std::size_t slabLimit = (std::size_t{1} << 23) - 1;

    BlockId allocate(std::uint64_t request);
    // Stays put within a size class, otherwise moves.
    BlockId reallocate(BlockId block, std::uint64_t request);
    // Returns the bytes given back. Freeing noBlock does nothing.
    std::uint64_t free(BlockId block);

    // 0 for noBlock.
    std::uint64_t sizeOf(BlockId block) const;
    std::uint64_t addressOf(BlockId block) const;

    // The sum of all live blocks' size classes.
    std::uint64_t allocatedBytes() const { return m_allocatedBytes; }
    // All pages of live slabs.
    std::uint64_t activeBytes() const { return m_activeBytes; }
    const Pool<Slab>& slabs() const { return m_slabs; }
    // In handle order.
    std::vector<BlockId> liveBlocks() const;

private:
    static constexpr std::uint32_t noSlab = UINT32_MAX;

    struct Bin {
        std::uint32_t current = noSlab;
        CowVector<std::uint32_t> partlyUsed; // a binary heap, lowest address on top
    };

    std::uint32_t createSlab(int sizeClass);
    void releaseSlab(std::uint32_t slab);
    std::uint32_t slabWithRoom(int sizeClass);
    void offerSlab(Bin& bin, std::uint32_t slab);
    void enqueue(Bin& bin, std::uint32_t slab);
    void dequeue(Bin& bin, std::uint32_t slab);
    void settle(Bin& bin, std::size_t position, std::uint32_t slab);
    bool isLower(std::uint32_t slab, std::uint32_t other) const;

    Pool<Slab> m_slabs;
    std::array<Bin, sizeclass::smallCount> m_bins;
    PageAllocator m_pages;
    std::uint64_t m_allocatedBytes = 0;
    std::uint64_t m_activeBytes = 0;
};

} // namespace keyglass
