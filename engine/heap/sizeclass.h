#pragma once

#include <bit>
#include <cstdint>
#include <numeric>

// jemalloc's size classes as Redis builds it: steps of 8 up to 64, then four classes per doubling.
// The stock build lacks three of them, so ask the heap what a request really gets.
namespace keyglass::sizeclass {

constexpr std::uint64_t pageBytes = 4096;
// Classes below this index share slabs; the rest take whole pages of their own.
constexpr int smallCount = 39;
// Enough for a block of 64 GiB.
constexpr int count = 128;

constexpr int indexFor(std::uint64_t request)
{
    if (request <= 64)
        return request == 0 ? 0 : static_cast<int>((request - 1) / 8);
    const int width = static_cast<int>(std::bit_width(request - 1));
    return (width - 6) * 4 + static_cast<int>((request - 1) >> (width - 3));
}

constexpr std::uint64_t bytes(int index)
{
    const auto position = static_cast<std::uint64_t>(index);
    return index < 8 ? (position + 1) * 8 : (5 + position % 4) << (position / 4 + 2);
}

constexpr std::uint64_t roundUp(std::uint64_t request)
{
    return bytes(indexFor(request));
}

// The fewest whole pages that the class divides without remainder.
constexpr std::uint64_t slabBytes(int index)
{
    return index < smallCount ? std::lcm(bytes(index), pageBytes) : bytes(index);
}

constexpr int regionsPerSlab(int index)
{
    return static_cast<int>(slabBytes(index) / bytes(index));
}

} // namespace keyglass::sizeclass
