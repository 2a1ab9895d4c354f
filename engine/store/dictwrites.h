#pragma once

#include "engine/store/dict.h"

// What a table does while a child shares the pages: it avoids resizing, which would write to nearly all of them, and
// tells the heap which ones its changes do write to.
namespace keyglass {

enum class TableUse : std::uint8_t { Read, Write };

template <typename Payload>
std::uint32_t allowedGrowth(const Heap& heap, const Dict<Payload>& dict)
{
    return dict.growthTarget(heap.isForked() ? dict.type().forkedGrowthLoad : 1);
}

template <typename Payload>
std::uint32_t allowedShrinking(const Heap& heap, const Dict<Payload>& dict)
{
    return dict.shrinkTarget(heap.isForked() ? dict.type().forkedShrinkLoad : dict.type().shrinkLoad);
}

template <typename Payload>
bool mayRehash(const Heap& heap, const Dict<Payload>& dict, TableUse use)
{
    if (!dict.isRehashing() || !heap.isForked())
        return dict.isRehashing();
    const TableType& type = dict.type();
    if (type.forkedWritesRehash)
        return use == TableUse::Write;
    const std::uint32_t from = dict.bucketCount(0);
    const std::uint32_t to = dict.bucketCount(1);
    return to > from ? to / from >= type.forkedGrowthRatio : from / to >= type.forkedShrinkRatio;
}

// The link that holds the pointer to an entry, or noBlock if its bucket in the array does.
template <typename Payload>
BlockId linkLeadingTo(const Dict<Payload>& dict, BucketRef bucket, EntryId id)
{
    if (dict.type().linking == Linking::Buckets) {
        // A child bucket came with its oldest entry, and holds those that came after.
        while (id != noEntry && dict[id].entryBlock == noBlock)
            id = dict.next(id);
        return id == noEntry ? noBlock : dict[id].entryBlock;
    }
    BlockId link = noBlock;
    for (EntryId other = dict.head(bucket); other != id; other = dict.next(other))
        link = dict[other].entryBlock;
    return link;
}

// Tells of a write to the pointer that leads to an entry.
template <typename Payload>
void touchLinkTo(Heap& heap, const Dict<Payload>& dict, EntryId id)
{
    if (!heap.isForked()) [[likely]]
        return;
    const BucketRef bucket = dict.bucketOf(id);
    if (const BlockId link = linkLeadingTo(dict, bucket, id); link != noBlock)
        heap.touch(link, Write::Link);
    else
        heap.touch(dict.arrayBlock(bucket.array), Write::Bucket, bucket.index * dict.type().bucketBytes);
}

// Moves so many chains in order. A lookup may pass its hash, for a type that moves that chain instead.
// Returns the entries moved.
template <typename Payload>
std::size_t moveChainsIn(Heap& heap, Dict<Payload>& dict, std::size_t chains, std::optional<std::uint32_t> hash = {})
{
    const auto touch = [&](EntryId id) {
        if (!heap.isForked()) [[likely]]
            return;
        const std::uint32_t oldIndex = dict.bucketFor(dict.hashOf(id), 0).index;
        heap.touch(dict.arrayBlock(0), Write::Bucket, oldIndex * dict.type().bucketBytes);
        heap.touch(dict[id].entryBlock, Write::Link);
        touchLinkTo(heap, dict, id);
    };
    if (hash && dict.type().movesVisitedChain) {
        if (const std::size_t moved = dict.moveChain(heap, dict.bucketFor(*hash, 0).index, touch); moved > 0)
            return moved;
    }
    return dict.moveChains(heap, chains, touch);
}

} // namespace keyglass
