#pragma once

#include "engine/commands/command.h"

namespace keyglass {

// The commands of hashes, lists, sets and sorted sets, and transactions.
std::span<const CommandFamily> collectionFamilies();

} // namespace keyglass
