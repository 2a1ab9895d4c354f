#include "engine/store/collections/collection.h"

#include "engine/store/values.h"

namespace keyglass {

const CollectionLayout& collectionLayout(const Simulation& sim)
{
    return *sim.profile().collections;
}

Object adoptCollection(Simulation& sim, Encoding encoding, std::shared_ptr<Collection> collection)
{
    sim.collectionHostBytes += collection->hostBytes();
    return Object{.capacity = sim.collections.add(std::move(collection)), .encoding = encoding};
}

void forgetCollection(Simulation& sim, const Object& value)
{
    sim.collectionHostBytes -= sim.collections.take(value.capacity)->hostBytes();
}

std::size_t pieceCount(const Simulation& sim, const Object& value)
{
    return isString(value) ? 1 : collectionOf(sim, value).pieceCount();
}

void appendPiece(const Simulation& sim, const Object& value, std::size_t piece, std::vector<BlockId>& blocks)
{
    if (!isString(value))
        collectionOf(sim, value).appendPiece(piece, blocks);
    if (piece + 1 == pieceCount(sim, value))
        appendLive({value.body, value.header}, blocks);
}

void appendLive(std::initializer_list<BlockId> candidates, std::vector<BlockId>& blocks)
{
    for (const BlockId block : candidates) {
        if (block != noBlock)
            blocks.push_back(block);
    }
}

void replaceAmong(std::initializer_list<BlockId*> candidates, BlockId from, BlockId to)
{
    for (BlockId* block : candidates)
        *block = *block == from ? to : *block;
}

std::uint64_t freeBlocks(Heap& heap, const std::vector<BlockId>& blocks)
{
    std::uint64_t freed = 0;
    for (const BlockId block : blocks)
        freed += heap.free(block);
    return freed;
}

std::uint64_t freeValue(Simulation& sim, const Object& value)
{
    if (isString(value)) {
        const std::uint64_t bodyBytes = sim.heap.free(value.body);
        return bodyBytes + sim.heap.free(value.header);
    }
    std::vector<BlockId> blocks;
    appendBlocks(sim, value, blocks);
    forgetCollection(sim, value);
    return freeBlocks(sim.heap, blocks);
}

} // namespace keyglass
