#pragma once

#include "engine/store/heapsteps.h"
#include "engine/store/simulation.h"

// Whose a block is. The heap does not know, so these walk the data: a few milliseconds per 100,000 keys or elements.
namespace keyglass {

struct BlockOwner {
    BlockRole role = BlockRole::Loose;
    int database = 0;
    // noEntry for a table's buckets or a loose block.
    KeyId key = noEntry;
};

// By region. A free region reads as loose.
std::vector<BlockOwner> ownersIn(const Simulation& sim, SlabId slab);
// The block must be live.
BlockOwner ownerOf(const Simulation& sim, BlockId block);

BlockRole roleOfLink(const Simulation& sim, Table table);
// For a block that lies in this piece of the collection.
BlockRole roleInCollection(const Simulation& sim, const Object& value, std::size_t piece, BlockId block);

} // namespace keyglass
