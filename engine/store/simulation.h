#pragma once

#include "engine/base/random.h"
#include "engine/store/backgroundstate.h"
#include "engine/store/profile.h"
#include "engine/store/reclaimstate.h"
#include "engine/store/threadlog.h"

#include <map>
#include <optional>

namespace keyglass {

class Collection;
struct DefragState;
struct ForkState;

constexpr int databaseCount = 16;
// 2025-01-01 00:00 UTC.
constexpr Milliseconds defaultStartTime = 1'735'689'600'000;

// Everything that a run depends on besides its inputs.
struct Setup {
    const Profile* profile = &profiles().front();
    std::uint64_t seed = 1;
    Milliseconds startTime = defaultStartTime;
    Config config = profile->defaults;
};

// A block that defrag looks at is a hit if it is moved and a miss if not. A key is a hit if any of its blocks is.
struct DefragCounts {
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    std::uint64_t keyHits = 0;
    std::uint64_t keyMisses = 0;

    bool operator==(const DefragCounts&) const = default;
};

// The counters that CONFIG RESETSTAT clears.
struct Stats {
    std::uint64_t commands = 0;
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    std::uint64_t expiredKeys = 0;
    std::uint64_t expiredOnAccess = 0;
    std::uint64_t expiryTimeOuts = 0;
    Nanoseconds expiryTime = 0;
    std::uint64_t evictedKeys = 0;
    std::uint64_t lazyFreedObjects = 0;
    DefragCounts defrag;
    // For which defrag was running, before its current run.
    Milliseconds defragTime = 0;
    std::uint64_t saves = 0;
    std::uint64_t rewrites = 0;
    Nanoseconds latestFork = 0;

    bool operator==(const Stats&) const = default;
};

using ClientId = std::uint32_t;
constexpr ClientId consoleClient = 0;

// What a client has queued since MULTI.
struct Transaction {
    CowVector<std::shared_ptr<const std::vector<std::string>>> commands;
    std::uint64_t hostBytes = 0;
    // One of the commands can grow memory, so EXEC counts as one that can.
    bool grows = false;
    // A command was rejected, so EXEC will run none.
    bool spoiled = false;
};

struct Client {
    int database = 0;
    std::optional<Transaction> transaction;
};

// The whole state of one server, as a value: a copy is a cheap snapshot, and nothing outside it affects a run.
// Commands and time act on it through engine/commands/execute.h.
struct Simulation {
    explicit Simulation(const Setup& initial = {});

    const Profile& profile() const { return *setup.profile; }
    Milliseconds elapsed() const { return now - setup.startTime; }
    std::uint64_t usedMemory() const { return heap.allocatedBytes() + config.startupMemory; }
    std::size_t countIn(Table table) const;
    std::size_t keyCount() const { return countIn(Table::Keyspace); }
    // Roughly what this state takes in the memory of the machine that runs it.
    std::uint64_t hostBytes() const;
    int databaseOf(ClientId client) const;
    std::uint32_t hash(std::string_view name) const;
    // The hash seed follows too, unless keys already depend on it.
    void reseed(std::uint64_t seed);

    Setup setup;
    Config config;
    Random random;
    std::uint64_t hashSeed = 0;

    Milliseconds now;
    Milliseconds lastTick;
    Milliseconds nextTick;

    Heap heap;
    std::array<Database, databaseCount> databases;
    // What the values that are not strings hold. Read them through engine/store/collections/collection.h.
    Pool<std::shared_ptr<Collection>> collections;
    CowVector<std::uint32_t> sharedIntegerClocks;
    std::map<ClientId, Client> clients;

    ExpiryState expiry;
    EvictionState eviction;
    BackgroundState background;
    // In defragstate.h and forkstate.h.
    Cow<DefragState> defrag;
    Cow<ForkState> fork;
    // By the kernel's OOM killer. The rest stays as it was at that moment, and only the clock goes on.
    bool killed = false;
    ThreadLog threads;
    int nextRehashDatabase = 0;

    Stats stats;
    std::uint64_t peakMemory = 0;
    std::uint64_t lazyFreePendingObjects = 0;
    // The lengths of all names and values: what the user stored, as against what it costs.
    std::uint64_t payloadBytes = 0;
    std::uint64_t contentHostBytes = 0;
    std::uint64_t collectionHostBytes = 0;
};

} // namespace keyglass
