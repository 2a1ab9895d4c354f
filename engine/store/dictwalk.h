#pragma once

#include "engine/base/random.h"
#include "engine/store/dict.h"

#include <vector>

// The ways Redis visits part of a table: by cursor, by one random pick, and by a sample of neighbours.
namespace keyglass {

// Counts upwards with the bits reversed. In that order a resize never puts an unvisited key behind the cursor.
constexpr std::uint64_t nextScanCursor(std::uint64_t cursor, std::uint64_t buckets)
{
    cursor &= buckets - 1;
    // The carry runs down to the highest clear bit, which it sets, clearing all above.
    const std::uint64_t bit = std::bit_floor(cursor ^ (buckets - 1));
    return bit == 0 ? 0 : (cursor & (bit - 1)) | bit;
}

// Visits the cursor's bucket, and during a rehash every bucket it maps to. Returns the next cursor, 0 after the last.
template <typename Payload, typename Visit>
std::uint64_t scanBucket(const Dict<Payload>& dict, std::uint64_t cursor, const Visit& visit)
{
    if (dict.empty())
        return 0;
    const auto visitIn = [&](int array) {
        dict.forEachIn(dict.bucketFor(static_cast<std::uint32_t>(cursor), array), visit);
    };
    if (!dict.isRehashing()) {
        visitIn(0);
        return nextScanCursor(cursor, dict.bucketCount(0));
    }
    const int larger = dict.bucketCount(1) > dict.bucketCount(0) ? 1 : 0;
    visitIn(1 - larger);
    do {
        visitIn(larger);
        cursor = nextScanCursor(cursor, dict.bucketCount(larger));
    } while (cursor >= dict.bucketCount(1 - larger));
    return cursor;
}

// A random occupied bucket, then a random entry of its chain: entries that are alone are picked more often.
template <typename Payload>
EntryId pickRandom(const Dict<Payload>& dict, Random& random)
{
    if (dict.empty())
        return noEntry;
    EntryId first = noEntry;
    while (first == noEntry) {
        const auto index =
            static_cast<std::uint32_t>(dict.rehashIndex() + random.below(dict.totalBuckets() - dict.rehashIndex()));
        first =
            dict.head(index < dict.bucketCount(0) ? BucketRef{0, index} : BucketRef{1, index - dict.bucketCount(0)});
    }
    EntryId picked = first;
    std::uint64_t seen = 1;
    for (EntryId id = dict.next(first); id != noEntry; id = dict.next(id)) {
        if (random.below(++seen) == 0)
            picked = id;
    }
    return picked;
}

// Up to `wanted` entries from consecutive buckets after a random start. It may return fewer, and may repeat one.
template <typename Payload>
void sampleNeighbours(const Dict<Payload>& dict, std::size_t wanted, Random& random, std::vector<EntryId>& sample)
{
    sample.clear();
    wanted = std::min(wanted, dict.size());
    if (wanted == 0)
        return;
    const std::uint32_t mask = std::max(dict.bucketCount(0), dict.bucketCount(1)) - 1;
    const auto randomIndex = [&] { return static_cast<std::uint32_t>(random.next()) & mask; };
    const std::size_t emptyRunLimit = std::max<std::size_t>(5, wanted + 1);

    std::size_t seen = 0;
    const auto take = [&](EntryId id) {
        if (++seen <= wanted)
            sample.push_back(id);
        else if (const std::size_t slot = random.below(seen); slot < wanted)
            sample[slot] = id;
    };

    std::uint32_t index = randomIndex();
    std::size_t emptyRun = 0;
    for (std::size_t visits = 0; visits < wanted * 10 && seen < wanted; ++visits, index = (index + 1) & mask) {
        if (index < dict.rehashIndex() && index >= dict.bucketCount(1))
            index = dict.rehashIndex();
        for (int array = index < dict.rehashIndex() ? 1 : 0; array < 2 && seen < wanted; ++array) {
            if (index >= dict.bucketCount(array))
                continue;
            const std::size_t before = seen;
            dict.forEachIn({array, index}, take);
            emptyRun = seen == before ? emptyRun + 1 : 0;
            if (emptyRun == emptyRunLimit) {
                index = randomIndex();
                emptyRun = 0;
            }
        }
    }
}

} // namespace keyglass
