#pragma once

#include "app/gui/scene/canvas.h"
#include "app/gui/views/bucketlines.h"

#include <functional>

// A hash table's bucket arrays: the keyspace's, or a value's own. A dict's is a row with its chains hanging below.
// Buckets that have slots are rows, one below the other, each followed by its children.
namespace keyglass {

struct ChainStyle {
    // Also the knob that paging sets.
    QString id;
    // Each array shows the buckets around this number, modulo its size.
    std::uint64_t centre = 0;
    std::uint32_t shownBuckets = 16;
    qreal lowestEntry = 15;
    // The buckets of this hash are outlined.
    std::optional<std::uint32_t> markedHash;
    std::function<void(EntryId, const QRectF&)> drawEntry;
};

// What the picture needs of a Dict, whatever its payload.
struct Chains {
    const TableType* type = nullptr;
    std::array<std::uint32_t, 2> buckets{};
    std::uint32_t rehashIndex = 0;
    std::function<EntryId(BucketRef)> head;
    std::function<std::vector<EntryId>(BucketRef)> chain;
};

void drawChains(Canvas& canvas, const QRectF& area, const Chains& chains, const ChainStyle& style);

template <typename Payload>
void drawChains(Canvas& canvas, const QRectF& area, const Dict<Payload>& dict, const ChainStyle& style)
{
    drawChains(canvas, area,
               Chains{&dict.type(),
                      {dict.bucketCount(0), dict.bucketCount(1)},
                      dict.rehashIndex(),
                      [&dict](BucketRef bucket) { return dict.head(bucket); },
                      [&dict](BucketRef bucket) { return chainOf(dict, bucket); }},
               style);
}

} // namespace keyglass
