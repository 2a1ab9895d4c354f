#pragma once

#include "engine/commands/command.h"

namespace keyglass {

std::span<const Command> connectionCommands();

} // namespace keyglass
