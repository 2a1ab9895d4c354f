#include "engine/reclaim/defrag.h"

#include "engine/reclaim/defragmover.h"
#include "engine/store/defragstate.h"
#include "engine/store/footprint.h"
#include "engine/store/keyspace.h"
#include "engine/store/reclaimrules.h"

#include <cmath>

namespace keyglass {
namespace {

DefragCounts operator-(const DefragCounts& later, const DefragCounts& earlier)
{
    return {later.hits - earlier.hits, later.misses - earlier.misses, later.keyHits - earlier.keyHits,
            later.keyMisses - earlier.keyMisses};
}

DefragStatus startTest(const Simulation& sim)
{
    const Footprint memory = footprintOf(sim);
    const bool enoughBytes = memory.holes >= sim.config.defragIgnoreBytes;
    if (memory.fragmentationPercent() >= static_cast<double>(sim.config.defragThresholdLower))
        return enoughBytes ? DefragStatus::Starting : DefragStatus::TooFewBytes;
    return enoughBytes ? DefragStatus::TooSmallAShare : DefragStatus::TooFewBytesAndTooSmallAShare;
}

int cpuPercentFor(const Simulation& sim)
{
    const Config& config = sim.config;
    const double excess = footprintOf(sim).fragmentationPercent() - static_cast<double>(config.defragThresholdLower);
    const auto range = static_cast<double>(config.defragThresholdUpper - config.defragThresholdLower);
    const auto least = static_cast<double>(config.defragCycleMin);
    const auto most = static_cast<double>(config.defragCycleMax);
    // With equal thresholds Redis divides by zero, and ends up at the minimum.
    const double percent = range == 0 ? least : least + excess * (most - least) / range;
    const double paced = std::trunc(percent) * sim.defrag->pace;
    return static_cast<int>(paced < least ? least : std::min(paced, most));
}

// A pass is worth its time if fragmentation moved by two points, or rose although a hundredth of the blocks moved.
double paceAfterPass(const Simulation& sim, const DefragCounts& counts)
{
    const double rise = footprintOf(sim).fragmentationPercent() - sim.defrag->fragmentationAtStart;
    const bool useful = std::abs(rise) > 2 || (rise > 0 && 100 * counts.hits >= counts.hits + counts.misses);
    return useful ? 1 : sim.defrag->pace * sim.profile().reclaiming->futileDefragSlowdown;
}

bool isStalled(const Simulation& sim)
{
    return sim.defrag->stall && sim.defrag->heapChangesAtStart == sim.heap.activity().allocationsAndFrees;
}

void beginPass(Simulation& sim)
{
    DefragState& state = sim.defrag.edit();
    state.cpuPercent = cpuPercentFor(sim);
    state.scan = {};
    state.passStart = sim.lastTick;
    state.fragmentationAtStart = footprintOf(sim).fragmentationPercent();
    state.countsAtStart = sim.stats.defrag;
    state.heapChangesAtStart = sim.heap.activity().allocationsAndFrees;
    state.stall.reset();
}

void start(Context& context)
{
    Simulation& sim = context.sim;
    beginPass(sim);
    sim.defrag.edit().runningSince = sim.now;
    const Footprint memory = footprintOf(sim);
    context.report(step::DefragStarted{memory.fragmentationPercent(), memory.holes, sim.defrag->cpuPercent});
}

void stop(Simulation& sim)
{
    sim.stats.defragTime += currentDefragTime(sim);
    sim.defrag.edit() = {.pace = sim.defrag->pace};
}

void endPass(Context& context)
{
    Simulation& sim = context.sim;
    const DefragState ended = *sim.defrag;
    const DefragCounts counts = sim.stats.defrag - ended.countsAtStart;
    const bool again = startTest(sim) == DefragStatus::Starting;
    sim.defrag.edit().pace = paceAfterPass(sim, counts);
    if (again) {
        beginPass(sim);
        DefragState& state = sim.defrag.edit();
        state.lastPassWasFutile = counts.hits == 0;
        const bool stillSlowing = state.pace < 1 && ended.cpuPercent > sim.config.defragCycleMin;
        if (ended.heapChangesAtStart == state.heapChangesAtStart && !stillSlowing)
            state.stall = {std::max(sim.lastTick - ended.passStart, sim.config.tickMilliseconds()), counts,
                           sim.lastTick};
    } else {
        stop(sim);
    }
    if (counts.hits > 0 || !again || !ended.lastPassWasFutile) {
        const Footprint memory = footprintOf(sim);
        context.report(
            step::DefragPassEnded{counts.hits, counts.misses, memory.fragmentationPercent(), memory.holes, again});
    }
}

// The first moves of a run are told one by one. After that, the end of each slice sums them up.
DefragMover moverFor(Context& context)
{
    const Simulation& sim = context.sim;
    const bool firstMoves =
        sim.defrag->runningSince == sim.defrag->passStart && sim.stats.defrag.hits == sim.defrag->countsAtStart.hits;
    return firstMoves ? DefragMover(context, 6, 3) : DefragMover(context, 1, 1);
}

// One tick's part of a pass. Where defrag has a timer of its own, it stands for all the turns up to the next tick.
class Slice {
public:
    explicit Slice(Context& context) : m_context(context), m_mover(moverFor(context)), m_scan(context.sim.defrag->scan)
    {
    }

    Nanoseconds run()
    {
        const DefragCounts before = m_context.sim.stats.defrag;
        // Without such a timer it never goes on to a second database, so even a pass over nothing takes 16 ticks.
        if (m_rules.defragTurn > 0)
            runStages();
        else if (findDatabase())
            scanDatabase();
        if (m_context.sim.defrag->isRunning())
            m_context.sim.defrag.edit().scan = m_scan;
        log(m_context.sim.stats.defrag - before);
        return m_mover.spent();
    }

private:
    Nanoseconds budget() const
    {
        const Simulation& sim = m_context.sim;
        return 10 * cost::millisecond * sim.defrag->cpuPercent / sim.config.effectiveHz();
    }

    bool hasTime() const { return m_mover.spent() + m_scan.owed <= m_budget; }
    bool isWithinDatabase() const { return m_scan.keyCursor != 0 || m_scan.ttlCursor != 0; }

    // The next pass waits for the next tick.
    void runStages()
    {
        while (hasTime() && findDatabase()) {
            scanDatabase();
            if (!isWithinDatabase())
                m_scan.owed += stagesOfDatabase() * m_rules.defragTurn;
        }
        m_scan.owed = std::max<Nanoseconds>(m_scan.owed - std::max<Nanoseconds>(m_budget - m_mover.spent(), 0), 0);
    }

    int stagesOfDatabase() const
    {
        const bool skipped = m_rules.defragSkipsUnusedDatabases && m_context.db().keys.totalBuckets() == 0;
        return (skipped ? 0 : m_rules.defragStagesPerDatabase) +
               (m_scan.database == databaseCount - 1 ? m_rules.otherDefragStages : 0);
    }

    bool findDatabase()
    {
        m_context.database = std::max(m_scan.database, 0);
        if (isWithinDatabase())
            return true;
        if (!finishBigKeys())
            return false;
        if (++m_scan.database == databaseCount) {
            m_context.clearFocus();
            endPass(m_context);
            m_scan = {};
            if (!m_context.sim.defrag->isRunning() || m_context.sim.defrag->stall || m_rules.defragTurn > 0)
                return false;
            m_scan.database = 0;
        }
        m_context.database = m_scan.database;
        return true;
    }

    void scanDatabase()
    {
        do {
            if (!finishBigKeys())
                return;
            if (m_scan.ttlCursor == 0)
                m_scan.keyCursor = m_mover.scanKeys(m_scan.keyCursor, m_scan.bigKeys);
            if (m_scan.keyCursor == 0)
                m_scan.ttlCursor = m_mover.scanTtls(m_scan.ttlCursor);
        } while (isWithinDatabase() && hasTime());
    }

    // Returns false if time ran out first. A key may have gone or changed since it was listed.
    bool finishBigKeys()
    {
        while (!m_scan.bigKeys.empty()) {
            const KeyId id = findKey(m_context.sim, m_context.database, m_scan.bigKeys.front().toString());
            m_mover.countAsKey([&] {
                do {
                    m_scan.elementCursor = id == noEntry ? 0 : m_mover.scanElements(id, m_scan.elementCursor);
                } while (m_scan.elementCursor != 0 && hasTime());
            });
            if (m_scan.elementCursor != 0)
                return false;
            m_scan.bigKeys.erase(m_scan.bigKeys.begin());
        }
        return true;
    }

    void log(const DefragCounts& counts)
    {
        if (counts.hits + counts.misses == 0)
            return;
        Simulation& sim = m_context.sim;
        sim.threads.addToMain(
            {.due = sim.now, .duration = m_mover.spent(), .elements = counts.hits, .kind = Span::Kind::Defrag});
        m_context.clearFocus();
        if (counts.hits > 0)
            m_context.report(step::DefragSliceEnded{counts.hits, counts.misses, m_mover.spent(), m_budget});
    }

    Context& m_context;
    const ReclaimRules& m_rules = *m_context.sim.profile().reclaiming;
    DefragMover m_mover;
    // A copy, as a report may take a snapshot of the state.
    DefragScan m_scan;
    Nanoseconds m_budget = budget();
};

} // namespace

DefragStatus defragStatus(const Simulation& sim)
{
    if (!sim.config.activeDefrag)
        return DefragStatus::Off;
    if (sim.heap.allocator() == Allocator::Stock)
        return DefragStatus::StockAllocator;
    if (sim.heap.isForked())
        return DefragStatus::ChildAlive;
    if (sim.defrag->isRunning())
        return isStalled(sim) ? DefragStatus::Stalled : DefragStatus::Running;
    return startTest(sim);
}

Nanoseconds runDefrag(Context& context, bool newSecond)
{
    Simulation& sim = context.sim;
    const DefragStatus status = defragStatus(sim);
    const bool testIsDue = newSecond || sim.profile().reclaiming->defragTurn > 0;
    if (status == DefragStatus::Off && sim.defrag->isRunning()) {
        stop(sim);
    } else if (status == DefragStatus::Stalled) {
        countStalledPasses(sim);
    } else if (status == DefragStatus::Starting && testIsDue) {
        context.clearFocus();
        start(context);
        return Slice(context).run();
    } else if (status == DefragStatus::Running) {
        if (sim.defrag->stall)
            beginPass(sim);
        // Within a pass the share can only rise.
        if (testIsDue)
            sim.defrag.edit().cpuPercent = std::max(sim.defrag->cpuPercent, cpuPercentFor(sim));
        return Slice(context).run();
    }
    return 0;
}

bool defragNeedsTicks(const Simulation& sim)
{
    const DefragStatus status = defragStatus(sim);
    return status == DefragStatus::Starting || status == DefragStatus::Running ||
           (status == DefragStatus::Off && sim.defrag->isRunning());
}

// What is due follows from the total time alone, so time in pieces equals time at once.
void countStalledPasses(Simulation& sim)
{
    if (defragStatus(sim) != DefragStatus::Stalled)
        return;
    DefragState& state = sim.defrag.edit();
    const auto dueBy = [&](Milliseconds time, std::uint64_t perPass) {
        const auto passed = static_cast<std::uint64_t>(time - state.passStart);
        const auto duration = static_cast<std::uint64_t>(state.stall->passDuration);
        return passed / duration * perPass + passed % duration * perPass / duration;
    };
    for (const auto count : {&DefragCounts::misses, &DefragCounts::keyMisses}) {
        const std::uint64_t perPass = state.stall->perPass.*count;
        sim.stats.defrag.*count += dueBy(sim.lastTick, perPass) - dueBy(state.stall->countedUntil, perPass);
    }
    state.stall->countedUntil = sim.lastTick;
}

// No count of changes is as high as this, so the heap looks changed.
void reconsiderDefrag(Simulation& sim)
{
    if (sim.defrag->isRunning())
        sim.defrag.edit().heapChangesAtStart = UINT64_MAX;
}

void restartDefragCounts(Simulation& sim)
{
    if (!sim.defrag->isRunning())
        return;
    DefragState& state = sim.defrag.edit();
    // Unsigned counts wrap, so the pass's own totals still come out right.
    state.countsAtStart = state.countsAtStart - sim.stats.defrag;
    state.runningSince = sim.now;
}

Milliseconds currentDefragTime(const Simulation& sim)
{
    return sim.defrag->isRunning() ? sim.now - sim.defrag->runningSince : 0;
}

} // namespace keyglass
