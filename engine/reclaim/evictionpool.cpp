#include "engine/reclaim/evictionpool.h"

#include "engine/store/accessclock.h"
#include "engine/store/dictwalk.h"
#include "engine/store/tables.h"

namespace keyglass {
namespace {

// Among equal scores the newcomer sits lower, so the earlier arrival goes first. Duplicates are not merged.
bool offer(Context& context, KeyId id, std::uint64_t score)
{
    EvictionState& state = context.sim.eviction;
    PoolSlot* const first = state.pool.data();
    PoolSlot* const end = first + state.poolSize;
    PoolSlot* place = first + std::count_if(first, end, [score](const PoolSlot& slot) { return slot.score < score; });
    if (state.poolSize < EvictionState::poolCapacity) {
        std::move_backward(place, end, end + 1);
        ++state.poolSize;
    } else if (place == first) {
        return false;
    } else {
        std::move(first + 1, place, first);
        --place;
    }
    *place = {score, context.key(id).name, context.db().keys.hashOf(id), context.database};
    return true;
}

void sampleDatabase(Context& context, Table table, std::vector<EntryId>& sample)
{
    Simulation& sim = context.sim;
    const Database& db = context.db();
    const std::size_t wanted = std::min(static_cast<std::size_t>(sim.config.maxmemorySamples), db.sizeOf(table));
    {
        const Context::Quiet quiet(context);
        for (std::size_t steps = 0; steps < wanted; ++steps)
            helpRehash(context, table);
    }
    db.withTable(table, [&](const auto& dict) { sampleNeighbours(dict, wanted, sim.random, sample); });

    step::EvictionSample report;
    if (context.isTracing()) {
        for (const EntryId entry : sample) {
            const KeyId id = db.keyAt(table, entry);
            report.candidates.push_back({id, db.keys[id].name, evictionScore(sim, db, id)});
        }
        context.clearFocus();
        context.report(report);
    }
    for (std::size_t index = 0; index < sample.size(); ++index) {
        const KeyId id = db.keyAt(table, sample[index]);
        const bool admitted = offer(context, id, evictionScore(sim, db, id));
        if (index < report.candidates.size())
            report.candidates[index].admitted = admitted;
    }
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

KeyId chooseFromPool(Context& context, std::vector<EntryId>& sample, Nanoseconds& spent)
{
    const Table table = candidateTable(context.sim.config.policy);
    KeyId victim = noEntry;
    while (victim == noEntry && context.sim.countIn(table) > 0) {
        for (context.database = 0; context.database < databaseCount; ++context.database) {
            if (context.db().sizeOf(table) > 0) {
                sampleDatabase(context, table, sample);
                spent += static_cast<Nanoseconds>(sample.size()) * cost::sampleKey;
            }
        }
        context.database = 0;
        victim = takeBest(context, table);
    }
    return victim;
}

} // namespace keyglass
