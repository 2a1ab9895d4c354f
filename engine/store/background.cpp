#include "engine/store/background.h"

#include "engine/store/collections/collection.h"
#include "engine/store/freecosts.h"
#include "engine/store/keyspace.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

bool asksForBackground(const Config& config, DeleteCause cause)
{
    switch (cause) {
    case DeleteCause::Unlink:
        return true;
    case DeleteCause::Del:
        return config.lazyUserDel;
    case DeleteCause::Overwrite:
    case DeleteCause::Emptied:
        return config.lazyServerDel;
    case DeleteCause::Eviction:
        return config.lazyEviction;
    default:
        return config.lazyExpire;
    }
}

// Nothing for a value of one piece.
cost::Freeing costPerEffort(Encoding encoding)
{
    switch (encoding) {
    case Encoding::HashTable:
        return cost::hashField;
    case Encoding::SetTable:
        return cost::setMember;
    case Encoding::Skiplist:
        return cost::skiplistMember;
    case Encoding::Quicklist:
        return cost::quicklistNode;
    default:
        return {};
    }
}

// A database's pieces are its key slots, and then its bucket arrays.
std::size_t pieceCount(const Simulation& sim, const FreeJob& job)
{
    return job.database ? job.database->keys.slotCount() + 1 : pieceCount(sim, job.value);
}

void appendPiece(const Simulation& sim, const FreeJob& job, std::size_t piece, std::vector<BlockId>& blocks)
{
    if (!job.database) {
        appendPiece(sim, job.value, piece, blocks);
        return;
    }
    const Database& db = *job.database;
    const auto id = static_cast<KeyId>(piece);
    if (id == db.keys.slotCount()) {
        appendLive({db.keys.arrayBlock(0), db.keys.arrayBlock(1), db.expires.arrayBlock(0), db.expires.arrayBlock(1)},
                   blocks);
    } else if (db.keys.contains(id)) {
        const Key& key = db.keys[id];
        if (isString(key.value))
            appendPiece(sim, key.value, 0, blocks);
        appendLive({key.nameBlock, key.entryBlock, db.hasTtl(id) ? db.expires[key.ttl].entryBlock : noBlock}, blocks);
    }
}

// Returns the bytes freed.
std::uint64_t freePieces(Simulation& sim, const FreeJob& job, std::size_t first, std::size_t end)
{
    std::uint64_t freed = 0;
    std::vector<BlockId> blocks;
    for (std::size_t piece = first; piece < end; ++piece) {
        appendPiece(sim, job, piece, blocks);
        freed += freeBlocks(sim.heap, blocks);
        blocks.clear();
    }
    return freed;
}

std::uint64_t hostBytesOf(const FreeJob& job)
{
    return sizeof job + (job.database ? job.database->keys.slotCount() * sizeof(Key) : 0);
}

void enqueue(Simulation& sim, FreeJob job)
{
    BackgroundState& state = sim.background;
    if (!state.isBusy())
        state.workedUntil = sim.now;
    state.timeLeft += job.duration;
    state.hostBytes += hostBytesOf(job);
    state.jobs.append(std::move(job));
}

// Accounts for the jobs just queued, which add up to this work, as one hand-over.
step::HandedToBackground closeHandOver(Context& context, const Bytes& name, Work work, std::uint64_t objects,
                                       std::uint64_t bytes)
{
    Simulation& sim = context.sim;
    FreeJob& last = sim.background.jobs.edit(sim.background.jobs.size() - 1);
    last.name = name;
    last.objects = objects;
    last.totalBytes = bytes;
    last.totalDuration = work.duration;
    sim.background.bytesLeft += bytes;
    sim.lazyFreePendingObjects += objects;
    sim.threads.background.add({.due = sim.now,
                                .wait = sim.background.timeLeft - work.duration,
                                .duration = work.duration,
                                .elements = work.elements,
                                .key = ShortName(name),
                                .kind = Span::Kind::Freeing});
    context.charge(0, cost::handOver);
    return {objects, bytes, work.duration};
}

void finishJob(Context& context)
{
    Simulation& sim = context.sim;
    BackgroundState& state = sim.background;
    const FreeJob job = std::exchange(state.jobs.edit(state.current++), FreeJob{});
    state.progress = 0;
    state.piecesFreed = 0;
    state.hostBytes -= hostBytesOf(job);
    if (!state.isBusy())
        state = {};
    if (!job.database)
        forgetCollection(sim, job.value);
    if (job.objects == 0)
        return;
    sim.lazyFreePendingObjects -= job.objects;
    sim.stats.lazyFreedObjects += job.objects;
    context.clearFocus();
    if (job.name.size() > 0)
        context.focusOn(job.name);
    context.report(step::BackgroundFinished{job.objects, job.totalBytes, job.totalDuration});
}

void logDeletion(Simulation& sim, const Bytes& name, const Object& value, DeleteCause cause, bool inBackground)
{
    if (cause != DeleteCause::Del && cause != DeleteCause::Unlink)
        return;
    const Nanoseconds duration = freeDuration(sim, value);
    auto& log = inBackground ? sim.threads.backgroundDeletions : sim.threads.blockingDeletions;
    log.add({.at = sim.now,
             .key = ShortName(name),
             .encoding = value.encoding,
             .byUnlink = cause == DeleteCause::Unlink,
             .elements = elementCount(sim, value),
             .effort = freeEffort(sim, value),
             .bytes = allocatedBytes(sim, value),
             .blocked = cost::command + (inBackground ? cost::handOver : duration),
             .blockedIfInline = cost::command + duration});
}

struct FlushTotals {
    Work work;
    std::uint64_t bytes = 0;
};

template <typename Run>
void splitIntoJobs(Simulation& sim, Database database, FlushTotals& totals, const Run& run)
{
    FreeJob rest{.database = std::make_shared<const Database>(std::move(database))};
    const Database& db = *rest.database;
    for (KeyId id = 0; id < db.keys.slotCount(); ++id) {
        if (!db.keys.contains(id))
            continue;
        const Object& value = db.keys[id].value;
        const Nanoseconds duration = freeDuration(sim, value);
        totals.bytes += keyBytes(sim, db, id);
        totals.work.duration += cost::flushKey + duration;
        rest.duration += cost::flushKey + (isString(value) ? duration : 0);
        if (!isString(value))
            run(FreeJob{.value = value, .duration = duration});
    }
    totals.bytes += tableBytes(sim, db);
    totals.work.elements += db.keys.size();
    run(std::move(rest));
}

} // namespace

std::uint64_t freeEffort(const Simulation& sim, const Object& value)
{
    return isString(value) ? 1 : collectionOf(sim, value).freeEffort();
}

Nanoseconds freeDuration(const Simulation& sim, const Object& value)
{
    const cost::Freeing each = costPerEffort(value.encoding);
    if (each.cached == 0) {
        const std::uint64_t bytes = allocatedBytes(sim, value);
        const auto pages = static_cast<Nanoseconds>(bytes / sizeclass::pageBytes);
        return bytes >= cost::returnedAtOnceBytes ? pages * cost::returnPage : 0;
    }
    const std::uint64_t effort = freeEffort(sim, value);
    const auto doublings = static_cast<std::int64_t>(std::bit_width(effort / cost::cachedElements));
    return static_cast<Nanoseconds>(effort) * (each.cached + doublings * each.perDoubling);
}

void disposeOfValue(Context& context, const Bytes& name, const Object& value, DeleteCause cause)
{
    Simulation& sim = context.sim;
    const bool asked = asksForBackground(sim.config, cause);
    const bool inBackground = asked && freeEffort(sim, value) > lazyFreeThreshold;
    const Work work{isString(value) ? 0 : elementCount(sim, value), freeDuration(sim, value)};
    logDeletion(sim, name, value, cause, inBackground);
    // The name may lie in a table, so it is copied before any report.
    const Bytes owner = inBackground ? name : Bytes();
    if (asked && !isString(value))
        context.report(step::EffortWeighed{value.encoding, freeEffort(sim, value), lazyFreeThreshold});
    context.setLooseValue(nullptr);
    context.charge(work.elements, inBackground ? 0 : work.duration);
    if (inBackground) {
        enqueue(sim, {.value = value, .duration = work.duration});
        context.report(closeHandOver(context, owner, work, 1, allocatedBytes(sim, value)));
    } else {
        context.report(step::ValueFreed{cause, freeValue(sim, value), asked});
    }
}

std::optional<step::HandedToBackground> disposeOfDatabases(Context& context, std::vector<Database> databases,
                                                           bool inBackground)
{
    Simulation& sim = context.sim;
    const bool handsOver =
        inBackground && std::ranges::any_of(databases, [](const Database& db) { return !db.keys.empty(); });
    FlushTotals totals;
    for (Database& database : databases) {
        if (database.keys.totalBuckets() == 0)
            continue;
        splitIntoJobs(sim, std::move(database), totals, [&](FreeJob job) {
            if (handsOver)
                enqueue(sim, std::move(job));
            else if (job.database)
                freePieces(sim, job, 0, pieceCount(sim, job));
            else
                freeValue(sim, job.value);
        });
    }
    context.charge(totals.work.elements, handsOver ? 0 : totals.work.duration);
    if (!handsOver)
        return std::nullopt;
    return closeHandOver(context, {}, totals.work, totals.work.elements, totals.bytes);
}

void catchUpBackground(Context& context)
{
    BackgroundState& state = context.sim.background;
    if (!state.isBusy())
        return;
    const Milliseconds passed = context.sim.now - std::exchange(state.workedUntil, context.sim.now);
    if (passed > 0)
        workInBackground(context, std::min(passed, state.timeLeft / cost::millisecond + 1) * cost::millisecond);
}

void workInBackground(Context& context, Nanoseconds duration)
{
    Simulation& sim = context.sim;
    BackgroundState& state = sim.background;
    while (state.isBusy()) {
        const FreeJob& job = state.jobs[state.current];
        const Nanoseconds spent = std::min(duration, job.duration - state.progress);
        duration -= spent;
        state.progress += spent;
        state.timeLeft -= spent;

        // What is freed follows from the total progress alone, so time in pieces equals time at once.
        const bool finished = state.progress == job.duration;
        const std::size_t pieces = pieceCount(sim, job);
        const std::size_t due =
            finished ? pieces
                     : pieces * static_cast<std::size_t>(state.progress) / static_cast<std::size_t>(job.duration);
        state.bytesLeft -= freePieces(sim, job, std::exchange(state.piecesFreed, due), due);
        if (!finished)
            return;
        finishJob(context);
    }
}

void appendBackgroundBlocks(const Simulation& sim, std::vector<BlockId>& blocks)
{
    const BackgroundState& state = sim.background;
    for (std::size_t index = state.current; index < state.jobs.size(); ++index) {
        const FreeJob& job = state.jobs[index];
        for (std::size_t piece = index == state.current ? state.piecesFreed : 0; piece < pieceCount(sim, job); ++piece)
            appendPiece(sim, job, piece, blocks);
    }
}

} // namespace keyglass
