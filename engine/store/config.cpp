#include "engine/store/config.h"

#include <algorithm>
#include <array>

namespace keyglass {

std::span<const EvictionPolicy> evictionPolicies()
{
    static constexpr std::array<EvictionPolicy, 8> policies{{
        {"volatile-lru", true, EvictionRule::Lru},
        {"volatile-lfu", true, EvictionRule::Lfu},
        {"volatile-random", true, EvictionRule::Random},
        {"volatile-ttl", true, EvictionRule::Ttl},
        {"allkeys-lru", false, EvictionRule::Lru},
        {"allkeys-lfu", false, EvictionRule::Lfu},
        {"allkeys-random", false, EvictionRule::Random},
        {},
    }};
    return policies;
}

std::int64_t Config::effectiveHz() const
{
    return std::clamp<std::int64_t>(hz, 1, 500);
}

} // namespace keyglass
