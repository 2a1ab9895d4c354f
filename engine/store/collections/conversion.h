#pragma once

#include "engine/store/collections/members.h"

// Which encoding a collection starts in, and when a hash, set or sorted set outgrows it. They never convert back.
namespace keyglass {

// These make a loose value with its robj. A hashtable has no buckets yet.
Editor createCollection(Context& context, Encoding encoding);
// For a command that carries so many members, starting with this one.
Editor createSet(Context& context, const Bytes& first, std::size_t count);
Editor createSortedSet(Context& context, const Bytes& first, std::size_t count);
// Compact encodings and quicklists are copied as they lie; a hashtable is built afresh at the right size.
Editor duplicateCollection(const Editor& source);

// Converts up front if one command carries more elements than the encoding may hold.
void expectElements(Editor& editor, std::size_t count);
// Converts a listpack hash before it is given a field or value that is too long.
void expectLength(Editor& editor, std::size_t length);
// The same for a sorted set, whose table is then sized for the members that are coming.
void expectMemberLength(Editor& editor, std::size_t length, std::size_t count);

// As insertMember, converting the value if it outgrows its encoding.
void addMember(Editor& editor, const Member& member);
// As HSET, SADD or ZADD of one element that is known to be absent, which saves looking for it.
void addAbsentMember(Editor& editor, const Member& member);
// Adds or updates a hash's field, or adds a set's member. Returns true if it is new.
bool putMember(Editor& editor, const Member& member);

} // namespace keyglass
