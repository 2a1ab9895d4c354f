#pragma once

#include "engine/commands/command.h"

namespace keyglass {

std::span<const Command> stringCommands();
std::span<const Command> stringPartCommands();
std::span<const Command> counterCommands();
std::span<const Command> deadlineCommands();
std::span<const Command> keyCommands();
std::span<const Command> databaseCommands();
std::span<const Command> inspectionCommands();
std::span<const Command> infoCommands();
std::span<const Command> processCommands();
std::span<const Command> configurationCommands();
std::span<const Command> debugCommands();
std::span<const Command> connectionCommands();
std::span<const Command> simulatorCommands();
std::span<const Command> helpCommands();

} // namespace keyglass
