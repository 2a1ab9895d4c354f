#pragma once

#include <cstdint>
#include <vector>

namespace keyglass {

// How many dirty pages may stay. Pages freed together go back over ten seconds along an S-shaped curve: hardly any at
// first, as they may soon be wanted again.
class Decay {
public:
    static constexpr std::int64_t durationMilliseconds = 10'000;

    // Notes the pages that became dirty since the last call, and returns the number allowed now.
    std::uint64_t advance(std::int64_t milliseconds, std::uint64_t dirtyPages);
    bool isAtRest() const { return m_cohorts.empty(); }
    std::uint64_t allowedPages() const { return m_allowed; }
    // Given back since the decay was last at rest.
    std::uint64_t returnedPages() const { return m_returned; }
    void countReturned(std::uint64_t pages) { m_returned += pages; }

private:
    struct Cohort {
        std::int64_t epoch = 0;
        std::uint64_t pages = 0;
    };

    std::vector<Cohort> m_cohorts;
    std::uint64_t m_allowed = 0;
    std::uint64_t m_returned = 0;
};

} // namespace keyglass
