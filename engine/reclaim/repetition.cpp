#include "engine/reclaim/repetition.h"

namespace keyglass {
namespace {

// avg_ttl is kept in fiftieths, so its rounding repeats only after a multiple of this.
constexpr Milliseconds averageTtlGrain = 50;
// Closer than this to a deadline, avg_ttl may reach 0 and start afresh.
constexpr Milliseconds deadlineMargin = 2 * averageTtlGrain;

Milliseconds earliestDeadline(const Simulation& sim)
{
    Milliseconds earliest = INT64_MAX;
    for (const Database& db : sim.databases)
        db.expires.forEach([&](EntryId id) { earliest = std::min(earliest, db.expires[id].deadline); });
    return earliest;
}

} // namespace

void Repetition::skipAhead(Simulation& sim, Milliseconds end)
{
    if (!m_mark) {
        setMark(sim, sim.config.tickMilliseconds());
        return;
    }
    const Milliseconds turn = sim.now - m_mark->time;
    if (turn % averageTtlGrain != 0 || !isBackAtMark(sim)) {
        if (turn >= m_mark->lifetime)
            setMark(sim, turn * 2);
        return;
    }
    const Milliseconds room = std::min(end, earliestDeadline(sim) - deadlineMargin) - sim.now;
    const std::int64_t turns = std::max<Milliseconds>(room, 0) / turn;
    sim.stats.expiryTime += turns * (sim.stats.expiryTime - m_mark->expiryTime);
    for (Milliseconds* clock : {&sim.now, &sim.lastTick, &sim.nextTick})
        *clock += turns * turn;
    for (Database& db : sim.databases)
        db.averageTtl -= db.expires.empty() ? 0 : turns * turn;
    forget();
}

Repetition::Position Repetition::positionOf(const Database& db, Milliseconds now)
{
    if (db.expires.empty())
        return {};
    return {db.expiryCursor, static_cast<std::uint64_t>(db.averageTtl) + static_cast<std::uint64_t>(now)};
}

void Repetition::setMark(const Simulation& sim, Milliseconds lifetime)
{
    m_mark = Mark{sim.now, sim.stats.expiryTime, lifetime};
    std::ranges::transform(sim.databases, m_mark->positions.begin(),
                           [&](const Database& db) { return positionOf(db, sim.now); });
}

bool Repetition::isBackAtMark(const Simulation& sim) const
{
    return std::ranges::equal(sim.databases, m_mark->positions, {},
                              [&](const Database& db) { return positionOf(db, sim.now); });
}

} // namespace keyglass
