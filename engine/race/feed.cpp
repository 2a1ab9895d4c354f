#include "engine/race/feed.h"

#include "engine/store/limits.h"

namespace keyglass {

Feed::Feed(Trace& trace, const RacePlan& plan)
    : m_trace(trace), m_plan(plan), m_rate(trace.isTimed() ? plan.rate : plan.rate.value_or(RacePlan::defaultRate))
{
}

void Feed::read(Batch& batch)
{
    batch.clear();
    m_trace.read(batch);
    batch.done = m_trace.progress();
    if (m_rate)
        pace(batch);
    else
        followClock(batch);
    if (m_now > limits::duration)
        throw RaceFault(RaceFault::Cause::TooLong);

    const std::optional<std::uint32_t> size = m_plan.valueSize;
    const std::optional<Milliseconds> ttl = m_plan.ttl;
    for (Event& event : batch.events) {
        if (size || event.valueSize == Event::unknownSize)
            event.valueSize = size.value_or(RacePlan::defaultValueSize);
        if (ttl)
            event.ttl = *ttl;
    }
}

void Feed::pace(Batch& batch)
{
    const std::uint64_t rate = *m_rate;
    const auto gap = static_cast<Milliseconds>(1000 / rate);
    const std::uint64_t gapRemainder = 1000 % rate;
    for (Event& event : batch.events) {
        event.time = m_now;
        if (!event.isRequest())
            continue;
        m_now += gap;
        m_carried += gapRemainder;
        if (m_carried >= rate) {
            m_carried -= rate;
            ++m_now;
        }
    }
}

void Feed::followClock(Batch& batch)
{
    if (!m_origin && !batch.events.empty())
        m_origin = batch.events.front().time;
    for (Event& event : batch.events)
        event.time = m_now = std::max(m_now, event.time - *m_origin);
}

} // namespace keyglass
