#pragma once

#include "engine/heap/allocator.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace keyglass {

// Lrm is least recently modified: LRU with a clock that only writes set.
enum class EvictionRule : std::uint8_t { None, Lru, Lfu, Random, Ttl, Lrm };

// A policy is a scope (all keys, or those with a TTL) and a rule.
struct EvictionPolicy {
    std::string_view name = "noeviction";
    bool volatileOnly = false;
    EvictionRule rule = EvictionRule::None;

    bool operator==(const EvictionPolicy&) const = default;
};

// Current is Redis 7.2's cursor walk; Classic is Redis 5's random sampling, which most articles describe.
enum class ExpiryCycle : std::uint8_t { Current, Classic };

struct Config {
    std::uint64_t maxmemory = 0;
    EvictionPolicy policy;
    std::int64_t maxmemorySamples = 5;
    std::int64_t evictionTenacity = 10;
    std::int64_t lfuLogFactor = 10;
    std::int64_t lfuDecayMinutes = 1;

    std::int64_t hz = 10;
    std::int64_t activeExpireEffort = 1;
    bool activeExpire = true;
    bool activeRehashing = true;

    std::int64_t hashMaxListpackEntries = 512;
    std::uint64_t hashMaxListpackValue = 64;
    std::int64_t setMaxIntsetEntries = 512;
    std::int64_t setMaxListpackEntries = 128;
    std::uint64_t setMaxListpackValue = 64;
    std::int64_t zsetMaxListpackEntries = 128;
    std::uint64_t zsetMaxListpackValue = 64;
    std::int64_t listMaxListpackSize = -2;

    bool lazyUserDel = false;
    bool lazyUserFlush = false;
    bool lazyExpire = false;
    bool lazyEviction = false;
    bool lazyServerDel = false;

    bool activeDefrag = false;
    std::uint64_t defragIgnoreBytes = 100 << 20;
    std::int64_t defragThresholdLower = 10;
    std::int64_t defragThresholdUpper = 100;
    std::int64_t defragCycleMin = 1;
    std::int64_t defragCycleMax = 25;
    std::int64_t defragMaxScanFields = 1000;
    // In microseconds.
    std::int64_t keySaveDelay = 0;

    Allocator allocator = Allocator::Bundled;
    // 0 is no limit.
    std::uint64_t machineMemory = 0;
    ExpiryCycle expiryCycle = ExpiryCycle::Current;
    std::uint64_t startupMemory = 0;
    // used_memory of the empty real server, which "sim-startup-memory yes" stands for. Only the profile sets it.
    std::uint64_t realStartupMemory = 0;

    bool usesLfu() const { return policy.rule == EvictionRule::Lfu; }
    // Keys that share an object would share its access bits, which would mislead LRU and LFU.
    bool allowsSharing() const { return maxmemory == 0 || (policy.rule != EvictionRule::Lru && !usesLfu()); }
    // Redis takes any hz and silently keeps it within its range.
    std::int64_t effectiveHz() const;
    std::int64_t tickMilliseconds() const { return 1000 / effectiveHz(); }

    bool operator==(const Config&) const = default;
};

} // namespace keyglass
