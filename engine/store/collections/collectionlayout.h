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

// Where a big hash keeps a field and its value.
enum class FieldLayout : std::uint8_t {
    // Each in a block of its own.
    Apart,
    // Both in one entry, if they are short. A new value stays there if it fills three quarters of the room that was
    // asked for the first.
    Together,
    // The same, but what must stay three quarters full is the whole block.
    TogetherUsingSlack,
};

struct SkiplistLayout {
    std::uint64_t tableHeaderBytes = 56;
    std::uint64_t listBytes = 32;
    // The head node has every level. It takes 0 where it is part of the list's block.
    std::uint64_t headBytes = 536;
    // Of a node, before its levels and any member.
    std::uint64_t nodeBytes = 24;
    // The table then points at the node, so a new score moves the node and never replaces it.
    bool embedsMember = false;
};

// How the commands on collections differ in what they take and reply.
struct CollectionDialect {
    // AGGREGATE COUNT.
    bool aggregatesByCount = false;
    // ZADD measures all its members before it adds any, even those that an option then holds back.
    bool measuresMembersFirst = false;
    // A score may be hexadecimal, and spaces may lead a bound.
    bool readsScoresAsC = true;
    // In a skiplist, a negative LIMIT offset counts back from the far end of the range. Otherwise it selects nothing.
    bool skipsFromFarEnd = false;
    // LREM takes the one count that cannot be negated.
    bool removesLowestCount = true;
    // Past maxmemory, MULTI still queues the commands that would be allowed outside it.
    bool queuesWhenFull = false;
};

// How a server lays out its big hashes, sets, sorted sets and lists.
struct CollectionLayout {
    const TableType* setTable = nullptr;
    // Of hashes and sorted sets.
    const TableType* table = nullptr;
    std::uint64_t hashHeaderBytes = 56;
    std::uint64_t setHeaderBytes = 56;
    std::uint64_t quicklistBytes = 40;
    FieldLayout fields = FieldLayout::Apart;
    SkiplistLayout skiplist;
    UsageRule usage = UsageRule::Sampled;
    CollectionDialect dialect;

    // From two bytes on, a listpack's back-length stops one value short of what would fit.
    bool backLengthsStopShort = true;
    // An item that is longer than a node may be gets a node without a listpack.
    bool hasPlainNodes = false;
    // A full table grows at any write, even one that finds its name present.
    bool growsOnUpdate = true;
    // ZADD looks a new member up and then inserts it, and each moves a chain.
    bool addsInTwoLookups = true;
    // HDEL, SREM and ZREM consider shrinking only after their last element.
    bool shrinksOncePerCommand = false;
    // ZUNIONSTORE sizes its table for the result. Otherwise it starts from the largest operand, and grows.
    bool countsUnionFirst = true;
};

extern const CollectionLayout redis72Collections;
extern const CollectionLayout redis88Collections;
extern const CollectionLayout valkey91Collections;

} // namespace keyglass
