#include "engine/timeline/history.h"

#include "engine/store/footprint.h"

#include <tuple>

namespace keyglass {
namespace {

auto figuresOf(const Reading& reading)
{
    return std::tie(reading.usedMemory, reading.maxmemory, reading.hits, reading.misses, reading.dead, reading.payload,
                    reading.settledRss, reading.rss, reading.machineUse);
}

} // namespace

Reading readingOf(std::size_t input, const Simulation& sim, const DeadKeys& dead)
{
    const Footprint footprint = footprintOf(sim);
    return {input,
            sim.elapsed(),
            sim.usedMemory(),
            sim.config.maxmemory,
            sim.stats.hits,
            sim.stats.misses,
            dead,
            footprint.payload,
            footprint.rss() - footprint.dirty,
            footprint.rss(),
            footprint.total()};
}

void History::read(std::size_t input, const Simulation& sim)
{
    // Keys die only as time passes, and the survey is too slow to follow every line of a long script.
    const bool surveyed = std::exchange(m_surveyTime, sim.now) == sim.now && !m_readings.empty();
    const Reading reading = readingOf(input, sim, surveyed ? m_readings.back().dead : surveyDeadKeys(sim));
    if (m_readings.empty() || figuresOf(reading) != figuresOf(m_readings.back()))
        m_readings.push_back(reading);
}

void History::dropAfter(std::size_t input)
{
    m_readings.erase(std::ranges::upper_bound(m_readings, input, {}, &Reading::input), m_readings.end());
    m_surveyTime = -1;
}

void History::dropBefore(std::size_t input)
{
    const auto kept = std::ranges::lower_bound(m_readings, input, {}, &Reading::input);
    m_readings.erase(m_readings.begin(), std::min(kept, m_readings.end() - (m_readings.empty() ? 0 : 1)));
}

std::vector<Reading> History::latest(std::size_t input, std::size_t limit) const
{
    const auto end = std::ranges::upper_bound(m_readings, input, {}, &Reading::input);
    return {end - std::min(end - m_readings.begin(), static_cast<std::ptrdiff_t>(limit)), end};
}

} // namespace keyglass
