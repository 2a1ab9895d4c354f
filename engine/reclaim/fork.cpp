#include "engine/reclaim/fork.h"

#include "engine/heap/sharedpages.h"
#include "engine/reclaim/defrag.h"
#include "engine/store/collections/collection.h"
#include "engine/store/footprint.h"
#include "engine/store/forkstate.h"
#include "engine/store/heapcosts.h"

namespace keyglass {
namespace {

// A compact collection is written as one block, and a quicklist node by node.
std::uint64_t elementsToSave(const Simulation& sim)
{
    std::uint64_t elements = 0;
    for (std::uint32_t id = 0; id < sim.collections.slotCount(); ++id)
        elements += sim.collections[id] ? sim.collections[id]->freeEffort() : 0;
    return elements;
}

// A negative rdb-key-save-delay is a sleep of one microsecond for one key in so many.
Milliseconds saveDuration(const Simulation& sim)
{
    const auto keys = static_cast<std::int64_t>(sim.keyCount());
    const std::int64_t delay = sim.config.keySaveDelay;
    const std::int64_t sleeps = delay < 0 ? keys / -delay : keys * std::min<std::int64_t>(delay, 1);
    const Nanoseconds work = cost::saveFile + keys * cost::saveKey + sleeps * cost::oversleep +
                             static_cast<std::int64_t>(elementsToSave(sim)) * cost::saveElement +
                             static_cast<std::int64_t>(sim.payloadBytes) * cost::saveByte;
    return (work / cost::microsecond + sleeps * std::max<std::int64_t>(delay, 1)) / 1000;
}

std::vector<BlockId> bucketArrays(const Simulation& sim)
{
    std::vector<BlockId> arrays;
    for (const Database& db : sim.databases) {
        for (const int array : {0, 1})
            appendLive({db.keys.arrayBlock(array), db.expires.arrayBlock(array)}, arrays);
    }
    return arrays;
}

PageRun wholePagesOf(const Slab& slab, std::uint32_t region)
{
    const std::uint64_t size = sizeclass::bytes(slab.sizeClass);
    const auto first = static_cast<std::uint32_t>((region * size + sizeclass::pageBytes - 1) / sizeclass::pageBytes);
    const auto end = static_cast<std::uint32_t>((region + 1) * size / sizeclass::pageBytes);
    return {slab.pages.first + first, end - first};
}

// The child saves keys in the order of their hashes, which has nothing to do with where they lie.
std::vector<PageRun> dismissablePages(const Simulation& sim)
{
    std::vector<PageRun> runs;
    const std::vector<BlockId> kept = bucketArrays(sim);
    Random order(sim.hashSeed);
    for (SlabId id = 0; id < sim.heap.slabs().slotCount(); ++id) {
        const Slab& slab = sim.heap.slabs()[id];
        if (sizeclass::bytes(slab.sizeClass) < sizeclass::pageBytes)
            continue;
        for (std::uint32_t region = 0; region < slab.regions; ++region) {
            if (!slab.isUsed(region) || std::ranges::count(kept, blockAt(id, region)) > 0)
                continue;
            runs.push_back(wholePagesOf(slab, region));
            std::swap(runs.back(), runs[order.below(runs.size())]);
        }
    }
    return runs;
}

void removeChild(Simulation& sim)
{
    ForkState& state = sim.fork.edit();
    ChildRecord& record = state.recordOf(state.child->kind);
    record.lastDuration = sim.now - state.child->forkedAt;
    state.child.reset();
    sim.heap.endFork();
}

void endChild(Context& context, step::ChildEnded::Cause cause)
{
    Simulation& sim = context.sim;
    const Child child = *sim.fork->child;
    context.reportAlways(step::ChildEnded{child.kind, cause, sim.now - child.forkedAt, peakChildBytes(sim)});
    if (cause == step::ChildEnded::Cause::Finished) {
        ForkState& state = sim.fork.edit();
        state.recordOf(child.kind).lastCopiedBytes = peakChildBytes(sim);
        state.recordOf(child.kind).lastFailed = false;
        if (child.kind == ChildKind::Save)
            state.lastSave = sim.elapsed();
    }
    removeChild(sim);
}

void startIfScheduled(Context& context, ChildKind kind)
{
    if (!context.sim.fork->child && context.sim.fork->recordOf(kind).scheduled)
        startChild(context, kind);
}

// The kernel counts shared pages against both processes, so the child is the bigger only if the parent has shrunk.
bool isChildBigger(const Heap& heap)
{
    const SharedPages& pages = heap.sharedPages();
    const std::uint64_t childPages = pages.tally()[PageState::Shared] + pages.childOnlyPages();
    return childPages * sizeclass::pageBytes > heap.activeBytes() + heap.dirtyBytes();
}

} // namespace

void startChild(Context& context, ChildKind kind)
{
    Simulation& sim = context.sim;
    const auto pages = static_cast<Nanoseconds>(footprintOf(sim).rss() / sizeclass::pageBytes);
    const Nanoseconds pause = cost::fork + pages * cost::forkPage;
    const Child child{.kind = kind,
                      .forkedAt = sim.now,
                      .duration = saveDuration(sim),
                      .keys = sim.keyCount(),
                      .dismissable = std::make_shared<const std::vector<PageRun>>(dismissablePages(sim))};
    sim.fork.edit().child = child;
    sim.fork.edit().recordOf(kind).scheduled = false;
    sim.heap.fork();
    reconsiderDefrag(sim);

    ++(kind == ChildKind::Save ? sim.stats.saves : sim.stats.rewrites);
    sim.stats.latestFork = pause;
    const std::uint64_t shared = sim.heap.sharedPages().pagesAtFork();
    sim.threads.addToMain({.due = sim.now, .duration = pause, .elements = shared, .kind = Span::Kind::Fork});
    context.reportAlways(step::Forked{kind, shared, pause, child.duration});
}

void scheduleChild(Simulation& sim, ChildKind kind)
{
    sim.fork.edit().recordOf(kind).scheduled = true;
}

void cancelSave(Context& context)
{
    if (context.sim.fork->child && context.sim.fork->child->kind == ChildKind::Save)
        endChild(context, step::ChildEnded::Cause::Flushed);
}

// In Redis's order: a scheduled rewrite waits for the tick after the child's end, and a scheduled save does not.
void tendChild(Context& context)
{
    Simulation& sim = context.sim;
    startIfScheduled(context, ChildKind::Rewrite);
    followChild(sim);
    if (sim.fork->child && sim.now >= nextChildEvent(sim))
        endChild(context, step::ChildEnded::Cause::Finished);
    startIfScheduled(context, ChildKind::Save);
}

Milliseconds nextChildEvent(const Simulation& sim)
{
    const ForkState& state = *sim.fork;
    if (state.child)
        return state.child->forkedAt + state.child->duration;
    return state.save.scheduled || state.rewrite.scheduled ? sim.now : INT64_MAX;
}

std::int64_t lastSaveSeconds(const Simulation& sim)
{
    return (sim.setup.startTime + sim.fork->lastSave) / 1000;
}

void followChild(Simulation& sim)
{
    if (!sim.fork->child || sim.lastTick <= sim.fork->child->forkedAt)
        return;
    Child& child = *sim.fork.edit().child;
    const std::span<const PageRun> runs = *child.dismissable;
    const auto due = static_cast<std::size_t>(child.progressAt(sim.lastTick) * static_cast<double>(runs.size()));
    sim.heap.dismiss(runs.first(due).subspan(child.dismissed));
    child.dismissed = due;
}

// A dead server keeps its state, so that what killed it can be looked at.
bool killIfOverMachineMemory(Context& context)
{
    Simulation& sim = context.sim;
    while (!sim.killed) {
        const Footprint memory = footprintOf(sim);
        if (memory.total() <= sim.config.machineMemory)
            return true;
        const step::OomKilled kill{isChildBigger(sim.heap), sim.config.machineMemory, memory.rss(), memory.child};
        sim.fork.edit().lastKill = kill;
        sim.killed = !kill.childOnly;
        context.reportAlways(kill);
        if (kill.childOnly) {
            ForkState& state = sim.fork.edit();
            state.recordOf(state.child->kind).lastFailed = true;
            removeChild(sim);
        }
    }
    return false;
}

} // namespace keyglass
