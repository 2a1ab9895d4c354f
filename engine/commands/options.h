#pragma once

#include "engine/commands/realnames.h"
#include "engine/store/config.h"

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
    // Every legal value, if they are a few words.
    std::vector<std::string_view> choices;
    std::string (*get)(const Config&) = nullptr;
    // Returns Redis's reason for rejecting the value, if it does.
    std::optional<std::string> (*set)(Config&, std::string_view value) = nullptr;
};

std::span<const Option> options();
// By name or alias, in any letter case. Null if the model has no such option.
const Option* findOption(std::string_view name);

} // namespace keyglass
