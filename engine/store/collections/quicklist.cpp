#include "engine/store/collections/quicklist.h"

#include "engine/store/collections/collectionlayout.h"

namespace keyglass {
namespace {

// Redis guesses an entry's header and back-length rather than working them out.
constexpr std::uint64_t guessedEntryOverhead = 8;

} // namespace

NodeLimit::NodeLimit(std::int64_t option)
{
    if (option < 0)
        bytes = std::uint64_t{2048} << -std::max<std::int64_t>(option, -5);
    else
        items = static_cast<std::uint64_t>(std::max<std::int64_t>(option, 1));
}

Quicklist::Quicklist(Heap& heap, const CollectionLayout& layout, NodeLimit limit)
    : m_layout(&layout), m_limit(limit), m_header(heap.allocate(layout.quicklistBytes))
{
}

template <typename Edit>
void Quicklist::editPack(Heap& heap, std::size_t rank, const Edit& edit)
{
    m_nodes.edit(rank, [&](Node& node) {
        countOut(heap, node);
        edit(node.pack.edit());
        countIn(heap, node);
        heap.touch(node.block, Write::Link);
    });
    heap.touch(m_header, Write::Header);
}

Quicklist::Insertion Quicklist::push(Heap& heap, bool atTail, const Bytes& item)
{
    const std::size_t rank = atTail ? nodeCount() - 1 : 0;
    if (!hasRoom(rank, item))
        return insertAtSeam(heap, rank, atTail, item);
    insertItem(heap, {rank, atTail ? node(rank).weight() : 0}, item);
    return {};
}

Quicklist::Insertion Quicklist::insert(Heap& heap, std::size_t pivot, bool after, const Bytes& item)
{
    const auto [rank, offset] = locate(pivot);
    const std::size_t gap = after ? offset + 1 : offset;
    const std::size_t count = node(rank).weight();
    if (hasRoom(rank, item)) {
        insertItem(heap, {rank, gap}, item);
        return {};
    }
    if (gap == 0 || gap == count)
        return insertAtSeam(heap, rank, after, item);
    if (needsPlainNode(item))
        return insertPlain(heap, {rank, gap}, after, item);

    // The pivot's side stays; the other side and the item make a new node.
    Listpack other = splitOff(heap, {rank, gap}, after);
    other.insert(heap, after ? 0 : gap, item);
    insertNode(heap, after ? rank + 1 : rank, std::move(other));
    return {.splitNode = true, .merges = mergeAround(heap, after ? rank : rank + 1)};
}

Quicklist::Insertion Quicklist::replace(Heap& heap, std::size_t index, const Bytes& item)
{
    const Location location = locate(index);
    const bool wasPlain = node(location.rank).pack->isPlain();
    if (!wasPlain && !needsPlainNode(item)) {
        editPack(heap, location.rank, [&](Listpack& pack) { pack.replace(heap, location.offset, item); });
        return {};
    }
    Insertion insertion = insert(heap, index, true, item);
    erase(heap, index, 1);
    if (location.offset > 0)
        insertion.merges = mergeAround(heap, location.rank + 1);
    return wasPlain ? Insertion{} : insertion;
}

void Quicklist::erase(Heap& heap, std::size_t first, std::size_t count)
{
    while (count > 0) {
        const Location location = locate(first);
        const std::size_t held = node(location.rank).weight();
        const std::size_t erased = std::min(count, held - location.offset);
        if (erased == held)
            heap.free(takeNode(heap, location.rank).pack->block());
        else
            editPack(heap, location.rank, [&](Listpack& pack) { pack.erase(heap, location.offset, erased); });
        count -= erased;
    }
}

Quicklist Quicklist::duplicate(Heap& heap) const
{
    Quicklist copy(heap, *m_layout, m_limit);
    for (std::size_t rank = 0; rank < nodeCount(); ++rank)
        copy.appendNode(heap, node(rank).pack->duplicate(heap));
    return copy;
}

Collection::Sample Quicklist::sample(const Heap& heap, std::size_t parts) const
{
    Sample sample{
        .fixedBytes = m_layout->quicklistBytes, .parts = std::min(parts, nodeCount()), .population = nodeCount()};
    for (std::size_t rank = 0; rank < sample.parts; ++rank)
        sample.partBytes += nodeBytes + node(rank).pack->allocatedBytes(heap);
    return sample;
}

std::uint64_t Quicklist::runningTotal(const Heap& heap) const
{
    return heap.sizeOf(m_header) + nodeCount() * nodeBytes + m_packBytes;
}

void Quicklist::appendPiece(std::size_t piece, std::vector<BlockId>& blocks) const
{
    if (piece == nodeCount())
        blocks.push_back(m_header);
    else
        appendLive({node(piece).pack->block(), node(piece).block}, blocks);
}

void Quicklist::replaceBlock(std::size_t piece, BlockId from, BlockId to)
{
    if (piece == nodeCount()) {
        m_header = to;
        return;
    }
    m_nodes.edit(piece, [&](Node& node) {
        if (node.block == from)
            node.block = to;
        else
            node.pack.edit().replaceBlock(0, from, to);
    });
}

bool Quicklist::needsPlainNode(const Bytes& item) const
{
    return m_layout->hasPlainNodes && item.size() > m_limit.bytes;
}

bool Quicklist::hasRoom(std::size_t rank, const Bytes& item) const
{
    if (rank >= nodeCount())
        return false;
    const Listpack& pack = *node(rank).pack;
    return !pack.isPlain() && m_limit.allows(pack.bytes() + item.size() + guessedEntryOverhead, pack.size() + 1);
}

void Quicklist::countIn(const Heap& heap, const Node& node)
{
    m_nodeBytes += heap.sizeOf(node.block) + node.pack->allocatedBytes(heap);
    m_packBytes += node.pack->bytes();
    m_payloadBytes += node.pack->payloadBytes();
    m_hostBytes += sizeof node + node.pack->hostBytes();
}

void Quicklist::countOut(const Heap& heap, const Node& node)
{
    m_nodeBytes -= heap.sizeOf(node.block) + node.pack->allocatedBytes(heap);
    m_packBytes -= node.pack->bytes();
    m_payloadBytes -= node.pack->payloadBytes();
    m_hostBytes -= sizeof node + node.pack->hostBytes();
}

void Quicklist::touchLinks(Heap& heap, std::size_t rank) const
{
    heap.touch(m_header, Write::Header);
    for (const std::size_t side : {rank - 1, rank}) {
        if (side < nodeCount())
            heap.touch(node(side).block, Write::Link);
    }
}

void Quicklist::insertItem(Heap& heap, Location location, const Bytes& item)
{
    editPack(heap, location.rank, [&](Listpack& pack) { pack.insert(heap, location.offset, item); });
}

void Quicklist::insertNode(Heap& heap, std::size_t rank, Listpack pack)
{
    Node node{Cow(std::move(pack)), heap.allocate(nodeBytes)};
    countIn(heap, node);
    touchLinks(heap, rank);
    m_nodes.insert(rank, std::move(node));
}

Quicklist::Node Quicklist::takeNode(Heap& heap, std::size_t rank)
{
    Node taken = node(rank);
    m_nodes.erase(rank);
    touchLinks(heap, rank);
    countOut(heap, taken);
    heap.free(taken.block);
    return taken;
}

Listpack Quicklist::splitOff(Heap& heap, Location gap, bool after)
{
    const std::size_t behind = node(gap.rank).weight() - gap.offset;
    Listpack other = node(gap.rank).pack->duplicate(heap);
    editPack(heap, gap.rank,
             [&](Listpack& pack) { pack.erase(heap, after ? gap.offset : 0, after ? behind : gap.offset); });
    other.erase(heap, after ? 0 : gap.offset, after ? gap.offset : behind);
    return other;
}

// Between the two halves of a node, which are not merged with their neighbours.
Quicklist::Insertion Quicklist::insertPlain(Heap& heap, Location gap, bool after, const Bytes& item)
{
    insertNode(heap, after ? gap.rank + 1 : gap.rank, splitOff(heap, gap, after));
    insertNode(heap, gap.rank + 1, Listpack::plain(heap, item));
    return {.splitNode = true};
}

// Just outside a full node: into the neighbour if that has room, or else into a node of its own.
Quicklist::Insertion Quicklist::insertAtSeam(Heap& heap, std::size_t rank, bool after, const Bytes& item)
{
    if (const std::size_t neighbour = after ? rank + 1 : rank - 1; hasRoom(neighbour, item)) {
        insertItem(heap, {neighbour, after ? 0 : node(neighbour).weight()}, item);
        return {};
    }
    Listpack pack = needsPlainNode(item) ? Listpack::plain(heap, item) : Listpack(heap, *m_layout);
    if (!pack.isPlain())
        pack.insert(heap, 0, item);
    insertNode(heap, after ? rank + 1 : rank, std::move(pack));
    return {.addedNode = true};
}

bool Quicklist::mergeWithNext(Heap& heap, std::size_t rank)
{
    if (rank + 1 >= nodeCount())
        return false;
    const Listpack& left = *node(rank).pack;
    const Listpack& right = *node(rank + 1).pack;
    if (left.isPlain() || right.isPlain() ||
        !m_limit.allows(left.bytes() + right.bytes() - Listpack::emptyBytes, left.size() + right.size()))
        return false;
    const Node taken = takeNode(heap, rank + 1);
    editPack(heap, rank, [&](Listpack& pack) { pack.absorb(heap, *taken.pack); });
    return true;
}

// The two nodes before this one, the two after it, and then itself with each neighbour.
int Quicklist::mergeAround(Heap& heap, std::size_t rank)
{
    const std::size_t nodesBefore = nodeCount();
    if (rank >= 2 && mergeWithNext(heap, rank - 2))
        --rank;
    mergeWithNext(heap, rank + 1);
    if (rank >= 1 && mergeWithNext(heap, rank - 1))
        --rank;
    mergeWithNext(heap, rank);
    return static_cast<int>(nodesBefore - nodeCount());
}

} // namespace keyglass
