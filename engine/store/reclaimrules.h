#pragma once

#include "engine/store/costs.h"

#include <cstddef>

namespace keyglass {

// Where servers differ in expiry, eviction, rehashing, defrag and saving, beyond what follows from their tables.
struct ReclaimRules {
    // An expiry round gives up after so many buckets for each key that it wants.
    std::size_t bucketsPerWantedKey = 20;
    // When the cursor reaches the end of the table, the cycle leaves the database, however many keys were dead.
    bool expiryStopsAtTableEnd = false;
    // The cycle deletes a key in the very millisecond of its deadline, while a lookup would still find it.
    bool expiresAtDeadline = false;

    // Eviction gives up when a sample meets only empty buckets, and the write is refused. Otherwise it samples again.
    bool emptySampleEndsEviction = false;
    // Each command refreshes the LRU clock, and not only the cron.
    bool commandsSetLruClock = false;
    // Looking at an LFU counter stores its decay and the time, so the part of a period that has passed is lost.
    bool lookingStoresDecay = false;

    // What the cron gives to rehashing: a fixed time, plus a share of the tick. Redis 7.2 stops once a clock of whole
    // milliseconds has risen by more than 1, which takes 1.5 ms on average.
    Nanoseconds rehashTime = 1500 * cost::microsecond;
    int rehashTickPercent = 0;
    // Time that one table leaves over goes to the next.
    bool rehashesSeveralTables = false;

    // If not 0, defrag has a timer of its own and works in turns of this length. A pass is then a list of stages, each
    // of which takes at least one turn, and the start test is made at every tick.
    Nanoseconds defragTurn = 0;
    int defragStagesPerDatabase = 0;
    int otherDefragStages = 0;
    bool defragSkipsUnusedDatabases = false;
    // After each pass that changed little, the next gets this much of the CPU share.
    double futileDefragSlowdown = 1;
    // The server judges slabs by jemalloc's statistics, instead of asking a patched jemalloc.
    bool judgesSlabsItself = false;

    // What a forked child comes to hold alone for each slab, even if nothing is written. It is measured, and equals the
    // size of jemalloc's record of one.
    std::uint64_t childBytesPerSlab = 0;
};

extern const ReclaimRules redis72Reclaiming;
extern const ReclaimRules redis88Reclaiming;
extern const ReclaimRules valkey91Reclaiming;

} // namespace keyglass
