#pragma once

#include "engine/commands/command.h"

// The parts of collectionFamilies().
namespace keyglass {

std::span<const Command> hashCommands();
std::span<const Command> listCommands();
std::span<const Command> setCommands();
std::span<const Command> setAlgebraCommands();
std::span<const Command> sortedSetCommands();
std::span<const Command> sortedRangeCommands();
std::span<const Command> sortedAlgebraCommands();
std::span<const Command> wholeValueCommands();
std::span<const Command> transactionCommands();

} // namespace keyglass
