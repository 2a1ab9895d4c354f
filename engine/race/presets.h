#pragma once

#include "engine/race/contestant.h"
#include "engine/race/generated.h"

namespace keyglass {

// A race that tells one of the classic stories.
struct Preset {
    std::string_view name;
    std::vector<Phase> phases;
    std::vector<Contestant> contestants;
    std::uint64_t keys = 0;
    std::uint64_t rate = 0;
};

std::span<const Preset> presets();
// Null for an unknown name.
const Preset* findPreset(std::string_view name);

} // namespace keyglass
