#pragma once

#include "engine/commands/command.h"
#include "engine/store/keyspace.h"
#include "engine/store/limits.h"

// Reading a command's arguments. Each throws Redis's error as a CommandError.
namespace keyglass {

inline const Dialect& dialectOf(const Context& context)
{
    return *context.sim.profile().dialect;
}

std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
// The keyword is given in lower case.
bool isKeyword(std::string_view argument, std::string_view keyword);
// An argument as an error or status line can show it: up to its first zero byte, and on one line.
std::string printable(std::string_view argument, std::size_t maximum = 128);

// The name is the table's.
[[noreturn]] void throwWrongArity(std::string_view name);
// For something that the real server has.
[[noreturn]] void throwNotModelled(std::string_view what, std::string_view server = "Redis");
[[noreturn]] void throwNoSuchKey();
[[noreturn]] void throwSyntaxError();
[[noreturn]] void throwWrongType();

std::int64_t integerArgument(std::string_view argument,
                             std::string_view error = "ERR value is not an integer or out of range");
// Zero or more.
std::uint64_t countArgument(std::string_view argument);
int databaseArgument(std::string_view argument);

// These refuse a command that would pass a limit.
void requireRoom(const Simulation& sim, const limits::Demand& demand);
void requireReplyFits(std::uint64_t elements, std::uint64_t contentBytes);

// As lookupKey, for a key that must be absent or of the named type.
KeyId lookupTyped(Context& context, std::string_view name, Access access, std::string_view type);

} // namespace keyglass
