#include "engine/store/collections/skiplist.h"

#include "engine/store/collections/elements.h"

namespace keyglass {

bool sortsBefore(const Member& left, const Member& right)
{
    return left.score == right.score ? std::is_lt(compareText(left.name, right.name)) : left.score < right.score;
}

Skiplist::Skiplist(Heap& heap)
    : HashTable(heap, ValueType::SortedSet), m_sortedSet(heap.allocate(sortedSetBytes)),
      m_list(heap.allocate(listBytes)), m_head(heap.allocate(nodeRequest(levelLimit)))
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
    const EntryId id = link(sim, std::move(entry));
    m_order.insert(rankOf(id), id);
    return id;
}

void Skiplist::erase(Heap& heap, EntryId id)
{
    m_order.erase(rankOf(id));
    --m_nodesByLevel[dict()[id].level - 1];
    HashTable::erase(heap, id);
}

bool Skiplist::setScore(Simulation& sim, EntryId id, double score)
{
    const std::size_t rank = rankOf(id);
    const bool stays =
        (rank == 0 || memberAt(rank - 1).score < score) && (rank + 1 == size() || score < memberAt(rank + 1).score);
    editEntry(sim.heap, id, [&](Entry& entry) {
        entry.member.score = score;
        if (stays)
            return;
        const BlockId oldNode = entry.valueBlock;
        --m_nodesByLevel[entry.level - 1];
        buildNode(sim, entry);
        sim.heap.free(oldNode);
    });
    if (!stays) {
        m_order.erase(rank);
        m_order.insert(rankOf(id), id);
    }
    return !stays;
}

std::uint64_t Skiplist::allocatedBytes(const Heap& heap) const
{
    return HashTable::allocatedBytes(heap) + heap.sizeOf(m_sortedSet) + heap.sizeOf(m_list) + heap.sizeOf(m_head);
}

Collection::Sample Skiplist::sample(const Heap& heap, std::size_t parts) const
{
    Sample sample = emptySample();
    sample.fixedBytes += sortedSetBytes + listBytes + heap.sizeOf(m_head);
    while (sample.parts < std::min(parts, size()))
        addToSample(heap, idAt(sample.parts), sample);
    return sample;
}

void Skiplist::appendPiece(std::size_t piece, std::vector<BlockId>& blocks) const
{
    HashTable::appendPiece(piece, blocks);
    if (piece + 1 == pieceCount())
        appendLive({m_head, m_list, m_sortedSet}, blocks);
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
    entry.valueBlock = sim.heap.allocate(nodeRequest(entry.level));
    ++m_nodesByLevel[entry.level - 1];
}

} // namespace keyglass
