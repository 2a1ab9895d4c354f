#include "engine/race/belady.h"

namespace keyglass {
namespace {

constexpr std::size_t wordBits = 64;

std::uint64_t bitOf(std::size_t position)
{
    return std::uint64_t{1} << position % wordBits;
}

} // namespace

void Future::record(const Batch& batch)
{
    if (size() + batch.events.size() > RaceFault::mostFutureEvents)
        throw RaceFault(RaceFault::Cause::TooMuchFuture);
    m_seen.resize(batch.keyCount + 1);
    auto position = static_cast<std::uint32_t>(size());
    for (const Event& event : batch.events) {
        if (event.kind == Event::Kind::Expire)
            continue;
        if (const std::uint32_t seen = std::exchange(m_seen[event.key], position + 1); seen != 0)
            m_next[seen - 1] = position;
        m_next.push_back(never);
        m_kinds.push_back(event.kind);
        ++position;
    }
}

Positions::Positions(std::size_t limit)
{
    do {
        limit = limit / wordBits + 1;
        m_levels.emplace_back(limit);
    } while (limit > 1);
}

std::size_t Positions::highest() const
{
    std::size_t position = 0;
    for (std::size_t level = m_levels.size(); level > 0; --level)
        position = position * wordBits + std::bit_width(m_levels[level - 1][position]) - 1;
    return position;
}

void Positions::insert(std::size_t position)
{
    for (std::vector<std::uint64_t>& level : m_levels) {
        level[position / wordBits] |= bitOf(position);
        position /= wordBits;
    }
}

bool Positions::erase(std::size_t position)
{
    if ((m_levels.front()[position / wordBits] & bitOf(position)) == 0)
        return false;
    for (std::vector<std::uint64_t>& level : m_levels) {
        level[position / wordBits] &= ~bitOf(position);
        position /= wordBits;
        if (level[position] != 0)
            break;
    }
    return true;
}

// At the end, every key is finished.
std::vector<bool> BeladyLane::residents(const KeyIndex& index) const
{
    std::vector<bool> held(index.size() + 1);
    for (KeyNumber key = 1; key <= index.size(); ++key)
        held[key] = std::ranges::binary_search(m_finished, m_future.lastPositionOf(key), std::less<>());
    return held;
}

void BeladyLane::catchUp(std::size_t end)
{
    if (m_position == 0)
        m_awaitingRead = m_awaitingWrite = Positions(m_future.size());
    for (; m_position < end; ++m_position) {
        const Event event{.kind = m_future.kindAt(m_position)};
        const bool resident = (event.isRequest() ? m_awaitingRead : m_awaitingWrite).erase(m_position);
        tally().keys -= resident ? 1 : 0;
        if (event.isRequest())
            countRequest(resident);
        if (event.kind == Event::Kind::Delete)
            continue;
        if (tally().keys == m_capacity)
            evict();
        if (m_capacity > 0)
            hold();
    }
}

void BeladyLane::evict()
{
    ++tally().evictions;
    // Without any room, the newcomer itself goes.
    if (m_capacity == 0)
        return;
    Positions& candidates = m_awaitingWrite.empty() ? m_awaitingRead : m_awaitingWrite;
    if (!m_finished.empty())
        m_finished.pop_front();
    else
        candidates.erase(candidates.highest());
    --tally().keys;
}

void BeladyLane::hold()
{
    const std::size_t next = m_future.nextAfter(m_position);
    if (next == Future::never)
        m_finished.push_back(static_cast<std::uint32_t>(m_position));
    else
        (Event{.kind = m_future.kindAt(next)}.isRequest() ? m_awaitingRead : m_awaitingWrite).insert(next);
    ++tally().keys;
}

} // namespace keyglass
