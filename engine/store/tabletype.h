#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace keyglass {

// How a bucket comes to hold more than one entry. The block that this takes is called a link.
enum class Linking : std::uint8_t {
    // Every entry is a link, with the key, the value and the next link.
    Entries,
    // A bucket points straight at a lone entry. Each newcomer to an occupied bucket gets a link.
    Entryless,
    // A bucket has slots. When they are full, the last becomes the way to a child bucket, which is the link.
    Buckets,
};

// A kind of hash table: what it allocates, and when it resizes. A load is entries per slot.
struct TableType {
    Linking linking = Linking::Entries;
    std::uint64_t bucketBytes = 8;
    std::uint64_t linkBytes = 24;
    std::uint32_t slots = 1;
    std::uint32_t minimumBuckets = 4;
    // A resize leaves at least so many buckets for every 32 entries.
    std::uint32_t bucketsPer32Entries = 32;

    // It grows when full, and shrinks at this load or less.
    double shrinkLoad = 0.1;
    bool shrinksOnDelete = false;
    // The cron grows a full table without waiting for the next insert.
    bool growsWhenIdle = false;
    // An array without entries is swapped at once, with no rehash.
    bool swapsEmptyArray = false;
    // A lookup moves the chain that it is about to read, if it can, and not the next in order.
    bool movesVisitedChain = false;

    // Up to this load, growth that would pass maxmemory is put off.
    double putOffLoad = 1.618; // NOLINT(modernize-use-std-numbers): Redis stops at three decimals
    bool putsOffShrinking = false;

    // While a child shares the pages, it resizes only at these loads.
    std::uint32_t forkedGrowthLoad = 6;
    double forkedShrinkLoad = -1;
    // And a rehash goes on only between arrays that differ so many times.
    std::uint32_t forkedGrowthRatio = 5;
    std::uint32_t forkedShrinkRatio = 5;
    // Whatever the ratio, writes carry it on and reads do not.
    bool forkedWritesRehash = false;

    constexpr std::uint32_t bucketsFor(std::uint64_t entries) const
    {
        const auto least = static_cast<std::uint32_t>((entries * bucketsPer32Entries + 31) / 32);
        return std::max(minimumBuckets, std::bit_ceil(least));
    }

    // Whether an entry needs a link when it joins a bucket that holds so many.
    constexpr bool needsLink(std::uint32_t present) const
    {
        if (linking != Linking::Buckets)
            return linking == Linking::Entries || present > 0;
        return present >= slots && (present - slots) % (slots - 1) == 0;
    }
};

// Redis 7.2's dict, and the one that its sets use.
inline constexpr TableType classicDict;
inline constexpr TableType classicSetDict{.linking = Linking::Entryless, .linkBytes = 16};

// Redis 8.8's dict.
inline constexpr TableType entrylessDict{.linking = Linking::Entryless,
                                         .linkBytes = 16,
                                         .shrinkLoad = 1.0 / 8,
                                         .shrinksOnDelete = true,
                                         .growsWhenIdle = true,
                                         .swapsEmptyArray = true,
                                         .movesVisitedChain = true,
                                         .putsOffShrinking = true,
                                         .forkedGrowthLoad = 4,
                                         .forkedShrinkLoad = 1.0 / 32,
                                         .forkedGrowthRatio = 4,
                                         .forkedShrinkRatio = 32};

// Valkey's hashtable, whose bucket is one cache line.
inline constexpr TableType bucketedTable{.linking = Linking::Buckets,
                                         .bucketBytes = 64,
                                         .linkBytes = 64,
                                         .slots = 7,
                                         .minimumBuckets = 1,
                                         .bucketsPer32Entries = 5,
                                         .shrinkLoad = 0.13,
                                         .shrinksOnDelete = true,
                                         .growsWhenIdle = true,
                                         .swapsEmptyArray = true,
                                         .putOffLoad = 5,
                                         .forkedGrowthLoad = 5,
                                         .forkedShrinkLoad = 0.03,
                                         .forkedWritesRehash = true};

} // namespace keyglass
