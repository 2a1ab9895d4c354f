#pragma once

#include "engine/store/context.h"

// What every value can be asked, whatever its type.
namespace keyglass {

bool isString(const Object& value);
ValueType typeOf(const Object& value);
// As TYPE replies.
std::string_view typeName(const Object& value);
// As OBJECT ENCODING replies.
std::string_view encodingName(const Object& value);
std::int64_t referenceCount(const Object& value);

// Fields, items or members; 1 for a string.
std::uint64_t elementCount(const Simulation& sim, const Object& value);

// The blocks that the value really holds.
std::uint64_t allocatedBytes(const Simulation& sim, const Object& value);
void appendBlocks(const Simulation& sim, const Object& value, std::vector<BlockId>& blocks);
// The length of what the user stored in it.
std::uint64_t payloadBytes(const Simulation& sim, const Object& value);
// MEMORY USAGE's estimate, from so many elements (0: all). It leaves out the TTL and the key's share of the buckets.
std::uint64_t memoryUsage(const Simulation& sim, const Key& key, std::size_t samples);

// Keep the simulation's totals in step as a value joins and leaves the keyspace.
void countIn(Simulation& sim, const Object& value);
void countOut(Simulation& sim, const Object& value);

template <typename Edit>
void editCounted(Simulation& sim, Object& value, const Edit& edit)
{
    countOut(sim, value);
    edit(value);
    countIn(sim, value);
}

// Frees a value that has left the keyspace, or hands it to the background thread.
void releaseValue(Context& context, const Object& value, DeleteCause cause);

} // namespace keyglass
