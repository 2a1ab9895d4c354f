#include "engine/base/integers.h"

#include <charconv>

namespace keyglass {

std::optional<std::int64_t> parseInteger(std::string_view text)
{
    if (text.empty() || text.starts_with("-0") || (text.front() == '0' && text.size() > 1))
        return std::nullopt;
    std::int64_t value = 0;
    const char* first = text.data();
    const char* end = first + text.size();
    const auto [stop, error] = std::from_chars(first, end, value);
    if (error != std::errc{} || stop != end)
        return std::nullopt;
    return value;
}

} // namespace keyglass
