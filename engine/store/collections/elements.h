#pragma once

#include "engine/base/bytes.h"

#include <compare>
#include <optional>

// The text of fields, members and items. None of this reads the zeros that filler is padded with.
namespace keyglass {

// The text without its trailing zero bytes. Stem and size identify it.
std::string stemOf(const Bytes& text);
// If the text is a canonical integer.
std::optional<std::int64_t> integerOf(const Bytes& text);
Bytes textOf(std::int64_t number);
// Byte by byte.
std::strong_ordering compareText(const Bytes& left, const Bytes& right);

} // namespace keyglass
