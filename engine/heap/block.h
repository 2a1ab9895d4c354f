#pragma once

#include "engine/heap/sizeclass.h"

#include <array>
#include <memory>
#include <vector>

namespace keyglass {

using SlabId = std::uint32_t;
constexpr SlabId noSlab = UINT32_MAX;

// One allocation: its slab's handle in the high 23 bits, its region in the low 9.
enum class BlockId : std::uint32_t {};
constexpr BlockId noBlock{UINT32_MAX};
constexpr int regionBits = 9;

constexpr BlockId blockAt(SlabId slab, std::uint32_t region)
{
    return BlockId{slab << regionBits | region};
}

constexpr SlabId slabOf(BlockId block)
{
    return static_cast<std::uint32_t>(block) >> regionBits;
}

constexpr std::uint32_t regionOf(BlockId block)
{
    return static_cast<std::uint32_t>(block) % (1U << regionBits);
}

struct PageRun {
    std::uint32_t first = 0;
    std::uint32_t length = 0;

    std::uint32_t end() const { return first + length; }
    std::uint64_t bytes() const { return length * sizeclass::pageBytes; }
    bool operator==(const PageRun&) const = default;
};

// A run of pages cut into equal regions. A large allocation is a slab of one region.
struct Slab {
    bool isUsed(std::uint32_t region) const { return (usedRegions[region / 64] >> region % 64 & 1) != 0; }
    // The bytes of a used region beyond what was asked for.
    std::uint32_t slackOf(std::uint32_t region) const { return slacks ? (*slacks)[region] : commonSlack; }

    std::array<std::uint64_t, 8> usedRegions{};
    // Only once the regions differ in their slack, which those of most slabs never do.
    std::shared_ptr<std::vector<std::uint16_t>> slacks;
    std::uint32_t commonSlack = 0;
    PageRun pages;
    std::uint32_t queuePosition = 0;
    std::uint16_t used = 0;
    std::uint16_t regions = 0; // 0 in a vacant slot
    std::uint8_t sizeClass = 0;
};

// What a write to memory was for.
enum class Write : std::uint8_t {
    NewBlock, // filling a block just allocated
    Contents, // editing a string, listpack or intset in place
    Header,   // a robj, or the header of a table or list
    Link,     // the pointers or deadline in an entry or node
    Bucket,   // a slot of a bucket array
};

} // namespace keyglass
