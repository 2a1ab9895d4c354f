#include "engine/heap/heap.h"

namespace keyglass {
namespace {

constexpr int regionBits = 9;
// Where Linux typically maps jemalloc's pages, so that addresses look like a real server's.
constexpr std::uint64_t baseAddress = 0x7f3a00000000;

BlockId blockAt(std::uint32_t slab, std::uint32_t region)
{
    return BlockId{slab << regionBits | region};
}

std::uint32_t slabOf(BlockId block)
{
    return static_cast<std::uint32_t>(block) >> regionBits;
}

std::uint32_t regionOf(BlockId block)
{
    return static_cast<std::uint32_t>(block) % (1U << regionBits);
}

std::uint32_t pageCount(int sizeClass)
{
    return static_cast<std::uint32_t>(sizeclass::slabBytes(sizeClass) / sizeclass::pageBytes);
}

} // namespace

BlockId Heap::allocate(std::uint64_t request)
{
    const int sizeClass = sizeclass::indexFor(request);
    const std::uint32_t id = sizeClass < sizeclass::smallCount ? slabWithRoom(sizeClass) : createSlab(sizeClass);
    Slab& slab = m_slabs.edit(id);

    std::uint32_t word = 0;
    while (slab.usedRegions[word] == UINT64_MAX)
        ++word;
    const auto bit = static_cast<std::uint32_t>(std::countr_one(slab.usedRegions[word]));
    slab.usedRegions[word] |= std::uint64_t{1} << bit;
    ++slab.used;
    m_allocatedBytes += sizeclass::bytes(sizeClass);
    return blockAt(id, word * 64 + bit);
}

BlockId Heap::reallocate(BlockId block, std::uint64_t request)
{
    if (sizeclass::roundUp(request) == sizeOf(block))
        return block;
    const BlockId moved = allocate(request);
    free(block);
    return moved;
}

std::uint64_t Heap::free(BlockId block)
{
    if (block == noBlock)
        return 0;
    const std::uint32_t id = slabOf(block);
    Slab& slab = m_slabs.edit(id);
    const std::uint64_t size = sizeclass::bytes(slab.sizeClass);
    slab.usedRegions[regionOf(block) / 64] &= ~(std::uint64_t{1} << regionOf(block) % 64);
    m_allocatedBytes -= size;

    const bool wasFull = slab.used-- == slab.regions;
    if (slab.used == 0)
        releaseSlab(id);
    else if (wasFull && m_bins[slab.sizeClass].current != id)
        offerSlab(m_bins[slab.sizeClass], id);
    return size;
}

std::uint64_t Heap::sizeOf(BlockId block) const
{
    return block == noBlock ? 0 : sizeclass::bytes(m_slabs[slabOf(block)].sizeClass);
}

std::uint64_t Heap::addressOf(BlockId block) const
{
    return baseAddress + m_slabs[slabOf(block)].firstPage * sizeclass::pageBytes + regionOf(block) * sizeOf(block);
}

std::vector<BlockId> Heap::liveBlocks() const
{
    std::vector<BlockId> blocks;
    for (std::uint32_t id = 0; id < m_slabs.slotCount(); ++id) {
        const Slab& slab = m_slabs[id];
        for (std::uint32_t region = 0; region < slab.regions; ++region) {
            if ((slab.usedRegions[region / 64] >> region % 64 & 1) != 0)
                blocks.push_back(blockAt(id, region));
        }
    }
    return blocks;
}

std::uint32_t Heap::createSlab(int sizeClass)
{
    m_activeBytes += sizeclass::slabBytes(sizeClass);
    return m_slabs.add({.firstPage = m_pages.allocate(pageCount(sizeClass)),
                        .regions = static_cast<std::uint16_t>(sizeclass::regionsPerSlab(sizeClass)),
                        .sizeClass = static_cast<std::uint8_t>(sizeClass)});
}

void Heap::releaseSlab(std::uint32_t slab)
{
    if (const int sizeClass = m_slabs[slab].sizeClass; sizeClass < sizeclass::smallCount) {
        Bin& bin = m_bins[sizeClass];
        if (bin.current == slab)
            bin.current = noSlab;
        else if (m_slabs[slab].regions > 1)
            dequeue(bin, slab);
    }
    const Slab released = m_slabs.take(slab);
    m_pages.release(released.firstPage, pageCount(released.sizeClass));
    m_activeBytes -= sizeclass::slabBytes(released.sizeClass);
}

std::uint32_t Heap::slabWithRoom(int sizeClass)
{
    Bin& bin = m_bins[sizeClass];
    if (bin.current != noSlab && m_slabs[bin.current].used < m_slabs[bin.current].regions)
        return bin.current;
    if (bin.partlyUsed.empty()) {
        bin.current = createSlab(sizeClass);
    } else {
        bin.current = bin.partlyUsed[0];
        dequeue(bin, bin.current);
    }
    return bin.current;
}

// Filling the lowest slab first gives the higher ones a chance to drain.
void Heap::offerSlab(Bin& bin, std::uint32_t slab)
{
    if (bin.current != noSlab && isLower(slab, bin.current))
        std::swap(slab, bin.current);
    if (m_slabs[slab].used < m_slabs[slab].regions)
        enqueue(bin, slab);
}

void Heap::enqueue(Bin& bin, std::uint32_t slab)
{
    bin.partlyUsed.append(slab);
    settle(bin, bin.partlyUsed.size() - 1, slab);
}

void Heap::dequeue(Bin& bin, std::uint32_t slab)
{
    const std::uint32_t last = bin.partlyUsed.back();
    bin.partlyUsed.removeLast();
    if (last != slab)
        settle(bin, m_slabs[slab].queuePosition, last);
}

// Puts the slab into the gap at the position, moving the gap up or down until the heap is in order.
void Heap::settle(Bin& bin, std::size_t position, std::uint32_t slab)
{
    const auto& queue = bin.partlyUsed;
    const auto fillGap = [&](std::uint32_t with) {
        bin.partlyUsed.edit(position) = with;
        m_slabs.edit(with).queuePosition = static_cast<std::uint32_t>(position);
    };
    for (; position > 0 && isLower(slab, queue[(position - 1) / 2]); position = (position - 1) / 2)
        fillGap(queue[(position - 1) / 2]);
    for (std::size_t child = position * 2 + 1; child < queue.size(); child = position * 2 + 1) {
        if (child + 1 < queue.size() && isLower(queue[child + 1], queue[child]))
            ++child;
        if (!isLower(queue[child], slab))
            break;
        fillGap(queue[child]);
        position = child;
    }
    fillGap(slab);
}

bool Heap::isLower(std::uint32_t slab, std::uint32_t other) const
{
    return m_slabs[slab].firstPage < m_slabs[other].firstPage;
}

} // namespace keyglass
