#pragma once

#include "engine/store/collections/editor.h"
#include "engine/store/collections/hashtable.h"

#include <functional>

// Hashes, sets and sorted sets: values whose elements are found by name. Nothing here changes the encoding.
namespace keyglass {

// An element's index in a listpack or intset, which holds until the next edit, or its entry in a hashtable.
using Position = std::uint32_t;

Member memberAt(const Editor& editor, Position position);
// In the order in which they lie, which for a sorted set is by rank. Stops when the visit returns false.
// The visit must not edit this value.
void forEachPosition(const Editor& editor, const std::function<bool(Position)>& visit);
std::vector<Member> allMembers(const Editor& editor);
Position randomPosition(Editor& editor);

// For sorted sets.
Position positionAt(const Editor& editor, std::size_t rank);
std::size_t rankAt(const Editor& editor, Position position);

// Looks without any effect.
std::optional<Position> peekMember(const Editor& editor, const Bytes& name);
// Helps a rehash along, and reports what it found.
std::optional<Position> findMember(Editor& editor, const Bytes& name);

// The name must be absent, and fit the encoding; a hashtable must have been prepared for the insert.
void insertMember(Editor& editor, const Member& member);
// Gives the element the member's value or score.
void updateMember(Editor& editor, Position position, const Member& member);
// Returns false if it was absent. The key stays, even if the value is left empty.
bool removeMember(Editor& editor, const Bytes& name, bool mayShrink = true);
void removeRanks(Editor& editor, std::size_t first, std::size_t count);

} // namespace keyglass
