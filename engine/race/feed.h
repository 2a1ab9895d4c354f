#pragma once

#include "engine/race/plan.h"
#include "engine/race/trace.h"

namespace keyglass {

// A trace as contestants get it: time starts at 0 and never goes back, and every event has a size.
class Feed {
public:
    Feed(Trace& trace, const RacePlan& plan);

    // Absent if time comes from the trace.
    std::optional<std::uint64_t> rate() const { return m_rate; }
    // The batch is left empty at the end.
    void read(Batch& batch);

private:
    void pace(Batch& batch);
    void followClock(Batch& batch);

    Trace& m_trace;
    const RacePlan& m_plan;
    std::optional<std::uint64_t> m_rate;
    std::optional<Milliseconds> m_origin;
    Milliseconds m_now = 0;
    // Time that has not yet made a millisecond, in milliseconds times the rate.
    std::uint64_t m_carried = 0;
};

} // namespace keyglass
