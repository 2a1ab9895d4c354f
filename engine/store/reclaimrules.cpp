#include "engine/store/reclaimrules.h"

namespace keyglass {

constexpr ReclaimRules redis72Reclaiming;
constexpr ReclaimRules redis88Reclaiming;
constexpr ReclaimRules valkey91Reclaiming{.bucketsPerWantedKey = 10};

} // namespace keyglass
