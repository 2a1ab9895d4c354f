#pragma once

#include "engine/store/tabletype.h"

namespace keyglass {

// How MEMORY USAGE arrives at its figure.
enum class UsageRule : std::uint8_t {
    // It sizes the blocks of a few elements, and multiplies.
    Sampled,
    // It reads the lengths that the value keeps up to date, which leave out some rounding.
    RunningTotal,
};

// How a server lays out its big hashes, sets, sorted sets and lists.
struct CollectionLayout {
    const TableType* setTable = nullptr;
    // Of hashes and sorted sets.
    const TableType* table = nullptr;
    UsageRule usage = UsageRule::Sampled;
};

extern const CollectionLayout redis72Collections;
extern const CollectionLayout redis88Collections;
extern const CollectionLayout valkey91Collections;

} // namespace keyglass
