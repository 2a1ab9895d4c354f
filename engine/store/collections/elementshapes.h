#pragma once

#include "engine/store/collections/collectionlayout.h"

// What the elements of big hashes and sorted sets ask the allocator for.
namespace keyglass {

// The parts of the block that holds a hash's field, in their order.
struct FieldShape {
    static constexpr std::uint64_t embeddingLimit = 128;

    // To a value that does not fit in an entry.
    std::uint64_t pointer = 0;
    // Each an sds.
    std::uint64_t name = 0;
    std::uint64_t value = 0;

    bool embedsValue() const { return value > 0; }
    std::uint64_t request() const { return pointer + name + value; }
};

FieldShape fieldShape(FieldLayout layout, std::uint64_t nameLength, std::uint64_t valueLength);

// A forward link and a span.
constexpr std::uint64_t skiplistLevelBytes = 16;

std::uint64_t nodeRequest(const SkiplistLayout& layout, int level, std::uint64_t nameLength);

} // namespace keyglass
