#pragma once

#include "engine/store/database.h"

#include <span>

// A big table's speed is that of the host's memory. These hints change nothing but speed.
namespace keyglass {

inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
    // Without this, GCC drops a loop that only prefetches.
    asm volatile(""); // NOLINT(portability-no-assembler): it is empty
#endif
}

// A table of up to about this many entries stays in the host's cache.
constexpr std::size_t cachedEntries = 8192;
constexpr std::uint32_t prefetchBatch = 32;

using HashBatch = std::array<std::uint32_t, prefetchBatch>;
using IdBatch = std::array<EntryId, prefetchBatch>;

// The part that a read needs.
inline void prefetchKey(const Key& key)
{
    prefetch(&key.value.capacity);
    prefetch(&key.ttl);
}

// Reads the chains that these hashes lead to, link by link across all of them, so that their cache misses overlap.
// Returns the entry with each hash, or noEntry.
template <typename Payload>
IdBatch prefetchChains(const Dict<Payload>& dict, int array, const HashBatch& hashes)
{
    IdBatch ids{};
    std::array<std::uint32_t, prefetchBatch> open{};
    std::size_t count = 0;
    for (std::uint32_t index = 0; index < prefetchBatch; ++index) {
        ids[index] = dict.head(dict.bucketFor(hashes[index], array));
        open[count] = index;
        count += ids[index] != noEntry ? 1 : 0;
    }
    while (count > 0) {
        for (const std::uint32_t index : std::span(open).first(std::exchange(count, 0))) {
            // Arithmetic, as a branch here is as good as random.
            const std::uint32_t differs = dict.hashOf(ids[index]) != hashes[index] ? 1 : 0;
            ids[index] += differs * (dict.next(ids[index]) - ids[index]);
            open[count] = index;
            count += differs & (ids[index] != noEntry ? 1 : 0);
        }
    }
    // Keeps the walk for a caller that wants only its effect on the cache.
    prefetch(&dict[std::min(ids.front(), dict.slotCount() - 1)]);
    return ids;
}

// Call it before looking up the keys with these hashes. Returns a guess at each.
inline IdBatch prefetchKeys(const Dict<Key>& keys, const HashBatch& hashes)
{
    IdBatch ids{};
    for (int array = 0; array < (keys.isRehashing() ? 2 : 1); ++array) {
        ids = prefetchChains(keys, array, hashes);
        for (const KeyId id : ids)
            prefetchKey(keys[std::min(id, keys.slotCount() - 1)]);
    }
    return ids;
}

// The first entry of each chain that a sample starting at this hash is likely to take, or the second.
inline void prefetchSample(const Dict<Key>& keys, std::uint32_t start, bool second)
{
    constexpr std::uint32_t buckets = 8;
    const KeyId last = keys.slotCount() - 1;
    for (std::uint32_t offset = 0; offset < buckets; ++offset) {
        KeyId id = std::min(keys.head(keys.bucketFor(start + offset, 0)), last);
        if (second)
            id = std::min(keys.next(id), last);
        prefetch(&keys.next(id));
        prefetchKey(keys[id]);
    }
}

} // namespace keyglass
