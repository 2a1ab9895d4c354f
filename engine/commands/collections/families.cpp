#include "engine/commands/collections/families.h"

namespace keyglass {

std::span<const CommandFamily> collectionFamilies()
{
    return {};
}

} // namespace keyglass
