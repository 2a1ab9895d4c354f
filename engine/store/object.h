#pragma once

#include "engine/base/bytes.h"
#include "engine/heap/heap.h"
#include "engine/store/sds.h"

namespace keyglass {

enum class ValueType : std::uint8_t { String, Hash, List, Set, SortedSet };

// An encoding also tells the type.
enum class Encoding : std::uint8_t {
    SharedInt,
    Int,
    Embstr,
    Raw,
    HashListpack,
    HashTable,
    ListListpack,
    Quicklist,
    Intset,
    SetListpack,
    SetTable,
    SortedListpack,
    Skiplist,
};

constexpr std::uint64_t robjBytes = 16;
// Of Redis 7.2. Ask a table for its own linkBytes.
constexpr std::uint64_t dictEntryBytes = 24;

// A value: Redis's robj and what it points to.
struct Object {
    Bytes text;                   // a string's content; an integer's digits
    BlockId header = noBlock;     // the robj, with an embstr's text and any embedded key; none if shared
    BlockId body = noBlock;       // a raw string's sds
    std::uint32_t capacity = 0;   // the sds header's alloc field; for a collection, its handle
    std::uint32_t clock : 24 = 0; // LRU or LFU bits; read through accessBits, as shared integers keep theirs elsewhere
    Encoding encoding : 5 = Encoding::Int;
    SdsType sdsType : 2 = SdsType::Sds8;
    bool hasExpirySlot : 1 = false;
};

} // namespace keyglass
