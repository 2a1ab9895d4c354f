#pragma once

#include "engine/commands/command.h"
#include "engine/store/keyspace.h"

// Reading a command's arguments. Each throws Redis's error as a CommandError.
namespace keyglass {

std::string lowerCase(std::string_view text);
// The keyword is given in lower case.
bool isKeyword(std::string_view argument, std::string_view keyword);

[[noreturn]] void throwSyntaxError();
[[noreturn]] void throwWrongType();

std::int64_t integerArgument(std::string_view argument,
                             std::string_view error = "ERR value is not an integer or out of range");

// As lookupKey, for a key that must be absent or of the named type.
KeyId lookupTyped(Context& context, std::string_view name, Access access, std::string_view type);

} // namespace keyglass
