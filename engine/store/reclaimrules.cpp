#include "engine/store/reclaimrules.h"

namespace keyglass {

constexpr ReclaimRules redis72Reclaiming;

constexpr ReclaimRules redis88Reclaiming{.expiryStopsAtTableEnd = true,
                                         .expiresAtDeadline = true,
                                         .emptySampleEndsEviction = true,
                                         .rehashTime = cost::millisecond,
                                         .rehashesSeveralTables = true,
                                         .defragTurn = 500 * cost::microsecond,
                                         .defragStagesPerDatabase = 3,
                                         .otherDefragStages = 3,
                                         .futileDefragSlowdown = 0.9};

constexpr ReclaimRules valkey91Reclaiming{.bucketsPerWantedKey = 10,
                                          .expiryStopsAtTableEnd = true,
                                          .commandsSetLruClock = true,
                                          .lookingStoresDecay = true,
                                          .rehashTime = 0,
                                          .rehashTickPercent = 1,
                                          .rehashesSeveralTables = true,
                                          .defragTurn = 500 * cost::microsecond,
                                          .defragStagesPerDatabase = 3,
                                          .otherDefragStages = 4,
                                          .defragSkipsUnusedDatabases = true,
                                          .judgesSlabsItself = true,
                                          .childBytesPerSlab = 128};

} // namespace keyglass
