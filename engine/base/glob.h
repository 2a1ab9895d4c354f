#pragma once

#include <string_view>

namespace keyglass {

// Redis's patterns: * ? [abc] [^a-c] and \ to escape. Takes at most pattern length times text length.
bool matchesGlob(std::string_view pattern, std::string_view text);

} // namespace keyglass
