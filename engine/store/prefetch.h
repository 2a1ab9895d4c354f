#pragma once

#include "engine/store/dict.h"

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

// Reads the chains that these hashes lead to, link by link across all of them, so that their cache misses overlap.
template <typename Payload>
void prefetchChains(const Dict<Payload>& dict, int array, const std::array<std::uint32_t, prefetchBatch>& hashes)
{
    std::array<EntryId, prefetchBatch> ids{};
    std::size_t count = 0;
    for (const std::uint32_t hash : hashes) {
        ids[count] = dict.head(dict.bucketFor(hash, array));
        count += ids[count] != noEntry ? 1 : 0;
    }
    while (count > 0) {
        const std::size_t chains = std::exchange(count, 0);
        for (std::size_t index = 0; index < chains; ++index) {
            prefetch(&dict[ids[index]]);
            ids[count] = dict.next(ids[index]);
            count += ids[count] != noEntry ? 1 : 0;
        }
    }
}

} // namespace keyglass
