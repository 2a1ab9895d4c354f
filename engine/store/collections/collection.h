#pragma once

#include "engine/store/simulation.h"

#include <initializer_list>

namespace keyglass {

// What the robj of a hash, list, set or sorted set points to. A copy shares the blocks' handles and most of its
// host memory with the original, so it serves as a snapshot. Sizes and counts take constant time.
class Collection {
public:
    // What MEMORY USAGE extrapolates from.
    struct Sample {
        std::uint64_t fixedBytes = 0;
        std::uint64_t partBytes = 0;
        std::uint64_t parts = 0;
        std::uint64_t population = 0;
    };

    Collection() = default;
    Collection(const Collection&) = default;
    Collection(Collection&&) = default;
    Collection& operator=(const Collection&) = default;
    Collection& operator=(Collection&&) = default;
    virtual ~Collection() = default;

    virtual std::shared_ptr<Collection> clone() const = 0;

    // In entries, of which a listpack has two for a pair.
    virtual std::size_t size() const = 0;
    virtual std::uint64_t allocatedBytes(const Heap& heap) const = 0;
    // The length of the elements as text.
    virtual std::uint64_t payloadBytes() const = 0;
    virtual std::uint64_t hostBytes() const = 0;
    virtual Sample sample(const Heap& heap, std::size_t /*parts*/) const { return {allocatedBytes(heap)}; }
    // What MEMORY USAGE reads where it does not sample.
    virtual std::uint64_t runningTotal(const Heap& heap) const = 0;
    virtual std::uint64_t freeEffort() const { return 1; }

    // Every block belongs to one piece of a few blocks, so that work on all of them can stop and resume anywhere.
    virtual std::size_t pieceCount() const { return 1; }
    virtual void appendPiece(std::size_t piece, std::vector<BlockId>& blocks) const = 0;
    // For the defragmenter, which has moved one of the piece's blocks.
    virtual void replaceBlock(std::size_t piece, BlockId from, BlockId to) = 0;
};

// The kind follows from the encoding: Listpack, Intset, Quicklist, HashTable, or Skiplist, which is a HashTable too.
template <typename Kind = Collection>
const Kind& collectionOf(const Simulation& sim, const Object& value)
{
    return static_cast<const Kind&>(*sim.collections[value.capacity]);
}

constexpr bool usesListpack(Encoding encoding)
{
    return encoding == Encoding::HashListpack || encoding == Encoding::ListListpack ||
           encoding == Encoding::SetListpack || encoding == Encoding::SortedListpack;
}

constexpr bool usesHashTable(Encoding encoding)
{
    return encoding == Encoding::HashTable || encoding == Encoding::SetTable || encoding == Encoding::Skiplist;
}

const CollectionLayout& collectionLayout(const Simulation& sim);

// Gives the collection a handle. The value has no robj yet.
Object adoptCollection(Simulation& sim, Encoding encoding, std::shared_ptr<Collection> collection);
// Drops the handle, and leaves the blocks to the caller.
void forgetCollection(Simulation& sim, const Object& value);

// The pieces of a value of any type. The last one has the robj.
std::size_t pieceCount(const Simulation& sim, const Object& value);
void appendPiece(const Simulation& sim, const Object& value, std::size_t piece, std::vector<BlockId>& blocks);
// Leaves out noBlock.
void appendLive(std::initializer_list<BlockId> candidates, std::vector<BlockId>& blocks);
void replaceAmong(std::initializer_list<BlockId*> candidates, BlockId from, BlockId to);

// Both return the bytes freed.
std::uint64_t freeBlocks(Heap& heap, const std::vector<BlockId>& blocks);
std::uint64_t freeValue(Simulation& sim, const Object& value);

} // namespace keyglass
