#pragma once

#include <cstddef>

namespace keyglass {

// Where servers differ in expiry, eviction, defrag and saving, beyond what follows from their tables.
struct ReclaimRules {
    // An expiry round gives up after so many buckets for each key that it wants.
    std::size_t bucketsPerWantedKey = 20;
};

extern const ReclaimRules redis72Reclaiming;
extern const ReclaimRules redis88Reclaiming;
extern const ReclaimRules valkey91Reclaiming;

} // namespace keyglass
