#pragma once

#include "engine/race/lane.h"

#include <deque>

// Belady's policy evicts the key that is next needed farthest ahead, which no policy can beat. It has to see the whole
// trace first, so it runs after the others.
namespace keyglass {

// For each event, when its key next appears.
class Future {
public:
    // No event follows itself or a later one, so position 0 is free to mean this.
    static constexpr std::uint32_t never = 0;

    std::size_t size() const { return m_next.size(); }
    std::uint32_t nextAfter(std::size_t position) const { return m_next[position]; }
    Event::Kind kindAt(std::size_t position) const { return m_kinds[position]; }
    // Past the end for a key that only had its TTL set.
    std::size_t lastPositionOf(KeyNumber key) const { return m_seen[key] - std::size_t{1}; }
    std::uint64_t hostBytes() const { return size() * 5 + m_seen.size() * 4; }

    // The keys must be numbered.
    void record(const Batch& batch);

private:
    std::deque<std::uint32_t> m_next;
    std::deque<Event::Kind> m_kinds;
    // By key number, one more than its latest position.
    std::vector<std::uint32_t> m_seen;
};

// A set of positions that finds its highest in a few steps: a bitmap, under bitmaps of which words are not zero.
class Positions {
public:
    explicit Positions(std::size_t limit = 0);

    bool empty() const { return m_levels.back().front() == 0; }
    std::size_t highest() const;
    void insert(std::size_t position);
    // Returns false if it was absent.
    bool erase(std::size_t position);

private:
    std::vector<std::vector<std::uint64_t>> m_levels;
};

// It knows a resident key only by the position at which that next appears.
class BeladyLane final : public Lane {
public:
    BeladyLane(const Contestant& contestant, const Room& room, const Future& future)
        : Lane(contestant), m_future(future), m_capacity(room.keys)
    {
    }

    void play(const Batch& /*batch*/) override {}
    std::uint64_t hostBytes() const override { return 0; }
    std::vector<bool> residents(const KeyIndex& index) const override;
    // Plays on up to the position, once the future is complete.
    void catchUp(std::size_t end);

private:
    void evict();
    void hold();

    const Future& m_future;
    std::uint64_t m_capacity;
    std::size_t m_position = 0;
    Positions m_awaitingRead;
    // Such a key is as useless as one that never appears again.
    Positions m_awaitingWrite;
    // Where each key that never appears again was last used. Any may go first, so the oldest does.
    std::deque<std::uint32_t> m_finished;
};

} // namespace keyglass
