#pragma once

#include <span>
#include <string_view>

namespace keyglass {

// The known word that this one is most likely a slip for, ignoring letter case. Empty if none is close.
std::string_view nearestSpelling(std::string_view word, std::span<const std::string_view> known);

} // namespace keyglass
