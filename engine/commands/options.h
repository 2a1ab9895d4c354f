#pragma once

#include "engine/commands/realnames.h"
#include "engine/store/profile.h"

#include <optional>
#include <string>
#include <vector>

namespace keyglass {

// The one description of a configuration option, for CONFIG, redis.conf, completion and the reference page.
struct Option {
    std::string_view name;
    // An older name that it also answers to, or empty.
    std::string_view alias;
    // Marked with translatable("Option", ...).
    const char* summary = "";
    // Every legal value on the default profile, if they are a few words. Another may have more: see choicesOf.
    std::vector<std::string_view> choices;
    std::string (*get)(const Config&) = nullptr;
    std::optional<std::string> (*store)(Config&, std::string_view value, const Profile&) = nullptr;
    std::vector<std::string_view> (*choicesOn)(const Profile&) = nullptr;

    // Returns the server's reason for rejecting the value, if it does.
    std::optional<std::string> set(Config& config, std::string_view value,
                                   const Profile& profile = profiles().front()) const
    {
        return store(config, value, profile);
    }
};

std::span<const Option> options();
std::vector<std::string_view> choicesOf(const Option& option, const Profile& profile);
// By name or alias, in any letter case. Null if the model has no such option.
const Option* findOption(std::string_view name);

} // namespace keyglass
