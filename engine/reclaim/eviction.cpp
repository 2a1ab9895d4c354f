#include "engine/reclaim/eviction.h"

#include "engine/reclaim/evictionpool.h"
#include "engine/store/background.h"
#include "engine/store/dictwalk.h"
#include "engine/store/freecosts.h"
#include "engine/store/keyspace.h"
#include "engine/store/slices.h"
#include "engine/store/tables.h"

namespace keyglass {
namespace {

constexpr std::uint64_t victimsPerClockReading = 16;
// Only a high tenacity lets one run get this far.
constexpr std::uint64_t victimsPerProgressReport = 8192;

std::uint64_t atLeastZero(std::int64_t bytes)
{
    return static_cast<std::uint64_t>(std::max<std::int64_t>(bytes, 0));
}

Nanoseconds timeLimit(std::int64_t tenacity)
{
    if (tenacity == 100)
        return INT64_MAX;
    // Multiplied out, as pow rounds differently between libraries.
    double microseconds = 50 * static_cast<double>(std::min<std::int64_t>(tenacity, 10));
    for (std::int64_t level = 10; level < tenacity; ++level)
        microseconds *= 1.15;
    return static_cast<Nanoseconds>(microseconds) * cost::microsecond;
}

KeyId chooseAtRandom(Context& context)
{
    Simulation& sim = context.sim;
    const Table table = candidateTable(sim.config.policy);
    for (int visited = 0; visited < databaseCount; ++visited) {
        context.database = sim.eviction.lastRandomDatabase = (sim.eviction.lastRandomDatabase + 1) % databaseCount;
        const Database& db = context.db();
        if (db.sizeOf(table) == 0)
            continue;
        {
            const Context::Quiet quiet(context);
            helpRehash(context, table);
        }
        const KeyId id =
            db.keyAt(table, db.withTable(table, [&](const auto& dict) { return pickRandom(dict, sim.random); }));
        context.focusOn(db.keys[id].name);
        context.report(step::VictimChosen{id});
        return id;
    }
    return noEntry;
}

void rememberVictim(Context& context, KeyId id)
{
    EvictionState& state = context.sim.eviction;
    if (state.victimPolicy != context.sim.config.policy) {
        state.victimPolicy = context.sim.config.policy;
        state.forgetVictims();
    }
    const std::int64_t merit = evictionMerit(context.sim, context.db(), id);
    if (state.victimCount < EvictionState::rememberedVictims)
        state.victimMerits.append(merit);
    else
        state.victimMerits.edit(state.victimCount % EvictionState::rememberedVictims) = merit;
    ++state.victimCount;
}

// Returns the bytes that this freed at once, which are below 0 if a table began to shrink into a second array.
std::int64_t evict(Context& context, KeyId id)
{
    const Context::Quiet quiet(context);
    const std::uint64_t before = context.sim.usedMemory();
    rememberVictim(context, id);
    deleteKey(context, id, DeleteCause::Eviction);
    ++context.sim.stats.evictedKeys;
    return static_cast<std::int64_t>(before - context.sim.usedMemory());
}

// What the background thread frees is not counted towards the excess, so the real usage is read again.
bool isRelievedWithin(Context& context, Nanoseconds duration)
{
    if (!context.sim.background.isBusy() || duration <= 0)
        return false;
    workInBackground(context, duration);
    return !isOverLimit(context.sim);
}

EvictionRun freeExcess(Context& context)
{
    Simulation& sim = context.sim;
    const Nanoseconds limit = timeLimit(sim.config.evictionTenacity);
    const std::uint64_t excess = sim.usedMemory() - sim.config.maxmemory;
    std::uint64_t toFree = excess;
    if (context.isTracing() && sim.countIn(candidateTable(sim.config.policy)) > 0)
        context.report(step::OverLimit{toFree});

    EvictionRun run;
    for (std::uint64_t victims = 1; toFree > 0; ++victims) {
        const KeyId id = sim.config.policy.rule == EvictionRule::Random ? chooseAtRandom(context)
                                                                        : chooseFromPool(context, run.spent);
        if (id == noEntry) {
            run.outOfMemory = !isRelievedWithin(context, limit - run.spent);
            break;
        }
        const std::int64_t freed = evict(context, id);
        toFree = atLeastZero(static_cast<std::int64_t>(toFree) - freed);
        run.spent += cost::evictKey;
        context.report(step::Evicted{atLeastZero(freed), toFree});
        if (victims % victimsPerProgressReport == 0)
            context.reportProgress(1 - static_cast<double>(std::min(toFree, excess)) / static_cast<double>(excess));
        if (victims % victimsPerClockReading == 0 && sim.config.lazyEviction &&
            isRelievedWithin(context, victimsPerClockReading * (cost::evictKey + cost::handOver)))
            break;
        if (victims % victimsPerClockReading == 0 && run.spent > limit) {
            sim.eviction.pending = true;
            context.report(step::EvictionPaused{limit});
            break;
        }
    }
    return run;
}

} // namespace

EvictionRun evictExcess(Context& context)
{
    if (context.sim.config.policy.rule == EvictionRule::None)
        return {.outOfMemory = true};
    const int database = context.database;
    context.clearFocus();
    const std::uint64_t evicted = context.sim.stats.evictedKeys;
    const EvictionRun run = freeExcess(context);
    logSlice(context, Span::Kind::Eviction, context.sim.stats.evictedKeys - evicted, run.spent);
    prefetchNextEviction(context.sim, Lookahead::FirstEntries);
    context.clearFocus();
    context.database = database;
    return run;
}

} // namespace keyglass
