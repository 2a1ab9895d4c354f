#pragma once

#include <fmt/core.h>

#include <string>

namespace keyglass {

// One line of INFO.
template <typename Value>
std::string field(std::string_view name, const Value& value)
{
    return fmt::format("{}:{}\r\n", name, value);
}

} // namespace keyglass
