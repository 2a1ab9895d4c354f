#pragma once

#include "engine/store/simulation.h"

namespace keyglass {

// When one input is read for the charts. A reading looks at every key with a TTL, which can take far longer than the
// input itself, so the lines of a script get fewer of them the longer the script and the larger the table.
class ReadingPace {
public:
    // An input that is watched step by step gets every reading.
    ReadingPace(std::size_t number, bool watched, const Simulation& before);

    // With the share of the input that is done. True counts as a reading taken.
    bool isDue(double done, const Simulation& sim);
    bool isDueAtEnd(const Simulation& sim) const;

private:
    // A part of one, if only some inputs can have a reading.
    double affordableReadings(const Simulation& sim) const;
    bool workPaysForOne(const Simulation& sim) const;

    std::size_t m_number;
    bool m_watched;
    double m_doneAtReading = -1;
    std::int64_t m_workAtReading;
};

} // namespace keyglass
