#include "engine/commands/collections/families.h"

#include "engine/commands/collections/tables.h"

#include <array>

namespace keyglass {

std::span<const CommandFamily> collectionFamilies()
{
    static const std::array families{
        CommandFamily{translatable("Command", "Hashes"), hashCommands()},
        CommandFamily{translatable("Command", "Lists"), listCommands()},
        CommandFamily{translatable("Command", "Sets"), setCommands()},
        CommandFamily{translatable("Command", "Combining sets"), setAlgebraCommands()},
        CommandFamily{translatable("Command", "Sorted sets"), sortedSetCommands()},
        CommandFamily{translatable("Command", "Ranges of sorted sets"), sortedRangeCommands()},
        CommandFamily{translatable("Command", "Combining sorted sets"), sortedAlgebraCommands()},
        CommandFamily{translatable("Command", "Copying and building"), wholeValueCommands()},
        CommandFamily{translatable("Command", "Transactions"), transactionCommands()},
    };
    return families;
}

} // namespace keyglass
