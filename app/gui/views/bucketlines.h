#pragma once

#include "engine/store/dict.h"

#include <vector>

// Where the entries of a chain lie in a table whose buckets have slots.
namespace keyglass {

// The entries in each slot of the bucket, and then of each child. One with a child has a slot fewer.
using BucketLines = std::vector<std::vector<EntryId>>;

// The chain is newest first, as a Dict gives it.
BucketLines linesOf(const std::vector<EntryId>& chain, const TableType& type);

template <typename Payload>
std::vector<EntryId> chainOf(const Dict<Payload>& dict, BucketRef bucket)
{
    std::vector<EntryId> chain;
    dict.forEachIn(bucket, [&](EntryId id) { chain.push_back(id); });
    return chain;
}

} // namespace keyglass
