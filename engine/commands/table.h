#pragma once

#include "engine/commands/command.h"

namespace keyglass {

struct Dialect;

// The command that the words name, with a legal number of arguments. Otherwise throws CommandError.
const Command& resolveCommand(const Dialect& dialect, const Arguments& arguments);
[[noreturn]] void throwBadSubcommand(const Arguments& arguments);

// In table order. Empty unless the lower-case name is one like "object".
std::vector<const Command*> subcommandsOf(std::string_view name);
// As it is typed: "OBJECT ENCODING".
std::string typedName(const Command& command);
// The typed name and the syntax.
std::string usageOf(const Command& command);

} // namespace keyglass
