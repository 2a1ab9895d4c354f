#pragma once

#include "engine/store/config.h"

#include <cstddef>

namespace keyglass {

struct CollectionLayout;
struct Dialect;
struct KeyLayout;
struct ReclaimRules;
struct TableType;

// What an empty real server has beyond its used_memory. The fields are the layers of engine/store/footprint.h.
struct ProcessBaseline {
    std::uint64_t uncounted = 0;
    std::uint64_t holes = 0;
    std::uint64_t metadata = 0;
    std::uint64_t program = 0;
    // What a forked child comes to hold alone through its own work.
    std::uint64_t child = 0;
};

// What differs between the servers that can be modelled. Code asks these parts, never which server it is.
struct Profile {
    std::string_view name;
    std::string_view title;
    std::string_view serverVersion;
    const KeyLayout* keys = nullptr;
    // Of the keyspace and the expires table.
    const TableType* table = nullptr;
    const CollectionLayout* collections = nullptr;
    const Dialect* dialect = nullptr;
    const ReclaimRules* reclaiming = nullptr;
    std::int64_t sharedIntegers = 0;
    // In the order that the server lists them.
    std::span<const EvictionPolicy> policies;
    ProcessBaseline baseline;
    Config defaults;
};

// The first is the default.
std::span<const Profile> profiles();
// Null for an unknown name.
const Profile* findProfile(std::string_view name);

} // namespace keyglass
