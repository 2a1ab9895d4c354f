#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace keyglass {

// Accepts only what prints back identically, as Redis does: "007", "+1" and "-0" are text.
std::optional<std::int64_t> parseInteger(std::string_view text);

} // namespace keyglass
