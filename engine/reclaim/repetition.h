#pragma once

#include "engine/store/simulation.h"

#include <optional>

namespace keyglass {

// While no key dies, a tick only moves the expiry cursors on and counts avg_ttl down, and these soon fall into a loop.
// Finding the loop lets whole turns of it be skipped, with exactly the result of running them.
class Repetition {
public:
    // Call it after each tick that could have done nothing else. It may move the clock on, at most to `end`.
    void skipAhead(Simulation& sim, Milliseconds end);
    // Call it after any other tick.
    void forget() { m_mark.reset(); }

private:
    struct Position {
        std::uint64_t cursor = 0;
        // avg_ttl as a moment, which does not count down.
        std::uint64_t averageDeadline = 0;

        bool operator==(const Position&) const = default;
    };

    // The state that later ones are compared with. It is renewed after 1, 2, 4, ... ticks (Brent's cycle finding).
    struct Mark {
        Milliseconds time = 0;
        Nanoseconds expiryTime = 0;
        Milliseconds lifetime = 0;
        std::array<Position, databaseCount> positions;
    };

    static Position positionOf(const Database& db, Milliseconds now);
    void setMark(const Simulation& sim, Milliseconds lifetime);
    bool isBackAtMark(const Simulation& sim) const;

    std::optional<Mark> m_mark;
};

} // namespace keyglass
