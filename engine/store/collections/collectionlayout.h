#pragma once

#include "engine/store/tabletype.h"

namespace keyglass {

// How a server lays out its big hashes, sets, sorted sets and lists.
struct CollectionLayout {
    const TableType* setTable = nullptr;
    // Of hashes and sorted sets.
    const TableType* table = nullptr;
};

extern const CollectionLayout redis72Collections;
extern const CollectionLayout redis88Collections;
extern const CollectionLayout valkey91Collections;

} // namespace keyglass
