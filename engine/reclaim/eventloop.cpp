#include "engine/reclaim/eventloop.h"

#include "engine/reclaim/defrag.h"
#include "engine/reclaim/eviction.h"
#include "engine/reclaim/fork.h"
#include "engine/reclaim/pagereturn.h"
#include "engine/reclaim/repetition.h"
#include "engine/store/background.h"
#include "engine/store/reclaimrules.h"
#include "engine/store/slices.h"
#include "engine/store/tables.h"

namespace keyglass {
namespace {

constexpr std::array bothTables{Table::Keyspace, Table::Expires};
// Long inputs report progress after this much of the real server's work, which the model does in a few milliseconds.
constexpr Nanoseconds workPerProgressReport = 15 * cost::millisecond;
constexpr Nanoseconds idleTickWork = 2 * cost::microsecond;

bool isRehashing(const Database& db, Table table)
{
    return db.withTable(table, [](const auto& dict) { return dict.isRehashing(); });
}

bool needsUpkeep(const Simulation& sim, const Database& db)
{
    return db.keys.bucketCount(0) > 0 && std::ranges::any_of(bothTables, [&](Table table) {
               return idleResizeTarget(sim, db, table) != 0 || (sim.config.activeRehashing && isRehashing(db, table));
           });
}

bool needsUpkeep(const Simulation& sim)
{
    return !sim.heap.isForked() &&
           std::ranges::any_of(sim.databases, [&](const Database& db) { return needsUpkeep(sim, db); });
}

// A chain takes as much longer as its bucket has more slots.
std::size_t chainsPerCronRehash(const Simulation& sim)
{
    const ReclaimRules& rules = *sim.profile().reclaiming;
    const Nanoseconds time =
        rules.rehashTime + rules.rehashTickPercent * 10 * cost::millisecond / sim.config.effectiveHz();
    return static_cast<std::size_t>(time / cost::rehashChain) / sim.profile().table->slots;
}

// It stays with a database until it is done.
void rehashTables(Context& context)
{
    std::size_t chains = chainsPerCronRehash(context.sim);
    int& next = context.sim.nextRehashDatabase;
    for (int visited = 0; visited < databaseCount; ++visited, next = (next + 1) % databaseCount) {
        context.database = next;
        for (const Table table : bothTables) {
            if (!isRehashing(context.db(), table))
                continue;
            const std::size_t mostChains = context.db().withTable(table, [](const auto& dict) {
                return std::min<std::size_t>(dict.entryCount(0), dict.bucketCount(0) - dict.rehashIndex());
            });
            rehashByCron(context, table, chains);
            if (!context.sim.profile().reclaiming->rehashesSeveralTables || mostChains >= chains ||
                isRehashing(context.db(), table))
                return;
            chains -= mostChains;
        }
    }
}

void keepUpTables(Context& context)
{
    context.clearFocus();
    for (context.database = 0; context.database < databaseCount; ++context.database) {
        for (const Table table : bothTables)
            resizeIfIdle(context, table);
    }
    if (context.sim.config.activeRehashing)
        rehashTables(context);
}

// Returns roughly how long the real server would take.
Nanoseconds tick(Context& context, IdleRounds idleRounds)
{
    Simulation& sim = context.sim;
    const Nanoseconds expiryTime = sim.stats.expiryTime;
    // Steps that are about no database are told in the client's, and not in the last that a chore visited.
    const int database = context.database;
    const bool newSecond = std::exchange(sim.lastTick, sim.now) / 1000 != sim.now / 1000;
    sim.nextTick = sim.now + sim.config.tickMilliseconds();
    logExpiry(context, [&] { runSlowExpiryCycle(context, idleRounds); });
    const Nanoseconds defragTime = runDefrag(context, newSecond);
    const bool upkeep = needsUpkeep(sim);
    if (upkeep)
        keepUpTables(context);
    context.database = database;
    tendChild(context);
    decayPages(context, idleRounds == IdleRounds::Report);
    logExpiry(context, [&] { runFastExpiryCycle(context); });
    context.database = database;
    return (upkeep ? cost::millisecond : idleTickWork) + defragTime + sim.stats.expiryTime - expiryTime;
}

// Work other than expiry that the next tick would do, or that could give a later tick some.
bool hasChores(const Simulation& sim)
{
    return sim.eviction.pending || sim.background.isBusy() || sim.heap.isDecaying() || defragNeedsTicks(sim) ||
           needsUpkeep(sim);
}

// True if a tick would change nothing but the clocks.
bool isIdle(const Simulation& sim)
{
    const auto awaitsExpiry = [](const Database& db) { return !db.expires.empty() || db.averageTtl != 0; };
    const bool expiring = sim.config.activeExpire && (sim.expiry.staleShare != 0 || sim.expiry.ranOutOfTime ||
                                                      std::ranges::any_of(sim.databases, awaitsExpiry));
    return !expiring && !hasChores(sim);
}

// True if a tick that finds no dead key changes nothing but the clocks, the expiry cursors and avg_ttl.
bool isCalm(const Simulation& sim)
{
    // The classic cycle's random picks help a rehash along.
    const auto isMoving = [](const Database& db) { return db.expires.isRehashing(); };
    return sim.expiry.staleShare == 0 && !sim.expiry.ranOutOfTime && sim.config.activeExpire && !hasChores(sim) &&
           (sim.config.expiryCycle == ExpiryCycle::Current || std::ranges::none_of(sim.databases, isMoving));
}

void skipIdleTicks(Simulation& sim, Milliseconds end)
{
    const Milliseconds period = sim.config.tickMilliseconds();
    sim.lastTick = sim.nextTick + (end - sim.nextTick) / period * period;
    sim.nextTick = sim.lastTick + period;
}

// What skipped ticks would have done, as far as it follows from the time alone.
void makeUpForSkippedTicks(Simulation& sim)
{
    followChild(sim);
    countStalledPasses(sim);
}

// Unfinished eviction runs slice after slice, so it gets a millisecond of work per millisecond.
Nanoseconds evictForOneMillisecond(Context& context)
{
    Nanoseconds spent = 0;
    while (context.sim.eviction.pending && spent < cost::millisecond)
        spent += evictIfNeeded(context).spent;
    return spent;
}

bool isWorkDue(const Simulation& sim, Milliseconds end)
{
    return sim.now < end && !sim.killed && (sim.eviction.pending || sim.nextTick <= end);
}

// Out of line, as most of the short waits between requests hold no tick.
[[gnu::noinline]] void workUntil(Context& context, Milliseconds end, IdleRounds idleRounds, ProgressSpan progress)
{
    Simulation& sim = context.sim;
    const Milliseconds duration = end - sim.now;
    Nanoseconds work = 0;
    Repetition repetition;
    while (isWorkDue(sim, end)) {
        if (const Milliseconds horizon = std::min(end, nextChildEvent(sim) - 1);
            sim.nextTick <= horizon && isIdle(sim)) {
            skipIdleTicks(sim, horizon);
            makeUpForSkippedTicks(sim);
            continue;
        }
        sim.now = sim.eviction.pending ? sim.now + 1 : sim.nextTick;
        catchUpBackground(context);
        work += evictForOneMillisecond(context);
        if (sim.now == sim.nextTick) {
            work += tick(context, idleRounds);
            if (survives(context) && isCalm(sim) && (idleRounds == IdleRounds::Hide || !context.isTracing())) {
                repetition.skipAhead(sim, std::min(end, nextChildEvent(sim) - 1));
                makeUpForSkippedTicks(sim);
            } else {
                repetition.forget();
            }
        }
        if (work >= workPerProgressReport) {
            work = 0;
            const double left = static_cast<double>(end - sim.now) / static_cast<double>(duration);
            context.reportProgress(progress.to - left * (progress.to - progress.from));
        }
    }
}

} // namespace

void finishEvent(Context& context)
{
    Simulation& sim = context.sim;
    const int database = context.database;
    sim.peakMemory = std::max(sim.peakMemory, sim.usedMemory());
    if (sim.eviction.pending)
        evictIfNeeded(context);
    if (sim.expiry.ranOutOfTime)
        logExpiry(context, [&] { runFastExpiryCycle(context); });
    survives(context);
    context.database = database;
}

void passTime(Context& context, Milliseconds duration, IdleRounds idleRounds, ProgressSpan progress)
{
    Simulation& sim = context.sim;
    const int database = context.database;
    const Milliseconds end = sim.now + duration;
    if (isWorkDue(sim, end))
        workUntil(context, end, idleRounds, progress);
    sim.now = end;
    if (sim.killed)
        sim.nextTick = end + sim.config.tickMilliseconds();
    else
        catchUpBackground(context);
    context.database = database;
}

} // namespace keyglass
