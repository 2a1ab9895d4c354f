#pragma once

#include "engine/store/dict.h"

// A table's changes, together with the pages that they write to. These matter only while a child shares the pages,
// and then Redis also avoids resizing, which would write to nearly all of them.
namespace keyglass {

// While a child lives, a table grows only at more than so many entries to a bucket, and a rehash goes on only
// between arrays that differ so many times.
constexpr std::uint32_t forcedResizeRatio = 5;

template <typename Payload>
std::uint32_t allowedGrowth(const Heap& heap, const Dict<Payload>& dict)
{
    const bool waits = heap.isForked() && dict.size() < (forcedResizeRatio + 1) * std::size_t{dict.bucketCount(0)};
    return waits ? 0 : dict.growthTarget();
}

template <typename Payload>
bool mayRehash(const Heap& heap, const Dict<Payload>& dict)
{
    if (!dict.isRehashing() || !heap.isForked())
        return dict.isRehashing();
    const std::uint32_t from = dict.bucketCount(0);
    const std::uint32_t to = dict.bucketCount(1);
    return std::max(from, to) / std::min(from, to) >= forcedResizeRatio;
}

// Tells of a write to the pointer that leads to an entry: its bucket, or the entry before it in the chain.
template <typename Payload>
void touchLinkTo(Heap& heap, const Dict<Payload>& dict, EntryId id)
{
    if (!heap.isForked()) [[likely]]
        return;
    const BucketRef bucket = dict.bucketOf(id);
    if (dict.head(bucket) == id)
        heap.touch(dict.arrayBlock(bucket.array), Write::Bucket, bucket.index * Dict<Payload>::bucketBytes);
    dict.forEachIn(bucket, [&](EntryId other) {
        if (dict.next(other) == id)
            heap.touch(dict[other].entryBlock, Write::Link);
    });
}

// As Dict::moveChains.
template <typename Payload, typename Moved>
std::size_t moveChainsIn(Heap& heap, Dict<Payload>& dict, std::size_t chains, const Moved& moved)
{
    return dict.moveChains(chains, [&](EntryId id) {
        moved(id);
        if (!heap.isForked()) [[likely]]
            return;
        heap.touch(dict.arrayBlock(0), Write::Bucket, dict.rehashIndex() * Dict<Payload>::bucketBytes);
        heap.touch(dict[id].entryBlock, Write::Link);
        touchLinkTo(heap, dict, id);
    });
}

} // namespace keyglass
