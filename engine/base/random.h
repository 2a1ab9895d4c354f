#pragma once

#include <cstdint>

namespace keyglass {

// SplitMix64. The standard distributions differ between libraries, so ranges are mapped here.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : m_state(seed) {}

    std::uint64_t next()
    {
        m_state += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = (m_state ^ (m_state >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    // In [0, bound).
    std::uint64_t below(std::uint64_t bound) { return next() % bound; }

    // In [0, 1).
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state;
};

} // namespace keyglass
