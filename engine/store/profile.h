#pragma once

#include "engine/store/config.h"

#include <cstddef>

namespace keyglass {

// What an empty real server has beyond its used_memory. The fields are the layers of engine/store/footprint.h.
struct ProcessBaseline {
    std::uint64_t uncounted = 0;
    std::uint64_t holes = 0;
    std::uint64_t metadata = 0;
    std::uint64_t program = 0;
    // What a forked child comes to hold alone through its own work.
    std::uint64_t child = 0;
};

// What differs between the servers that can be modelled.
struct Profile {
    std::string_view name;
    std::string_view title;
    std::string_view serverVersion;
    std::size_t embstrLimit = 0;
    std::int64_t sharedIntegers = 0;
    // used_memory of the empty real server.
    std::uint64_t startupMemory = 0;
    ProcessBaseline baseline;
    Config defaults;
};

// The first is the default.
std::span<const Profile> profiles();
// Null for an unknown name.
const Profile* findProfile(std::string_view name);

} // namespace keyglass
