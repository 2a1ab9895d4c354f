#include "engine/reclaim/evictionpool.h"

#include "engine/store/accessclock.h"
#include "engine/store/dictwalk.h"
#include "engine/store/prefetch.h"
#include "engine/store/tables.h"

namespace keyglass {
namespace {

// Unless something else draws a number first.
std::uint32_t nextSampleStart(const Simulation& sim)
{
    return static_cast<std::uint32_t>(Random(sim.random).next());
}

// Among equal scores the newcomer sits lower, so the earlier arrival goes first. Duplicates are not merged.
bool offer(Context& context, KeyId id, std::uint64_t score)
{
    EvictionState& state = context.sim.eviction;
    PoolSlot* const first = state.pool.data();
    PoolSlot* const end = first + state.poolSize;
    if (state.poolSize == EvictionState::poolCapacity && score <= first->score)
        return false;
    PoolSlot* place = first + std::count_if(first, end, [score](const PoolSlot& slot) { return slot.score < score; });
    if (state.poolSize < EvictionState::poolCapacity) {
        std::move_backward(place, end, end + 1);
        ++state.poolSize;
    } else {
        std::move(first + 1, place, first);
        --place;
    }
    prefetch(&context.key(id));
    *place = {score, context.key(id).name, context.db().keys.hashOf(id), context.database, id};
    return true;
}

void sampleDatabase(Context& context, Table table)
{
    std::vector<EntryId>& sample = context.sample;
    Simulation& sim = context.sim;
    const Database& db = context.db();
    const std::size_t wanted = std::min(static_cast<std::size_t>(sim.config.maxmemorySamples), db.sizeOf(table));
    {
        const Context::Quiet quiet(context);
        for (std::size_t steps = 0; steps < wanted; ++steps)
            helpRehash(context, table);
    }
    if (table == Table::Keyspace && db.keys.size() > cachedEntries)
        prefetchSample(db.keys, nextSampleStart(sim), true);
    db.withTable(table, [&](const auto& dict) { sampleNeighbours(dict, wanted, sim.random, sample); });
    for (KeyId& id : sample) {
        id = db.keyAt(table, id);
        prefetchKey(db.keys[id]);
    }

    step::EvictionSample report;
    if (context.isTracing()) {
        for (const KeyId id : sample)
            report.candidates.push_back({id, db.keys[id].name, evictionScore(sim, db, id)});
        context.clearFocus();
        context.report(report);
    }
    for (std::size_t index = 0; index < sample.size(); ++index) {
        const bool admitted = offer(context, sample[index], evictionScore(sim, db, sample[index]));
        if (index < report.candidates.size())
            report.candidates[index].admitted = admitted;
    }
    // One that a later candidate pushed out again does not count.
    const auto pool = std::span(sim.eviction.pool).first(sim.eviction.poolSize);
    for (step::Candidate& candidate : report.candidates)
        candidate.admitted = candidate.admitted && std::ranges::count(pool, candidate.name, &PoolSlot::name) > 0;
    report.offered = true;
    context.report(report);
}

KeyId findCandidate(Context& context, const PoolSlot& slot, Table table)
{
    const Context::Quiet quiet(context);
    helpRehash(context, table);
    const Database& db = context.db();
    const KeyId id = db.keys.find(slot.hash, [&](const Key& key) { return key.name == slot.name; });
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
    return sim.config.usesLfu() ? lfuCounter(sim, bits) : sim.lastTick / 1000 * 1000 - idleTime(sim, bits);
}

KeyId chooseFromPool(Context& context, Nanoseconds& spent)
{
    const Table table = candidateTable(context.sim.config.policy);
    KeyId victim = noEntry;
    for (bool sampled = true; victim == noEntry && sampled;) {
        sampled = false;
        for (int database = 0; database < databaseCount; ++database) {
            if (context.sim.databases[static_cast<std::size_t>(database)].sizeOf(table) == 0)
                continue;
            context.database = database;
            sampleDatabase(context, table);
            spent += static_cast<Nanoseconds>(context.sample.size()) * cost::sampleKey;
            sampled = true;
        }
        if (sampled)
            victim = takeBest(context, table);
    }
    if (const Dict<Key>& keys = context.db().keys; keys.size() > cachedEntries)
        prefetch(&keys.head(keys.bucketFor(nextSampleStart(context.sim), 0)));
    return victim;
}

void prefetchNextEviction(const Simulation& sim)
{
    if (sim.eviction.poolSize == 0)
        return;
    const PoolSlot& next = sim.eviction.pool[sim.eviction.poolSize - 1];
    const Dict<Key>& keys = sim.databases[static_cast<std::size_t>(next.database)].keys;
    if (keys.size() <= cachedEntries || next.id >= keys.slotCount())
        return;
    prefetch(&keys[next.id]);
    prefetchKey(keys[next.id]);
    prefetch(&keys.next(next.id));
    prefetch(&keys.head(keys.bucketFor(next.hash, 0)));
    if (!sim.config.usesLfu() && !sim.config.policy.volatileOnly)
        prefetchSample(keys, nextSampleStart(sim), false);
}

} // namespace keyglass
