#pragma once

#include "engine/timeline/survey.h"

namespace keyglass {

// The charted figures at one point of a run.
struct Reading {
    // The number of the input during or after which it was taken.
    std::size_t input = 0;
    Milliseconds elapsed = 0;
    std::uint64_t usedMemory = 0;
    std::uint64_t maxmemory = 0;
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    DeadKeys dead;
    // From the footprint: payload, RSS without and with dirty pages, and the server and its child together.
    std::uint64_t payload = 0;
    std::uint64_t settledRss = 0;
    std::uint64_t rss = 0;
    std::uint64_t machineUse = 0;
};

Reading readingOf(std::size_t input, const Simulation& sim, const DeadKeys& dead);

class History {
public:
    // Keeps nothing if no figure has changed.
    void read(std::size_t input, const Simulation& sim);
    void dropAfter(std::size_t input);
    // The latest reading stays in any case.
    void dropBefore(std::size_t input);
    // The latest readings up to and including the input, at most so many.
    std::vector<Reading> latest(std::size_t input, std::size_t limit) const;

private:
    std::vector<Reading> m_readings;
    Milliseconds m_surveyTime = -1;
};

} // namespace keyglass
