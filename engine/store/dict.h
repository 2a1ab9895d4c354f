#pragma once

#include "engine/base/pool.h"
#include "engine/heap/heap.h"
#include "engine/store/tabletype.h"

#include <array>
#include <cstdint>
#include <optional>

namespace keyglass {

using EntryId = std::uint32_t;
constexpr EntryId noEntry = UINT32_MAX;

// Where an entry hangs: array 0 is the only or old bucket array, array 1 the new one during a rehash.
struct BucketRef {
    int array = 0;
    std::uint32_t index = 0;

    bool operator==(const BucketRef&) const = default;
};

// A hash table of any TableType. A chain is the entries of one bucket, newest first, however the server holds them;
// a payload's entryBlock is the link that it came with, if any. It resizes by keeping two bucket arrays and moving a
// few chains at a time, so that no one command pays for the whole move. The owner decides when to do either.
template <typename Payload>
class Dict {
public:
    static constexpr int emptyVisitsPerMove = 10;

    explicit Dict(const TableType& type = classicDict) : m_type(&type) {}

    const TableType& type() const { return *m_type; }

    std::size_t size() const { return m_arrays[0].entries + m_arrays[1].entries; }
    bool empty() const { return size() == 0; }
    const Payload& operator[](EntryId id) const { return m_entries[id]; }
    Payload& edit(EntryId id) { return m_entries.edit(id); }
    std::uint32_t hashOf(EntryId id) const { return m_chaining[id].hash; }

    // Handles run from 0 to slotCount, with gaps where entries were removed.
    std::uint32_t slotCount() const { return m_entries.slotCount(); }
    bool contains(EntryId id) const { return id < slotCount() && m_chaining[id].next != vacant; }

    std::uint32_t bucketCount(int array) const { return static_cast<std::uint32_t>(m_arrays[array].heads.size()); }
    std::uint64_t totalBuckets() const { return std::uint64_t{bucketCount(0)} + bucketCount(1); }
    // Of the only or old array.
    std::uint64_t capacity() const { return std::uint64_t{bucketCount(0)} * m_type->slots; }
    std::uint64_t bucketArrayBytes() const { return totalBuckets() * m_type->bucketBytes; }
    std::size_t linkCount() const { return m_linkCount; }
    std::size_t entryCount(int array) const { return m_arrays[array].entries; }
    BlockId arrayBlock(int array) const { return m_arrays[array].block; }
    bool isRehashing() const { return bucketCount(1) > 0; }
    // The old array's buckets below this one have been moved.
    std::uint32_t rehashIndex() const { return m_rehashIndex; }

    const EntryId& head(BucketRef bucket) const { return m_arrays[bucket.array].heads[bucket.index]; }
    const EntryId& next(EntryId id) const { return m_chaining[id].next; }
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
                const Chaining& entry = m_chaining[id];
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

    std::uint32_t chainLength(BucketRef bucket) const
    {
        std::uint32_t length = 0;
        forEachIn(bucket, [&](EntryId /*id*/) { ++length; });
        return length;
    }

    // Needs a bucket array: see growthTarget. It allocates a link if one is needed and the payload has none.
    EntryId insert(Heap& heap, std::uint32_t hash, Payload payload)
    {
        const bool linked = payload.entryBlock != noBlock;
        const EntryId id = m_entries.add(std::move(payload));
        if (id == m_chaining.size())
            m_chaining.append({});
        m_chaining.edit(id).hash = hash;
        const BucketRef bucket = insertionBucket(hash);
        if (linked)
            ++m_linkCount;
        else
            fitLink(heap, id, bucket);
        hang(id, bucket);
        return id;
    }

    // The payload's entryBlock is then the link that the table no longer needs, for the caller to free.
    Payload remove(EntryId id)
    {
        const BucketRef bucket = bucketOf(id);
        Array& array = m_arrays[bucket.array];
        // Without a child bucket the slot stays empty, and the rest keep their order.
        if (m_type->linking == Linking::Buckets && head(bucket) != id && chainLength(bucket) > m_type->slots)
            putNewestAfter(bucket, id);
        if (EntryId previous = head(bucket); previous == id) {
            array.heads.edit(bucket.index) = next(id);
        } else {
            while (next(previous) != id)
                previous = next(previous);
            m_chaining.edit(previous).next = next(id);
        }
        --array.entries;
        m_chaining.edit(id) = {};
        Payload payload = m_entries.take(id);
        m_linkCount -= payload.entryBlock != noBlock ? 1 : 0;
        return payload;
    }

    // The bucket count that an insert grows the table to from this load on, or 0.
    std::uint32_t growthTarget(std::uint32_t load) const
    {
        return size() >= load * capacity() && !isRehashing() ? m_type->bucketsFor(size() + 1) : 0;
    }

    // The bucket count that it shrinks to at this load or less, or 0.
    std::uint32_t shrinkTarget(double load) const
    {
        const bool sparse = bucketCount(0) > m_type->minimumBuckets &&
                            static_cast<double>(size()) <= load * static_cast<double>(capacity());
        return sparse && !isRehashing() ? m_type->bucketsFor(size()) : 0;
    }

    // Allocates the first array, or a second one, which starts a rehash.
    void resize(Heap& heap, std::uint32_t buckets)
    {
        m_arrays[bucketCount(0) == 0 ? 0 : 1] = {{buckets, noEntry}, heap.allocate(buckets * m_type->bucketBytes)};
        if (m_type->swapsEmptyArray && isDrained())
            finishRehash(heap);
    }

    // Moves one chain of the old array, calling back with each entry once it hangs in its new bucket.
    // Returns the entries moved.
    template <typename Moved>
    std::size_t moveChain(Heap& heap, std::uint32_t index, const Moved& moved)
    {
        const std::size_t before = entryCount(0);
        for (EntryId id = std::exchange(m_arrays[0].heads.edit(index), noEntry); id != noEntry;) {
            const EntryId moving = std::exchange(id, next(id));
            const BucketRef bucket = bucketFor(hashOf(moving), 1);
            if (m_type->linking != Linking::Entries)
                fitLink(heap, moving, bucket);
            hang(moving, bucket);
            --m_arrays[0].entries;
            moved(moving);
        }
        return before - entryCount(0);
    }

    // Moves up to so many chains in order, giving up after ten empty buckets for each.
    template <typename Moved>
    std::size_t moveChains(Heap& heap, std::size_t chains, const Moved& moved)
    {
        const std::size_t before = entryCount(0);
        for (std::size_t emptyVisits = chains * emptyVisitsPerMove; chains > 0 && emptyVisits > 0 && entryCount(0) > 0;
             ++m_rehashIndex) {
            if (head({0, m_rehashIndex}) == noEntry) {
                --emptyVisits;
                continue;
            }
            moveChain(heap, m_rehashIndex, moved);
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
    struct Chaining {
        EntryId next = vacant;
        std::uint32_t hash = 0;
    };

    struct Array {
        CowVector<EntryId> heads;
        BlockId block = noBlock;
        std::size_t entries = 0;
    };

    void hang(EntryId id, BucketRef bucket)
    {
        Array& array = m_arrays[bucket.array];
        m_chaining.edit(id).next = std::exchange(array.heads.edit(bucket.index), id);
        ++array.entries;
    }

    // For an entry that is about to join the bucket.
    void fitLink(Heap& heap, EntryId id, BucketRef bucket)
    {
        const bool needed = m_type->linking == Linking::Entries || m_type->needsLink(chainLength(bucket));
        if (needed == (m_entries[id].entryBlock != noBlock))
            return;
        heap.free(std::exchange(m_entries.edit(id).entryBlock, needed ? heap.allocate(m_type->linkBytes) : noBlock));
        m_linkCount = needed ? m_linkCount + 1 : m_linkCount - 1;
    }

    // The newest entry fills the slot of one that is leaving, so that only the last child bucket is ever part empty.
    void putNewestAfter(BucketRef bucket, EntryId leaving)
    {
        const EntryId newest = head(bucket);
        m_arrays[bucket.array].heads.edit(bucket.index) = next(newest);
        m_chaining.edit(newest).next = next(leaving);
        m_chaining.edit(leaving).next = newest;
        const BlockId link = std::exchange(m_entries.edit(newest).entryBlock, m_entries[leaving].entryBlock);
        m_entries.edit(leaving).entryBlock = link;
    }

    const TableType* m_type;
    Pool<Payload> m_entries;
    CowVector<Chaining> m_chaining;
    std::array<Array, 2> m_arrays;
    std::uint32_t m_rehashIndex = 0;
    std::uint32_t m_linkCount = 0;
};

} // namespace keyglass
