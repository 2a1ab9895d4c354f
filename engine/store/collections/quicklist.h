#pragma once

#include "engine/store/collections/listpack.h"
#include "engine/store/collections/ranktree.h"

namespace keyglass {

// What list-max-listpack-size allows one listpack: a negative value picks a size, and any other is a count.
struct NodeLimit {
    explicit NodeLimit(std::int64_t option);

    bool isCount() const { return items != UINT64_MAX; }
    bool allows(std::uint64_t packBytes, std::uint64_t count) const { return packBytes <= bytes && count <= items; }

    std::uint64_t bytes = 8192;
    std::uint64_t items = UINT64_MAX;
};

// A doubly linked list of listpacks, so that an edit shifts a few kilobytes at most.
class Quicklist final : public Collection {
public:
    static constexpr std::uint64_t nodeBytes = 40;

    struct Node {
        std::size_t weight() const { return pack->size(); }

        Cow<Listpack> pack;
        BlockId block = noBlock;
    };

    // A node, and an item within it.
    using Location = RankTree<Node>::Location;

    struct Insertion {
        bool addedNode = false;
        bool splitNode = false;
        int merges = 0;
    };

    // It keeps the limit that it was made with.
    Quicklist(Heap& heap, const CollectionLayout& layout, NodeLimit limit);

    BlockId headerBlock() const { return m_header; }
    const NodeLimit& limit() const { return m_limit; }
    std::size_t nodeCount() const { return m_nodes.size(); }
    const Node& node(std::size_t rank) const { return m_nodes[rank]; }
    Location locate(std::size_t index) const { return m_nodes.locate(index); }
    std::size_t firstIndexOf(std::size_t rank) const { return m_nodes.weightBefore(rank); }

    // Takes over the listpack's block.
    void appendNode(Heap& heap, Listpack pack) { insertNode(heap, nodeCount(), std::move(pack)); }
    Insertion push(Heap& heap, bool atTail, const Bytes& item);
    // Next to an existing item.
    Insertion insert(Heap& heap, std::size_t pivot, bool after, const Bytes& item);
    Insertion replace(Heap& heap, std::size_t index, const Bytes& item);
    // Nodes that are left empty go; those that are left small are not merged.
    void erase(Heap& heap, std::size_t first, std::size_t count);
    // The same nodes in blocks of their own.
    Quicklist duplicate(Heap& heap) const;

    std::shared_ptr<Collection> clone() const override { return std::make_shared<Quicklist>(*this); }
    std::size_t size() const override { return m_nodes.weight(); }
    std::uint64_t allocatedBytes(const Heap& heap) const override { return heap.sizeOf(m_header) + m_nodeBytes; }
    std::uint64_t payloadBytes() const override { return m_payloadBytes; }
    std::uint64_t hostBytes() const override { return sizeof *this + m_hostBytes; }
    Sample sample(const Heap& heap, std::size_t parts) const override;
    std::uint64_t runningTotal(const Heap& heap) const override;
    std::uint64_t freeEffort() const override { return nodeCount(); }
    std::size_t pieceCount() const override { return nodeCount() + 1; }
    void appendPiece(std::size_t piece, std::vector<BlockId>& blocks) const override;
    void replaceBlock(std::size_t piece, BlockId from, BlockId to) override;

private:
    bool needsPlainNode(const Bytes& item) const;
    // False for a rank past either end.
    bool hasRoom(std::size_t rank, const Bytes& item) const;
    void countIn(const Heap& heap, const Node& node);
    void countOut(const Heap& heap, const Node& node);
    template <typename Edit>
    void editPack(Heap& heap, std::size_t rank, const Edit& edit);
    // The nodes on either side of the gap before this rank.
    void touchLinks(Heap& heap, std::size_t rank) const;
    void insertItem(Heap& heap, Location location, const Bytes& item);
    void insertNode(Heap& heap, std::size_t rank, Listpack pack);
    // Leaves the listpack's block to the caller.
    Node takeNode(Heap& heap, std::size_t rank);
    // Moves the items on one side of the gap out of the node.
    Listpack splitOff(Heap& heap, Location gap, bool after);
    Insertion insertPlain(Heap& heap, Location gap, bool after, const Bytes& item);
    Insertion insertAtSeam(Heap& heap, std::size_t rank, bool after, const Bytes& item);
    bool mergeWithNext(Heap& heap, std::size_t rank);
    int mergeAround(Heap& heap, std::size_t rank);

    RankTree<Node> m_nodes;
    const CollectionLayout* m_layout;
    NodeLimit m_limit;
    // In use, of the nodes' listpacks.
    std::uint64_t m_packBytes = 0;
    std::uint64_t m_nodeBytes = 0;
    std::uint64_t m_payloadBytes = 0;
    std::uint64_t m_hostBytes = 0;
    BlockId m_header;
};

} // namespace keyglass
