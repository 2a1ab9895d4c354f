#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace keyglass {

// Redis's string: [header][content][0]. The number is the width in bits of the header's length field.
// Type 5 keeps the length in its one flags byte and so cannot record spare room. Type 64 is beyond the value limit.
enum class SdsType : std::uint8_t { Sds5, Sds8, Sds16, Sds32 };

namespace sds {

constexpr int lengthBits(SdsType type)
{
    return std::array{5, 8, 16, 32}[static_cast<std::size_t>(type)];
}

// Length, capacity and one byte of flags.
constexpr std::uint64_t headerBytes(SdsType type)
{
    return 1 + 2 * static_cast<std::uint64_t>(lengthBits(type) / 8);
}

// For a string that may grow.
constexpr SdsType growableTypeFor(std::uint64_t capacity)
{
    if (capacity <= UINT8_MAX)
        return SdsType::Sds8;
    return capacity <= UINT16_MAX ? SdsType::Sds16 : SdsType::Sds32;
}

// For a fresh copy. Empty strings are usually made to be appended to, so they skip type 5.
constexpr SdsType typeFor(std::uint64_t length)
{
    return length > 0 && length < 32 ? SdsType::Sds5 : growableTypeFor(length);
}

constexpr std::uint64_t request(SdsType type, std::uint64_t capacity)
{
    return headerBytes(type) + capacity + 1;
}

// What a fresh exact-length copy asks the allocator for.
constexpr std::uint64_t requestFor(std::uint64_t length)
{
    return request(typeFor(length), length);
}

// The size class's slack is usable, as far as the header can record it.
constexpr std::uint64_t capacityIn(SdsType type, std::uint64_t blockBytes, std::uint64_t length)
{
    if (type == SdsType::Sds5)
        return length;
    return std::min(blockBytes - request(type, 0), (std::uint64_t{1} << lengthBits(type)) - 1);
}

// Growing by more than is needed makes a run of appends cheap.
constexpr std::uint64_t greedyLimit = 1 << 20;
constexpr std::uint64_t greedyCapacity(std::uint64_t length)
{
    return length + std::min(length, greedyLimit);
}

} // namespace sds
} // namespace keyglass
