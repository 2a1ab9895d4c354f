#pragma once

namespace keyglass {

// Marks English text for the translation catalogue. The engine has no Qt, so the programs look it up.
constexpr const char* translatable(const char* /*context*/, const char* text)
{
    return text;
}

} // namespace keyglass
