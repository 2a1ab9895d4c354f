#include "engine/store/collections/skiplist.h"

#include "engine/store/collections/elements.h"
#include "engine/store/collections/elementshapes.h"

namespace keyglass {

bool sortsBefore(const Member& left, const Member& right)
{
    return left.score == right.score ? std::is_lt(compareText(left.name, right.name)) : left.score < right.score;
}

Skiplist::Skiplist(Simulation& sim)
    : HashTable(sim, ValueType::SortedSet), m_sortedSet(sim.heap.allocate(sortedSetBytes)),
      m_list(sim.heap.allocate(layout().skiplist.listBytes)),
      m_head(layout().skiplist.headBytes == 0 ? noBlock : sim.heap.allocate(layout().skiplist.headBytes))
{
}

int Skiplist::height() const
{
    int level = levelLimit;
    while (level > 1 && nodesOfLevel(level) == 0)
        --level;
    return level;
}

EntryId Skiplist::insert(Simulation& sim, const Member& member)
{
    Entry entry{member};
    buildNode(sim, entry);
    if (!layout().skiplist.embedsMember)
        entry.nameBlock = sim.heap.allocate(sds::requestFor(member.name.size()));
    const EntryId id = link(sim, std::move(entry));
    const std::size_t rank = rankOf(id);
    m_order.insert(rank, id);
    touchNeighbours(sim.heap, rank);
    return id;
}

void Skiplist::erase(Heap& heap, EntryId id)
{
    const std::size_t rank = rankOf(id);
    touchNeighbours(heap, rank);
    m_order.erase(rank);
    --m_nodesByLevel[dict()[id].level - 1];
    m_nodeBytes -= heap.sizeOf(dict()[id].valueBlock);
    HashTable::erase(heap, id);
}

bool Skiplist::setScore(Simulation& sim, EntryId id, double score)
{
    const std::size_t rank = rankOf(id);
    const bool stays =
        (rank == 0 || memberAt(rank - 1).score < score) && (rank + 1 == size() || score < memberAt(rank + 1).score);
    const bool keepsNode = stays || layout().skiplist.embedsMember;
    editEntry(sim.heap, id, [&](Entry& entry) {
        entry.member.score = score;
        if (keepsNode)
            return;
        const BlockId oldNode = entry.valueBlock;
        --m_nodesByLevel[entry.level - 1];
        buildNode(sim, entry);
        m_nodeBytes -= sim.heap.free(oldNode);
    });
    sim.heap.touch(dict()[id].valueBlock, Write::Link);
    if (!layout().skiplist.embedsMember)
        sim.heap.touch(dict()[id].entryBlock, Write::Link);
    if (stays)
        return false;
    touchNeighbours(sim.heap, rank);
    m_order.erase(rank);
    const std::size_t newRank = rankOf(id);
    m_order.insert(newRank, id);
    touchNeighbours(sim.heap, newRank);
    return !keepsNode;
}

std::uint64_t Skiplist::allocatedBytes(const Heap& heap) const
{
    return HashTable::allocatedBytes(heap) + ownBytes(heap);
}

Collection::Sample Skiplist::sample(const Heap& heap, std::size_t parts) const
{
    Sample sample = emptySample();
    sample.fixedBytes += sortedSetBytes + layout().skiplist.listBytes + heap.sizeOf(m_head);
    while (sample.parts < std::min(parts, size()))
        addToSample(heap, idAt(sample.parts), sample);
    return sample;
}

std::uint64_t Skiplist::runningTotal(const Heap& heap) const
{
    return HashTable::runningTotal(heap) + ownBytes(heap);
}

void Skiplist::appendPiece(std::size_t piece, std::vector<BlockId>& blocks) const
{
    HashTable::appendPiece(piece, blocks);
    if (piece + 1 == pieceCount())
        appendLive({m_head, m_list, m_sortedSet}, blocks);
}

void Skiplist::replaceBlock(std::size_t piece, BlockId from, BlockId to)
{
    HashTable::replaceBlock(piece, from, to);
    replaceAmong({&m_head, &m_list, &m_sortedSet}, from, to);
}

// Linking a node changes the next one, and at each level the last one before it. Those far back are tall, so rare.
void Skiplist::touchNeighbours(Heap& heap, std::size_t rank) const
{
    constexpr std::size_t reach = 32;
    if (!heap.isForked())
        return;
    heap.touch(m_list, Write::Header);
    if (rank + 1 < m_order.size())
        heap.touch(dict()[idAt(rank + 1)].valueBlock, Write::Link);
    int level = 0;
    for (std::size_t back = 1; back <= std::min(rank, reach); ++back) {
        if (const Entry& entry = dict()[idAt(rank - back)]; entry.level > level) {
            level = entry.level;
            heap.touch(entry.valueBlock, Write::Link);
        }
    }
    if (rank <= reach && level < height())
        heap.touch(m_head, Write::Link);
}

std::uint64_t Skiplist::ownBytes(const Heap& heap) const
{
    return heap.sizeOf(m_sortedSet) + heap.sizeOf(m_list) + heap.sizeOf(m_head);
}

std::size_t Skiplist::rankFor(const Member& member) const
{
    const auto comesFirst = [&](const Member& other) { return sortsBefore(other, member); };
    // Scores often arrive in rising order, as timestamps do.
    if (m_order.size() == 0 || comesFirst(memberAt(m_order.size() - 1)))
        return m_order.size();
    return partitionPoint(comesFirst);
}

// Each further level has a chance of one in four.
void Skiplist::buildNode(Simulation& sim, Entry& entry)
{
    entry.level = 1;
    while (entry.level < levelLimit && sim.random.below(4) == 0)
        ++entry.level;
    entry.valueBlock = sim.heap.allocate(nodeRequest(layout().skiplist, entry.level, entry.member.name.size()));
    m_nodeBytes += sim.heap.sizeOf(entry.valueBlock);
    ++m_nodesByLevel[entry.level - 1];
}

} // namespace keyglass
