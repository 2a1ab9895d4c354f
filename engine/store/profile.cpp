#include "engine/store/profile.h"

#include <algorithm>
#include <array>

namespace keyglass {

std::span<const Profile> profiles()
{
    static constexpr std::uint64_t startupMemory = 916'752;
    static constexpr std::array all{Profile{.name = "redis-7.2",
                                            .title = "Redis 7.2",
                                            .serverVersion = "7.2.11",
                                            .embstrLimit = 44,
                                            .sharedIntegers = 10000,
                                            .startupMemory = startupMemory,
                                            .defaults = {.realStartupMemory = startupMemory}}};
    return all;
}

const Profile* findProfile(std::string_view name)
{
    const auto found = std::ranges::find(profiles(), name, &Profile::name);
    return found == profiles().end() ? nullptr : &*found;
}

} // namespace keyglass
