#pragma once

#include "engine/commands/command.h"

namespace keyglass {

// The key that the command takes as its first argument. Null if it takes none there, or none was given.
inline const std::string* keyNamedBy(const Command& command, const Arguments& arguments)
{
    const bool takesKeyFirst = command.syntax.starts_with("key") || command.syntax.starts_with("source") ||
                               command.syntax.starts_with("destination");
    const std::size_t position = command.name.find('|') == std::string_view::npos ? 1 : 2;
    return takesKeyFirst && position < arguments.size() ? &arguments[position] : nullptr;
}

} // namespace keyglass
