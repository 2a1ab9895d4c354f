#pragma once

#include "engine/store/context.h"
#include "engine/store/keylayout.h"

// Allocating a value's object. Where the key lies inside it, it is built only once the key is known, and built again
// when the key changes or first needs an expiry slot. Until then the value has no header block.
namespace keyglass {

// For a value without a key yet. It is noBlock where the object waits for the key.
BlockId allocateRobj(Simulation& sim, std::uint64_t request = robjBytes);

// Gives the value an object that holds the name, and frees any that it had. An embstr that does not fit turns raw.
step::ObjectBuilt buildKeyedObject(Simulation& sim, Object& value, std::uint64_t nameLength, bool hasExpiry);

// An object that only points at its value can point at another, which saves copying the key.
bool canKeepObject(const Simulation& sim, const Object& current, const Object& replacement);

// Of a value that has such an object.
ObjectShape shapeOf(const Simulation& sim, const Object& value, std::uint64_t nameLength);

} // namespace keyglass
