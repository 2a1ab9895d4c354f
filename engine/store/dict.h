#pragma once

#include "engine/base/pool.h"
#include "engine/heap/heap.h"

#include <array>
#include <cstdint>

namespace keyglass {

using EntryId = std::uint32_t;
constexpr EntryId noEntry = UINT32_MAX;

// Where an entry hangs: array 0 is the only or old bucket array, array 1 the new one during a rehash.
struct BucketRef {
    int array = 0;
    std::uint32_t index = 0;

    bool operator==(const BucketRef&) const = default;
};

// Redis's chained hash table. It resizes by keeping two bucket arrays and moving a few chains at a time, so that no
// one command pays for the whole move. The owner decides when to resize and when to move chains.
template <typename Payload>
class Dict {
public:
    static constexpr std::uint32_t minimumBuckets = 4;
    static constexpr std::uint64_t bucketBytes = 8;
    static constexpr int emptyVisitsPerMove = 10;

    std::size_t size() const { return m_arrays[0].entries + m_arrays[1].entries; }
    bool empty() const { return size() == 0; }
    const Payload& operator[](EntryId id) const { return m_entries[id]; }
    Payload& edit(EntryId id) { return m_entries.edit(id); }
    std::uint32_t hashOf(EntryId id) const { return m_links[id].hash; }

    // Handles run from 0 to slotCount, with gaps where entries were removed.
    std::uint32_t slotCount() const { return m_entries.slotCount(); }
    bool contains(EntryId id) const { return id < slotCount() && m_links[id].next != vacant; }

    std::uint32_t bucketCount(int array) const { return static_cast<std::uint32_t>(m_arrays[array].heads.size()); }
    std::uint64_t totalBuckets() const { return std::uint64_t{bucketCount(0)} + bucketCount(1); }
    std::size_t entryCount(int array) const { return m_arrays[array].entries; }
    BlockId arrayBlock(int array) const { return m_arrays[array].block; }
    bool isRehashing() const { return bucketCount(1) > 0; }
    // The old array's buckets below this one have been moved.
    std::uint32_t rehashIndex() const { return m_rehashIndex; }

    const EntryId& head(BucketRef bucket) const { return m_arrays[bucket.array].heads[bucket.index]; }
    const EntryId& next(EntryId id) const { return m_links[id].next; }
    BucketRef bucketFor(std::uint32_t hash, int array) const { return {array, hash & (bucketCount(array) - 1)}; }
    BucketRef insertionBucket(std::uint32_t hash) const { return bucketFor(hash, isRehashing() ? 1 : 0); }

    BucketRef bucketOf(EntryId id) const
    {
        const BucketRef old = bucketFor(hashOf(id), 0);
        if (!isRehashing())
            return old;
        for (EntryId other = head(old); other != noEntry; other = next(other)) {
            if (other == id)
                return old;
        }
        return bucketFor(hashOf(id), 1);
    }

    template <typename Matches>
    EntryId find(std::uint32_t hash, const Matches& matches) const
    {
        for (int array = 0; array < 2 && bucketCount(array) > 0; ++array) {
            for (EntryId id = head(bucketFor(hash, array)); id != noEntry;) {
                const Link& entry = m_links[id];
                if (entry.hash == hash && matches(m_entries[id]))
                    return id;
                id = entry.next;
            }
        }
        return noEntry;
    }

    // In bucket order, old array first.
    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        for (int array = 0; array < 2; ++array) {
            for (std::uint32_t index = 0; index < bucketCount(array); ++index)
                forEachIn({array, index}, visit);
        }
    }

    template <typename Visit>
    void forEachIn(BucketRef bucket, const Visit& visit) const
    {
        for (EntryId id = head(bucket); id != noEntry; id = next(id))
            visit(id);
    }

    // Needs a bucket array: see growthTarget.
    EntryId insert(std::uint32_t hash, Payload payload)
    {
        const EntryId id = m_entries.add(std::move(payload));
        if (id == m_links.size())
            m_links.append({});
        m_links.edit(id).hash = hash;
        link(id, insertionBucket(hash));
        return id;
    }

    Payload remove(EntryId id)
    {
        const BucketRef bucket = bucketOf(id);
        Array& array = m_arrays[bucket.array];
        if (EntryId previous = head(bucket); previous == id) {
            array.heads.edit(bucket.index) = next(id);
        } else {
            while (next(previous) != id)
                previous = next(previous);
            m_links.edit(previous).next = next(id);
        }
        --array.entries;
        m_links.edit(id) = {};
        return m_entries.take(id);
    }

    // The bucket count that an insert would grow the table to, or 0.
    std::uint32_t growthTarget() const
    {
        return !isRehashing() && size() >= bucketCount(0) ? bucketsFor(size() + 1) : 0;
    }

    // The bucket count that a table under 10% full shrinks to, or 0.
    std::uint32_t shrinkTarget() const
    {
        const bool sparse = bucketCount(0) > minimumBuckets && size() * 10 < bucketCount(0);
        return sparse && !isRehashing() ? bucketsFor(size()) : 0;
    }

    static std::uint32_t bucketsFor(std::size_t entries)
    {
        return std::max(minimumBuckets, std::bit_ceil(static_cast<std::uint32_t>(entries)));
    }

    // Allocates the first array, or a second one, which starts a rehash.
    void resize(Heap& heap, std::uint32_t buckets)
    {
        m_arrays[bucketCount(0) == 0 ? 0 : 1] = {{buckets, noEntry}, heap.allocate(buckets * bucketBytes)};
    }

    // Moves up to so many chains to the new array, giving up after ten empty buckets for each. Returns entries moved.
    std::size_t moveChains(std::size_t chains)
    {
        return moveChains(chains, [](EntryId) {});
    }

    // As above, calling back with each entry once it hangs in its new bucket.
    template <typename Moved>
    std::size_t moveChains(std::size_t chains, const Moved& moved)
    {
        const std::size_t before = entryCount(0);
        for (std::size_t emptyVisits = chains * emptyVisitsPerMove; chains > 0 && emptyVisits > 0 && entryCount(0) > 0;
             ++m_rehashIndex) {
            if (head({0, m_rehashIndex}) == noEntry) {
                --emptyVisits;
                continue;
            }
            for (EntryId id = std::exchange(m_arrays[0].heads.edit(m_rehashIndex), noEntry); id != noEntry;) {
                const EntryId moving = std::exchange(id, next(id));
                link(moving, bucketFor(hashOf(moving), 1));
                --m_arrays[0].entries;
                moved(moving);
            }
            --chains;
        }
        return before - entryCount(0);
    }

    // For the defragmenter, which has moved one of the arrays.
    void replaceArrayBlock(BlockId from, BlockId to)
    {
        for (Array& array : m_arrays)
            array.block = array.block == from ? to : array.block;
    }

    bool isDrained() const { return isRehashing() && entryCount(0) == 0; }

    // Frees the drained old array and returns its size.
    std::uint64_t finishRehash(Heap& heap)
    {
        const std::uint64_t freed = heap.free(m_arrays[0].block);
        m_arrays[0] = std::exchange(m_arrays[1], {});
        m_rehashIndex = 0;
        return freed;
    }

private:
    static constexpr EntryId vacant = noEntry - 1;

    // Apart from the payloads, so that walking chains stays within the host's cache.
    struct Link {
        EntryId next = vacant;
        std::uint32_t hash = 0;
    };

    struct Array {
        CowVector<EntryId> heads;
        BlockId block = noBlock;
        std::size_t entries = 0;
    };

    void link(EntryId id, BucketRef bucket)
    {
        Array& array = m_arrays[bucket.array];
        m_links.edit(id).next = std::exchange(array.heads.edit(bucket.index), id);
        ++array.entries;
    }

    Pool<Payload> m_entries;
    CowVector<Link> m_links;
    std::array<Array, 2> m_arrays;
    std::uint32_t m_rehashIndex = 0;
};

} // namespace keyglass
