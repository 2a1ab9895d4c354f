#pragma once

#include "engine/race/keyindex.h"
#include "engine/race/result.h"

#include <atomic>

namespace keyglass {

// One contestant in one room. Lanes share nothing that changes, so each can run on any thread.
class Lane {
public:
    explicit Lane(const Contestant& contestant) : m_standing{contestant} {}
    virtual ~Lane() = default;

    const RaceStanding& standing() const { return m_standing; }

    virtual void play(const Batch& batch) = 0;
    virtual std::uint64_t hostBytes() const = 0;
    // Call it once, after the last batch.
    virtual void finish() {}
    // Whether it holds each key, by number.
    virtual std::vector<bool> residents(const KeyIndex& index) const = 0;

protected:
    RaceStanding& tally() { return m_standing; }

    void countRequest(bool hit)
    {
        m_standing.hits += hit ? 1 : 0;
        m_standing.hitsOverTime.add(m_standing.hits);
    }

private:
    RaceStanding m_standing;
};

// It throws Cancelled from a long stretch of work once the flag is set.
std::unique_ptr<Lane> makeRedisLane(const Contestant& contestant, const Setup& setup, const Room& room,
                                    const std::atomic<bool>& stop);
// For exact LRU or exact LFU. The keys must be numbered.
std::unique_ptr<Lane> makeExactLane(const Contestant& contestant, const Room& room);

} // namespace keyglass
