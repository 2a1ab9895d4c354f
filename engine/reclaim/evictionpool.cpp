#include "engine/reclaim/evictionpool.h"

#include "engine/store/accessclock.h"
#include "engine/store/dictwalk.h"
#include "engine/store/prefetch.h"
#include "engine/store/reclaimrules.h"
#include "engine/store/tables.h"

namespace keyglass {
namespace {

// Among equal scores the newcomer sits lower, so the earlier arrival goes first. Duplicates are not merged.
bool offer(Context& context, KeyId id, std::uint64_t score)
{
    EvictionState& state = context.sim.eviction;
    PoolSlot* const first = state.pool.data();
    PoolSlot* place = first;
    if (state.poolSize < EvictionState::poolCapacity) {
        for (place += state.poolSize++; place != first && place[-1].score >= score; --place)
            *place = std::move(place[-1]);
    } else if (score > first->score) {
        for (; place != &state.pool.back() && place[1].score < score; ++place)
            *place = std::move(place[1]);
    } else {
        return false;
    }
    const Dict<Key>& keys = context.db().keys;
    prefetch(&keys[id]);
    place->score = score;
    place->name = keys[id].name;
    place->hash = keys.hashOf(id);
    place->database = context.database;
    place->id = id;
    return true;
}

[[gnu::noinline]] void offerAndReport(Context& context)
{
    step::EvictionSample report;
    for (const KeyId id : context.sample)
        report.candidates.push_back({id, context.key(id).name, evictionScore(context.sim, context.db(), id)});
    context.clearFocus();
    context.report(report);
    for (std::size_t index = 0; index < context.sample.size(); ++index)
        report.candidates[index].admitted = offer(context, context.sample[index], report.candidates[index].score);
    // One that a later candidate pushed out again does not count.
    const auto pool = std::span(context.sim.eviction.pool).first(context.sim.eviction.poolSize);
    for (step::Candidate& candidate : report.candidates)
        candidate.admitted = candidate.admitted && std::ranges::count(pool, candidate.name, &PoolSlot::name) > 0;
    report.offered = true;
    context.report(report);
}

void sampleDatabase(Context& context, Table table)
{
    std::vector<EntryId>& sample = context.sample;
    Simulation& sim = context.sim;
    const Database& db = context.db();
    const std::size_t wanted = std::min(static_cast<std::size_t>(sim.config.maxmemorySamples), db.sizeOf(table));
    helpRehashBySampling(context, table, wanted);
    db.withTable(table, [&](const auto& dict) { sampleNeighbours(dict, wanted, sim.random, sample); });
    for (KeyId& id : sample) {
        id = db.keyAt(table, id);
        prefetchKey(db.keys[id]);
    }
    if (sim.config.usesLfu()) {
        for (const KeyId id : sample)
            recordLook(context, id);
    }

    if (context.isTracing()) {
        offerAndReport(context);
        return;
    }
    for (const KeyId id : sample)
        offer(context, id, evictionScore(sim, db, id));
}

KeyId findCandidate(Context& context, const PoolSlot& slot, Table table)
{
    const Context::Quiet quiet(context);
    helpRehash(context, table, slot.hash);
    const Database& db = context.db();
    const auto isNamed = [&](const Key& key) { return key.name == slot.name; };
    const KeyId id =
        db.keys.contains(slot.id) && isNamed(db.keys[slot.id]) ? slot.id : db.keys.find(slot.hash, isNamed);
    return id != noEntry && (table == Table::Keyspace || db.hasTtl(id)) ? id : noEntry;
}

// Scores are not read again, so a key that was used after it entered the pool still goes.
KeyId takeBest(Context& context, Table table)
{
    EvictionState& state = context.sim.eviction;
    while (state.poolSize > 0) {
        const PoolSlot& best = state.pool[state.poolSize - 1];
        context.database = best.database;
        context.focusOn(best.name);
        const KeyId id = findCandidate(context, best, table);
        if (id != noEntry)
            context.report(step::VictimChosen{id, best.score});
        else
            context.report(step::GhostDropped{});
        state.pool[--state.poolSize] = {};
        if (id != noEntry)
            return id;
    }
    return noEntry;
}

// One bit for each database that has keys in the table.
template <typename Payload>
std::uint32_t occupiedDatabases(const Simulation& sim, Dict<Payload> Database::* table)
{
    std::uint32_t occupied = 0;
#pragma GCC unroll 16
    for (std::size_t index = 0; index < databaseCount; ++index)
        occupied |= (sim.databases[index].*table).empty() ? 0 : 1U << index;
    return occupied;
}

// Names differ in length, so freeing one reads its own slack.
void prefetchSlack(const Heap& heap, BlockId name, bool slabIsNear)
{
    if (name == noBlock)
        return;
    const Slab& slab = heap.slabs()[slabOf(name)];
    if (!slabIsNear)
        prefetch(&slab.slacks);
    else if (slab.slacks)
        prefetch(slab.slacks->data() + regionOf(name));
}

} // namespace

Table candidateTable(const EvictionPolicy& policy)
{
    return policy.volatileOnly ? Table::Expires : Table::Keyspace;
}

std::uint64_t evictionScore(const Simulation& sim, const Database& database, KeyId id)
{
    if (sim.config.policy.rule == EvictionRule::Ttl)
        return ~static_cast<std::uint64_t>(database.deadlineOf(id));
    const std::uint32_t bits = accessBits(sim, database.keys[id].value);
    return static_cast<std::uint64_t>(sim.config.usesLfu() ? 255 - lfuCounter(sim, bits) : idleTime(sim, bits));
}

std::int64_t evictionMerit(const Simulation& sim, const Database& database, KeyId id)
{
    if (sim.config.policy.rule == EvictionRule::Ttl)
        return database.deadlineOf(id);
    const std::uint32_t bits = accessBits(sim, database.keys[id].value);
    return sim.config.usesLfu() ? lfuCounter(sim, bits) : lruClockTime(sim) / 1000 * 1000 - idleTime(sim, bits);
}

KeyId chooseFromPool(Context& context, Nanoseconds& spent)
{
    const Table table = candidateTable(context.sim.config.policy);
    const std::uint32_t occupied = table == Table::Keyspace ? occupiedDatabases(context.sim, &Database::keys)
                                                            : occupiedDatabases(context.sim, &Database::expires);
    KeyId victim = noEntry;
    while (victim == noEntry && occupied != 0) {
        std::size_t sampled = 0;
        for (std::uint32_t left = occupied; left != 0; left &= left - 1) {
            context.database = std::countr_zero(left);
            sampleDatabase(context, table);
            sampled += context.sample.size();
        }
        spent += static_cast<Nanoseconds>(sampled) * cost::sampleKey;
        if (sampled == 0 && context.sim.profile().reclaiming->emptySampleEndsEviction)
            break;
        victim = takeBest(context, table);
    }
    prefetchNextEviction(context.sim, Lookahead::Buckets);
    return victim;
}

void prefetchNextEviction(const Simulation& sim, Lookahead stage)
{
    if (sim.eviction.poolSize == 0)
        return;
    const PoolSlot& next = sim.eviction.pool[sim.eviction.poolSize - 1];
    const Dict<Key>& keys = sim.databases[static_cast<std::size_t>(next.database)].keys;
    if (keys.size() <= cachedEntries || next.id >= keys.slotCount())
        return;
    // Unless something else draws a number first.
    const auto start = static_cast<std::uint32_t>(Random(sim.random).next());
    if (stage == Lookahead::Buckets) {
        for (const std::uint32_t hash : {start, start + 7, next.hash})
            prefetch(&keys.head(keys.bucketFor(hash, 0)));
        prefetch(&keys[next.id]);
        prefetchKey(keys[next.id]);
        prefetch(&keys.next(next.id));
        return;
    }
    prefetchSlack(sim.heap, keys[next.id].nameBlock, stage == Lookahead::SecondEntries);
    if (!sim.config.usesLfu() && !sim.config.policy.volatileOnly)
        prefetchSample(keys, start, stage == Lookahead::SecondEntries);
}

} // namespace keyglass
