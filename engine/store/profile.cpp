#include "engine/store/profile.h"

#include <algorithm>
#include <array>

namespace keyglass {

std::span<const Profile> profiles()
{
    static constexpr std::uint64_t startupMemory = 916'752;
    static constexpr ProcessBaseline baseline{
        .uncounted = 267'504, .holes = 122'368, .metadata = 2'662'400, .program = 7'331'840, .child = 593'920};
    static constexpr std::array all{Profile{.name = "redis-7.2",
                                            .title = "Redis 7.2",
                                            .serverVersion = "7.2.11",
                                            .embstrLimit = 44,
                                            .sharedIntegers = 10000,
                                            .startupMemory = startupMemory,
                                            .baseline = baseline,
                                            .defaults = {.realStartupMemory = startupMemory}}};
    return all;
}

const Profile* findProfile(std::string_view name)
{
    const auto found = std::ranges::find(profiles(), name, &Profile::name);
    return found == profiles().end() ? nullptr : &*found;
}

} // namespace keyglass
