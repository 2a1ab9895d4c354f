#pragma once

#include "engine/commands/command.h"

namespace keyglass {

// The command that the words name, with a legal number of arguments. Otherwise throws CommandError.
const Command& resolveCommand(const Arguments& arguments);

} // namespace keyglass
