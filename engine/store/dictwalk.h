#pragma once

#include "engine/base/random.h"
#include "engine/store/dict.h"

#include <vector>

// The ways a server visits part of a table: by cursor, by a sample of neighbours, and by one random pick.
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

// Keeps an even choice of so many among the entries that it is shown.
class Reservoir {
public:
    Reservoir(std::size_t wanted, Random& random, std::vector<EntryId>& sample)
        : m_wanted(wanted), m_random(random), m_sample(sample)
    {
        sample.clear();
    }

    std::size_t wanted() const { return m_wanted; }
    std::size_t seen() const { return m_seen; }
    bool isFull() const { return m_seen >= m_wanted; }

    void offer(EntryId id)
    {
        if (++m_seen <= m_wanted)
            m_sample.push_back(id);
        else if (const std::size_t slot = m_random.below(m_seen); slot < m_wanted)
            m_sample[slot] = id;
    }

private:
    std::size_t m_wanted;
    std::size_t m_seen = 0;
    Random& m_random;
    std::vector<EntryId>& m_sample;
};

// A dict reads consecutive buckets, and jumps after a run of empty ones.
template <typename Payload>
void sampleByIndex(const Dict<Payload>& dict, Random& random, Reservoir& reservoir)
{
    const std::uint32_t mask = std::max(dict.bucketCount(0), dict.bucketCount(1)) - 1;
    const auto randomIndex = [&] { return static_cast<std::uint32_t>(random.next()) & mask; };
    const std::size_t emptyRunLimit = std::max<std::size_t>(5, reservoir.wanted() + 1);

    std::uint32_t index = randomIndex();
    std::size_t emptyRun = 0;
    for (std::size_t visits = 0; visits < reservoir.wanted() * 10 && !reservoir.isFull();
         ++visits, index = (index + 1) & mask) {
        if (index < dict.rehashIndex() && index >= dict.bucketCount(1))
            index = dict.rehashIndex();
        for (int array = index < dict.rehashIndex() ? 1 : 0; array < 2 && !reservoir.isFull(); ++array) {
            if (index >= dict.bucketCount(array))
                continue;
            const std::size_t before = reservoir.seen();
            dict.forEachIn({array, index}, [&](EntryId id) { reservoir.offer(id); });
            emptyRun = reservoir.seen() == before ? emptyRun + 1 : 0;
            if (emptyRun == emptyRunLimit) {
                index = randomIndex();
                emptyRun = 0;
            }
        }
    }
}

// Up to `wanted` entries from the buckets after a random start. It may return fewer, and may repeat one.
template <typename Payload>
void sampleNeighbours(const Dict<Payload>& dict, std::size_t wanted, Random& random, std::vector<EntryId>& sample)
{
    Reservoir reservoir(std::min(wanted, dict.size()), random, sample);
    if (reservoir.isFull())
        return;
    if (dict.type().linking != Linking::Buckets) {
        sampleByIndex(dict, random, reservoir);
        return;
    }
    // Slots are read from the first, which is the end of a chain. It matters, as the first sampled wins a tie.
    std::vector<EntryId> chain;
    for (std::uint64_t cursor = random.next(); !reservoir.isFull();) {
        cursor = scanBucket(dict, cursor, [&](EntryId id) { chain.push_back(id); });
        for (; !chain.empty(); chain.pop_back())
            reservoir.offer(chain.back());
    }
}

// The chains of a running rehash that taking such a sample moves.
template <typename Payload>
std::size_t rehashStepsOfSample(const Dict<Payload>& dict, std::size_t wanted)
{
    return std::min(dict.type().linking == Linking::Buckets ? 1 : wanted, dict.size());
}

// One of so many entries from random buckets.
template <typename Payload>
EntryId pickFromBuckets(const Dict<Payload>& dict, std::size_t among, Random& random)
{
    std::vector<EntryId> sample;
    for (Reservoir reservoir(std::min(among, dict.size()), random, sample); !reservoir.isFull();)
        scanBucket(dict, random.next(), [&](EntryId id) { reservoir.offer(id); });
    return sample[random.below(sample.size())];
}

// In a dict: a random occupied bucket, then a random entry of its chain, so entries that are alone are picked more
// often.
template <typename Payload>
EntryId pickRandom(const Dict<Payload>& dict, Random& random)
{
    if (dict.empty())
        return noEntry;
    if (dict.type().linking == Linking::Buckets)
        return pickFromBuckets(dict, dict.type().slots, random);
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

constexpr std::size_t fairPickSample = 15;

// Picking from a sample evens out the chances of entries in long and short chains. The table must not be empty.
template <typename Payload>
EntryId pickFairly(const Dict<Payload>& dict, Random& random)
{
    if (dict.type().linking == Linking::Buckets)
        return pickFromBuckets(dict, std::size_t{dict.type().slots} * (dict.size() < dict.totalBuckets() ? 1 : 10),
                               random);
    std::vector<EntryId> sample;
    sampleNeighbours(dict, fairPickSample, random, sample);
    return sample.empty() ? pickRandom(dict, random) : sample[random.below(sample.size())];
}

} // namespace keyglass
