#pragma once

#include "app/gui/sandbox/news.h"
#include "engine/commands/command.h"

namespace keyglass {

// Tells a flood from commands that a person can follow, and counts what it is made of.
class FloodGauge {
public:
    // So many commands may come at once, and then so many a second, before it is a flood.
    static constexpr double allowance = 30;
    static constexpr double commandsPerSecond = 10;

    // In real time.
    void letTimePass(Milliseconds duration);
    // Notes one more command. True if it is part of a flood.
    bool overflows();
    bool isFlooded() const { return m_flooded; }
    bool hasEbbed() const { return m_flooded && m_room >= commandsPerSecond / 2; }

    void count(std::size_t number, const Arguments& arguments, const Reply& reply);
    // Nothing if no command has been counted since the last call.
    std::optional<Flood> takeUpdate();
    // Counts from zero, in a flood that may go on.
    void restart();
    void end();

private:
    double m_room = allowance;
    bool m_flooded = false;
    Flood m_flood;
    bool m_changed = false;
    std::vector<std::pair<const Command*, std::uint64_t>> m_counts;
};

} // namespace keyglass
