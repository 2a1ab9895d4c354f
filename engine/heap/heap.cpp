#include "engine/heap/heap.h"

// Blocks and slabs. What becomes of whole pages is in heappages.cpp.
namespace keyglass {
namespace {

constexpr int classIn(Allocator allocator, std::uint64_t request)
{
    const int sizeClass = sizeclass::indexFor(request);
    // Of the first eight classes, those at odd indices are the multiples of 16.
    if (allocator == Allocator::Stock && sizeClass > 0 && sizeClass < 8) [[unlikely]]
        return sizeClass | 1;
    return sizeClass;
}

} // namespace

int Heap::classFor(std::uint64_t request) const
{
    return classIn(m_allocator, request);
}

BlockId Heap::allocate(std::uint64_t request)
{
    const int sizeClass = classIn(m_allocator, request);
    const SlabId id = sizeClass < sizeclass::smallCount ? claimRegion(sizeClass) : createSlab(sizeClass);
    Slab& slab = m_slabs.edit(id);

    std::uint32_t word = 0;
    while (slab.usedRegions[word] == UINT64_MAX)
        ++word;
    const auto bit = static_cast<std::uint32_t>(std::countr_one(slab.usedRegions[word]));
    slab.usedRegions[word] |= std::uint64_t{1} << bit;
    ++slab.used;
    ++m_activity.allocationsAndFrees;

    const BlockId block = blockAt(id, word * 64 + bit);
    const std::uint64_t size = sizeclass::bytes(sizeClass);
    m_allocatedBytes += size;
    m_slackBytes += size - request;
    if (slab.slackOf(regionOf(block)) != size - request)
        setSlack(slab, regionOf(block), size - request);
    touch(block, Write::NewBlock, 0, request);
    return block;
}

BlockId Heap::reallocate(BlockId block, std::uint64_t request)
{
    const std::uint64_t size = sizeOf(block);
    if (roundUp(request) != size) {
        const BlockId moved = allocate(request);
        free(block);
        return moved;
    }
    m_slackBytes += requestOf(block) - request;
    setSlack(m_slabs.edit(slabOf(block)), regionOf(block), size - request);
    return block;
}

std::uint64_t Heap::free(BlockId block)
{
    if (block == noBlock)
        return 0;
    const SlabId id = slabOf(block);
    Slab& slab = m_slabs.edit(id);
    const std::uint64_t size = sizeclass::bytes(slab.sizeClass);
    slab.usedRegions[regionOf(block) / 64] &= ~(std::uint64_t{1} << regionOf(block) % 64);
    m_allocatedBytes -= size;
    m_slackBytes -= slab.slackOf(regionOf(block));
    ++m_activity.allocationsAndFrees;
    if (slab.sizeClass < sizeclass::smallCount)
        --m_bins[slab.sizeClass].usedRegions;

    const bool wasFull = slab.used-- == slab.regions;
    if (slab.used == 0)
        releaseSlab(id);
    else if (wasFull && m_bins[slab.sizeClass].current != id)
        offerSlab(m_bins[slab.sizeClass], id);
    return size;
}

// A slab up to an eighth fuller than the average still qualifies, so that a class of equally used slabs makes progress.
bool Heap::isWorthMoving(BlockId block) const
{
    const Slab& slab = m_slabs[slabOf(block)];
    if (slab.used == slab.regions || m_bins[slab.sizeClass].current == slabOf(block))
        return false;
    const Bin& bin = m_bins[slab.sizeClass];
    auto rivals = static_cast<std::int64_t>(bin.partlyUsed.size());
    // jemalloc takes the current slab for a full one, and then leaves it out once more.
    std::int64_t regions =
        static_cast<std::int64_t>(bin.usedRegions) - (m_slabCounts[slab.sizeClass] - rivals) * slab.regions;
    if (bin.current != noSlab) {
        regions -= m_slabs[bin.current].used;
        --rivals;
    }
    return regions < 0 || slab.used * rivals <= regions + regions / 8;
}

BlockId Heap::move(BlockId block)
{
    const BlockId moved = allocate(requestOf(block));
    free(block);
    return moved;
}

std::uint64_t Heap::sizeOf(BlockId block) const
{
    return block == noBlock ? 0 : sizeclass::bytes(m_slabs[slabOf(block)].sizeClass);
}

std::uint64_t Heap::requestOf(BlockId block) const
{
    return block == noBlock ? 0 : sizeOf(block) - m_slabs[slabOf(block)].slackOf(regionOf(block));
}

std::uint64_t Heap::addressOf(BlockId block) const
{
    return addressOfPage(m_slabs[slabOf(block)].pages.first) + regionOf(block) * sizeOf(block);
}

Heap::ClassTotals Heap::totalsOf(int sizeClass) const
{
    const std::uint64_t slabs = m_slabCounts[sizeClass];
    if (sizeClass >= sizeclass::smallCount)
        return {sizeClass, slabs, slabs, slabs};
    const Bin& bin = m_bins[sizeClass];
    const auto regions = static_cast<std::uint64_t>(sizeclass::regionsPerSlab(sizeClass));
    return {sizeClass, slabs, bin.usedRegions, slabs * regions, bin.current};
}

std::vector<BlockId> Heap::liveBlocks() const
{
    std::vector<BlockId> blocks;
    for (SlabId id = 0; id < m_slabs.slotCount(); ++id) {
        for (std::uint32_t region = 0; region < m_slabs[id].regions; ++region) {
            if (m_slabs[id].isUsed(region))
                blocks.push_back(blockAt(id, region));
        }
    }
    return blocks;
}

void Heap::setSlack(Slab& slab, std::uint32_t region, std::uint64_t slack)
{
    using Slacks = std::vector<std::uint16_t>;
    if (slab.slackOf(region) == slack)
        return;
    if (!slab.slacks && slab.used == 1) {
        slab.commonSlack = static_cast<std::uint32_t>(slack);
        return;
    }
    if (!slab.slacks) {
        slab.slacks = std::make_shared<Slacks>(slab.regions, static_cast<std::uint16_t>(slab.commonSlack));
        m_slackHostBytes += slab.regions * sizeof(std::uint16_t);
    } else if (!isSoleOwner(slab.slacks)) {
        slab.slacks = std::make_shared<Slacks>(*slab.slacks);
    }
    (*slab.slacks)[region] = static_cast<std::uint16_t>(slack);
}

SlabId Heap::createSlab(int sizeClass)
{
    ++m_slabCounts[sizeClass];
    return m_slabs.add({.pages = takePages(sizeClass),
                        .regions = static_cast<std::uint16_t>(sizeclass::regionsPerSlab(sizeClass)),
                        .sizeClass = static_cast<std::uint8_t>(sizeClass)});
}

void Heap::releaseSlab(SlabId slab)
{
    const int sizeClass = m_slabs[slab].sizeClass;
    if (sizeClass < sizeclass::smallCount) {
        Bin& bin = m_bins[sizeClass];
        if (bin.current == slab)
            bin.current = noSlab;
        else if (m_slabs[slab].regions > 1)
            dequeue(bin, slab);
    }
    const Slab released = m_slabs.take(slab);
    if (--m_slabCounts[sizeClass] > 0 && released.regions > 1) {
        ++m_activity.drainedSlabs;
        m_activity.drainedClass = sizeClass;
    }
    m_slackHostBytes -= released.slacks ? released.regions * sizeof(std::uint16_t) : 0;
    releasePages(released.pages);
}

// Counts one more used region, and returns the slab that has room for it.
SlabId Heap::claimRegion(int sizeClass)
{
    Bin& bin = m_bins[sizeClass];
    ++bin.usedRegions;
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
void Heap::offerSlab(Bin& bin, SlabId slab)
{
    if (bin.current != noSlab && isLower(slab, bin.current))
        std::swap(slab, bin.current);
    if (m_slabs[slab].used < m_slabs[slab].regions)
        enqueue(bin, slab);
}

void Heap::enqueue(Bin& bin, SlabId slab)
{
    bin.partlyUsed.append(slab);
    settle(bin, bin.partlyUsed.size() - 1, slab);
}

void Heap::dequeue(Bin& bin, SlabId slab)
{
    const SlabId last = bin.partlyUsed.back();
    bin.partlyUsed.removeLast();
    if (last != slab)
        settle(bin, m_slabs[slab].queuePosition, last);
}

// Puts the slab into the gap at the position, moving the gap up or down until the heap is in order.
void Heap::settle(Bin& bin, std::size_t position, SlabId slab)
{
    const auto& queue = bin.partlyUsed;
    const auto fillGap = [&](SlabId with) {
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

bool Heap::isLower(SlabId slab, SlabId other) const
{
    return m_slabs[slab].pages.first < m_slabs[other].pages.first;
}

} // namespace keyglass
