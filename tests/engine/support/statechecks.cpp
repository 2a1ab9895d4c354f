#include "tests/engine/support/statechecks.h"

#include "engine/commands/options.h"
#include "engine/heap/decay.h"
#include "engine/heap/pageallocator.h"
#include "engine/heap/sharedpages.h"
#include "engine/store/background.h"
#include "engine/store/defragstate.h"
#include "engine/store/forkstate.h"
#include "engine/store/values.h"
#include "tests/engine/support/replies.h"

#include <fmt/core.h>

#include <numeric>

namespace keyglass::test {
namespace {

class Digest {
public:
    template <typename... Numbers>
    void add(Numbers... numbers)
    {
        ((m_state = Random(m_state + static_cast<std::uint64_t>(numbers)).next()), ...);
    }

    void addText(std::string_view text) { add(hashOf(text)); }
    std::uint64_t value() const { return m_state; }

private:
    std::uint64_t m_state = 0;
};

// A collection is read by command, from a copy in which nothing expires or is evicted.
std::string contentOf(const Simulation& sim, int database, const Key& key)
{
    if (isString(key.value))
        return key.value.text.toString();
    Simulation copy = sim;
    copy.now = 0;
    copy.killed = false;
    copy.config.machineMemory = 0;
    copy.config.maxmemory = 0;
    copy.clients = {};
    copy.clients[consoleClient].database = database;
    const std::map<std::string_view, std::string_view> reads{
        {"hash", "HGETALL ?"}, {"list", "LRANGE ? 0 -1"}, {"set", "SMEMBERS ?"}, {"zset", "ZRANGE ? 0 -1 WITHSCORES"}};
    Arguments read = wordsOf(reads.at(typeName(key.value)));
    read[1] = key.name.toString();
    return describe(execute(copy, read));
}

std::uint64_t keyFingerprint(const Simulation& sim, int database, KeyId id)
{
    const Database& db = sim.databases[static_cast<std::size_t>(database)];
    Digest digest;
    digest.add(database, db.hasTtl(id) ? db.deadlineOf(id) : 0);
    digest.addText(db.keys[id].name.toString());
    digest.addText(contentOf(sim, database, db.keys[id]));
    return digest.value();
}

template <typename Payload>
void addLayout(Digest& digest, const Dict<Payload>& dict)
{
    digest.add(dict.bucketCount(0), dict.bucketCount(1), dict.arrayBlock(0), dict.arrayBlock(1), dict.rehashIndex());
    dict.forEach([&](EntryId id) { digest.add(id, dict.hashOf(id), dict.bucketOf(id).array, dict[id].entryBlock); });
}

void addDatabase(Digest& digest, const Simulation& sim, int database)
{
    const Database& db = sim.databases[static_cast<std::size_t>(database)];
    digest.add(db.expiryCursor, db.averageTtl);
    addLayout(digest, db.keys);
    addLayout(digest, db.expires);
    db.keys.forEach([&](KeyId id) {
        const Key& key = db.keys[id];
        digest.add(keyFingerprint(sim, database, id), key.nameBlock, key.value.capacity, key.value.clock,
                   key.value.encoding, key.value.sdsType);
        std::vector<BlockId> blocks;
        appendBlocks(sim, key.value, blocks);
        for (const BlockId block : blocks)
            digest.add(block);
    });
}

void addReclaimState(Digest& digest, const Simulation& sim)
{
    const ExpiryState& expiry = sim.expiry;
    digest.add(expiry.nextDatabase, expiry.ranOutOfTime, expiry.lastFastCycle,
               std::bit_cast<std::uint64_t>(expiry.staleShare));
    const EvictionState& eviction = sim.eviction;
    digest.add(eviction.lastRandomDatabase, eviction.pending, eviction.victimCount, sim.nextRehashDatabase);
    digest.add(sim.background.timeLeft, sim.background.bytesLeft, sim.threads.main.serialOf(0));
    for (std::size_t index = 0; index < sim.threads.main.size(); ++index)
        digest.add(sim.threads.main[index].due, sim.threads.main[index].wait, sim.threads.main[index].duration);
    for (const PoolSlot& slot : std::span(eviction.pool).first(eviction.poolSize))
        digest.add(slot.score, slot.hash, slot.database);
    for (std::size_t index = 0; index < eviction.victimMerits.size(); ++index)
        digest.add(eviction.victimMerits[index]);
}

void addPages(Digest& digest, const Heap& heap)
{
    digest.add(heap.requestedBytes(), heap.metadataBytes(), heap.decay().allowedPages(), heap.isDecaying());
    for (const PageRun run : heap.pages().dirtyRuns().list())
        digest.add(run.first, run.length);
    const SharedPages& shared = heap.sharedPages();
    digest.add(heap.isForked(), shared.peakChildOnlyPages(), shared.copyCount());
    for (std::uint32_t page = 0; page < shared.pageCount(); ++page)
        digest.add(shared.stateOf(page));
}

void addDefragAndFork(Digest& digest, const Simulation& sim)
{
    const Stats& stats = sim.stats;
    digest.add(stats.defrag.hits, stats.defrag.misses, stats.defrag.keyHits, stats.defrag.keyMisses, stats.defragTime);
    const DefragState& defrag = *sim.defrag;
    digest.add(defrag.cpuPercent, defrag.runningSince, defrag.passStart, defrag.stall.has_value());
    const DefragScan& scan = defrag.scan;
    digest.add(scan.database, scan.keyCursor, scan.ttlCursor, scan.bigKeys.size(), scan.elementCursor);

    const ForkState& fork = *sim.fork;
    digest.add(sim.killed, fork.lastSave, stats.saves, stats.rewrites, stats.latestFork);
    for (const ChildRecord& record : {fork.save, fork.rewrite})
        digest.add(record.scheduled, record.lastFailed, record.lastDuration, record.lastCopiedBytes);
    if (fork.child)
        digest.add(fork.child->kind, fork.child->forkedAt, fork.child->duration, fork.child->dismissed);
}

std::string findPageInconsistency(const Heap& heap, const std::vector<BlockId>& live)
{
    std::uint64_t requested = 0;
    std::array<std::uint64_t, sizeclass::count> used{};
    for (const BlockId block : live) {
        requested += heap.requestOf(block);
        ++used[heap.slabs()[slabOf(block)].sizeClass];
        if (heap.roundUp(heap.requestOf(block)) != heap.sizeOf(block))
            return "a block is not of the class that its request gets";
    }
    if (requested != heap.requestedBytes())
        return "the requested total is not the sum of the requests";
    for (int sizeClass = 0; sizeClass < sizeclass::count; ++sizeClass) {
        if (heap.totalsOf(sizeClass).usedRegions != used[static_cast<std::size_t>(sizeClass)])
            return "a class's total is not the number of its blocks";
    }
    std::uint64_t resident = 0;
    for (const PageRun run : heap.pages().residentRuns())
        resident += run.bytes();
    return resident == heap.activeBytes() + heap.dirtyBytes() ? "" : "a resident page is neither active nor dirty";
}

std::vector<BlockId> reachableBlocks(const Simulation& sim)
{
    std::vector<BlockId> blocks;
    for (const Database& db : sim.databases) {
        blocks.insert(blocks.end(), {db.keys.arrayBlock(0), db.keys.arrayBlock(1), db.expires.arrayBlock(0),
                                     db.expires.arrayBlock(1)});
        db.expires.forEach([&](EntryId id) { blocks.push_back(db.expires[id].entryBlock); });
        db.keys.forEach([&](KeyId id) {
            blocks.insert(blocks.end(), {db.keys[id].entryBlock, db.keys[id].nameBlock});
            appendBlocks(sim, db.keys[id].value, blocks);
        });
    }
    appendBackgroundBlocks(sim, blocks);
    std::erase(blocks, noBlock);
    std::ranges::sort(blocks);
    return blocks;
}

} // namespace

std::uint64_t fingerprint(const Simulation& sim)
{
    Digest digest;
    digest.add(Random(sim.random).next(), sim.hashSeed, sim.now, sim.lastTick, sim.nextTick, sim.config.activeExpire);
    digest.add(sim.peakMemory, sim.lazyFreePendingObjects, sim.payloadBytes, sim.heap.activeBytes());
    const Stats& stats = sim.stats;
    digest.add(stats.commands, stats.hits, stats.misses, stats.expiredKeys, stats.expiredOnAccess, stats.expiryTimeOuts,
               stats.expiryTime, stats.evictedKeys, stats.lazyFreedObjects);
    for (const Option& option : options())
        digest.addText(option.get(sim.config));
    for (const auto& [id, client] : sim.clients) {
        if (client.database != 0)
            digest.add(id, client.database);
        if (client.transaction)
            digest.add(id, client.transaction->commands.size(), client.transaction->spoiled);
    }
    for (const BlockId block : sim.heap.liveBlocks())
        digest.add(block, sim.heap.addressOf(block), sim.heap.sizeOf(block));
    for (std::size_t number = 0; number < sim.sharedIntegerClocks.size(); ++number) {
        if (sim.sharedIntegerClocks[number] != 0)
            digest.add(number, sim.sharedIntegerClocks[number]);
    }
    for (int database = 0; database < databaseCount; ++database)
        addDatabase(digest, sim, database);
    addReclaimState(digest, sim);
    addPages(digest, sim.heap);
    addDefragAndFork(digest, sim);
    return digest.value();
}

std::uint64_t dataFingerprint(const Simulation& sim)
{
    // A sum, as a lookup may reorder the table.
    std::uint64_t sum = 0;
    for (int database = 0; database < databaseCount; ++database) {
        const Database& db = sim.databases[static_cast<std::size_t>(database)];
        db.keys.forEach([&](KeyId id) { sum += db.isDead(id, sim.now) ? 0 : keyFingerprint(sim, database, id); });
    }
    return sum;
}

std::string findInconsistency(const Simulation& sim)
{
    const std::vector<BlockId> reachable = reachableBlocks(sim);
    const std::vector<BlockId> live = sim.heap.liveBlocks();
    if (reachable != live)
        return fmt::format("the {} reachable blocks are not the {} live ones", reachable.size(), live.size());
    const auto addSize = [&](std::uint64_t sum, BlockId block) { return sum + sim.heap.sizeOf(block); };
    if (std::accumulate(live.begin(), live.end(), std::uint64_t{0}, addSize) != sim.heap.allocatedBytes())
        return "the heap's total is not the sum of its blocks";
    if (std::string fault = findPageInconsistency(sim.heap, live); !fault.empty())
        return fault;
    if (sim.heap.isForked() != sim.fork->child.has_value())
        return "pages are shared without a child, or the reverse";

    std::uint64_t payload = 0;
    bool linked = true;
    for (const Database& db : sim.databases) {
        db.keys.forEach([&](KeyId id) { payload += db.keys[id].name.size() + payloadBytes(sim, db.keys[id].value); });
        db.expires.forEach([&](EntryId id) { linked = linked && db.keys[db.expires[id].key].ttl == id; });
    }
    if (!linked)
        return "a TTL belongs to a key that does not have it";
    return payload == sim.payloadBytes ? "" : "the payload total is not the sum of names and values";
}

} // namespace keyglass::test
