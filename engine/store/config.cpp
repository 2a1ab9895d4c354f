#include "engine/store/config.h"

#include <algorithm>

namespace keyglass {

std::int64_t Config::effectiveHz() const
{
    return std::clamp<std::int64_t>(hz, 1, 500);
}

} // namespace keyglass
