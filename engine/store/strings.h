#pragma once

#include "engine/store/context.h"

// How string values are laid out and edited. A created value is loose until it is given to the keyspace.
namespace keyglass {

// A command's argument as SET stores it: int, embstr or raw.
Object createString(Context& context, std::string_view argument);
// The same for an argument that is known not to be an integer, which may then be filler.
Object createFromArgument(Context& context, Bytes argument);
// Embstr or raw, even if the text is a number.
Object createText(Context& context, Bytes text);
// Raw, with no more room than its size class gives.
Object createRaw(Context& context, Bytes text);
Object createInteger(Context& context, std::int64_t number);
// Never a shared one.
Object createOwnInteger(Context& context, Bytes digits);

// Adds the key, or replaces the value and keeps the TTL. `existing` is the result of looking the name up.
KeyId storeValue(Context& context, std::string_view name, KeyId existing, Object value);
// As SET does: the deadline, or none, takes the place of any earlier one.
void storeWithDeadline(Context& context, std::string_view name, KeyId existing, Object value,
                       std::optional<Milliseconds> deadline);
// Stores a counter's new value, in the key's own robj where Redis can.
void storeInteger(Context& context, KeyId id, std::int64_t number);
// Only a raw string can be edited, so any other is first replaced by a raw copy.
void makeRaw(Context& context, KeyId id);
// Writes into a raw string, growing it greedily. A gap is filled with zeros.
void writeString(Context& context, KeyId id, std::size_t offset, std::string_view content);

} // namespace keyglass
