#pragma once

#include "app/gui/views/subject.h"

// "Where the bytes go": a key's memory, by what it is spent on.
namespace keyglass {

// Some of a value's bytes. Those that it does not account for are headers and entries.
struct ValueBudget {
    QString dataTitle;
    std::uint64_t data = 0;
    // A skiplist's or a quicklist's.
    std::uint64_t nodes = 0;
    std::uint64_t buckets = 0;
    // None if the allocator's rounding is not known block by block.
    std::optional<std::uint64_t> unused;
};

// At the bottom left. The key must exist.
void drawBudget(Canvas& canvas, const Subject& subject);

} // namespace keyglass
