#pragma once

#include "engine/store/collections/hashtable.h"
#include "engine/store/collections/ranktree.h"

namespace keyglass {

// By score, then by name.
bool sortsBefore(const Member& left, const Member& right);

// A big sorted set: a hashtable to find a member, and a skiplist to keep the order. They share one copy of its name.
// A node's links are not stored: the link at a level leads to the next node that is at least as tall.
class Skiplist final : public HashTable {
public:
    static constexpr int levelLimit = 32;
    static constexpr std::uint64_t sortedSetBytes = 16;

    explicit Skiplist(Simulation& sim);

    BlockId sortedSetBlock() const { return m_sortedSet; }
    BlockId listBlock() const { return m_list; }
    // The head is a node of the greatest possible height. It is noBlock where it lies in the list's block.
    BlockId headBlock() const { return m_head; }
    std::uint64_t nodeBytes() const { return m_nodeBytes; }
    // Of the tallest node.
    int height() const;
    std::size_t nodesOfLevel(int level) const { return m_nodesByLevel[static_cast<std::size_t>(level - 1)]; }
    // The dict's entry has the node's member, level and block.
    EntryId idAt(std::size_t rank) const { return m_order[rank]; }
    std::size_t rankOf(EntryId id) const { return rankFor(dict()[id].member); }

    // The rank of the first member that fails the test. Those that pass must all come first.
    template <typename Test>
    std::size_t partitionPoint(const Test& passes) const
    {
        return m_order.partitionPoint([&](EntryId id) { return passes(dict()[id].member); });
    }

    EntryId insert(Simulation& sim, const Member& member) override;
    void erase(Heap& heap, EntryId id) override;
    // Returns true if the member needed a new node, as it may unless it stays strictly between its neighbours.
    bool setScore(Simulation& sim, EntryId id, double score);

    std::shared_ptr<Collection> clone() const override { return std::make_shared<Skiplist>(*this); }
    std::uint64_t allocatedBytes(const Heap& heap) const override;
    Sample sample(const Heap& heap, std::size_t parts) const override;
    std::uint64_t runningTotal(const Heap& heap) const override;
    void appendPiece(std::size_t piece, std::vector<BlockId>& blocks) const override;
    void replaceBlock(std::size_t piece, BlockId from, BlockId to) override;

private:
    const Member& memberAt(std::size_t rank) const { return dict()[idAt(rank)].member; }
    std::uint64_t ownBytes(const Heap& heap) const;
    std::size_t rankFor(const Member& member) const;
    void touchNeighbours(Heap& heap, std::size_t rank) const;
    void buildNode(Simulation& sim, Entry& entry);

    RankTree<EntryId> m_order;
    std::array<std::uint32_t, levelLimit> m_nodesByLevel{};
    std::uint64_t m_nodeBytes = 0;
    BlockId m_sortedSet;
    BlockId m_list;
    BlockId m_head;
};

} // namespace keyglass
