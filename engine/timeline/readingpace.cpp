#include "engine/timeline/readingpace.h"

#include <cmath>

namespace keyglass {
namespace {

constexpr double mostReadings = 100;
// In keys looked at. The first falls with the square of the input's number, so that its sum over a script is bounded.
constexpr double openingAllowance = 100e6;
constexpr double steadyAllowance = 2000;
// A survey passes so many keys in the time that one key is written, read or deleted.
constexpr double surveyedPerWork = 50;

double surveyedKeys(const Simulation& sim)
{
    return static_cast<double>(sim.countIn(Table::Expires) + 1);
}

std::int64_t workOf(const Simulation& sim)
{
    const Stats& stats = sim.stats;
    // A deleted key must not cancel out against the count of keys.
    return static_cast<std::int64_t>(sim.keyCount() + 2 * (stats.expiredKeys + stats.evictedKeys) + stats.hits +
                                     stats.misses + stats.defrag.hits);
}

} // namespace

ReadingPace::ReadingPace(std::size_t number, bool watched, const Simulation& before)
    : m_number(number), m_watched(watched), m_workAtReading(workOf(before))
{
}

bool ReadingPace::isDue(double done, const Simulation& sim)
{
    const double readings = workPaysForOne(sim) ? mostReadings : affordableReadings(sim);
    if (readings < 2 || done - m_doneAtReading < 0.99 / readings)
        return false;
    m_doneAtReading = done;
    m_workAtReading = workOf(sim);
    return true;
}

bool ReadingPace::isDueAtEnd(const Simulation& sim) const
{
    const auto inputsPerReading = static_cast<std::size_t>(std::ceil(1 / affordableReadings(sim)));
    return m_number % inputsPerReading == 0 || m_doneAtReading >= 0 || workPaysForOne(sim);
}

double ReadingPace::affordableReadings(const Simulation& sim) const
{
    const auto number = static_cast<double>(m_number);
    const double allowance = std::max(steadyAllowance, openingAllowance / (number * number));
    return m_watched ? mostReadings : std::min(mostReadings, allowance / surveyedKeys(sim));
}

bool ReadingPace::workPaysForOne(const Simulation& sim) const
{
    return static_cast<double>(std::abs(workOf(sim) - m_workAtReading)) * surveyedPerWork >= surveyedKeys(sim);
}

} // namespace keyglass
