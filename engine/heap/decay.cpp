#include "engine/heap/decay.h"

namespace keyglass {
namespace {

constexpr std::int64_t epochs = 200;
constexpr std::int64_t epochMilliseconds = Decay::durationMilliseconds / epochs;
constexpr int fractionBits = 24;

// Smootherstep, 6x^5 - 15x^4 + 10x^3, of the share of the time that is left; in integers, to be the same everywhere.
std::uint64_t shareKept(std::int64_t age)
{
    const std::int64_t left = epochs - age;
    const std::int64_t scaled = left * left * left * (6 * left * left - 15 * left * epochs + 10 * epochs * epochs);
    return static_cast<std::uint64_t>((scaled << fractionBits) / (epochs * epochs * epochs * epochs * epochs));
}

} // namespace

std::uint64_t Decay::advance(std::int64_t milliseconds, std::uint64_t dirtyPages)
{
    const std::int64_t epoch = milliseconds / epochMilliseconds;
    if (isAtRest())
        m_returned = 0;
    std::erase_if(m_cohorts, [&](const Cohort& cohort) { return epoch - cohort.epoch >= epochs; });
    if (dirtyPages > m_allowed) {
        if (m_cohorts.empty() || m_cohorts.back().epoch != epoch)
            m_cohorts.push_back({epoch, 0});
        m_cohorts.back().pages += dirtyPages - m_allowed;
    }

    std::uint64_t kept = std::uint64_t{1} << (fractionBits - 1);
    for (const Cohort& cohort : m_cohorts)
        kept += cohort.pages * shareKept(epoch - cohort.epoch);
    m_allowed = dirtyPages == 0 ? 0 : kept >> fractionBits;
    if (m_allowed == 0)
        m_cohorts.clear();
    return m_allowed;
}

} // namespace keyglass
