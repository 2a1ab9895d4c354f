#pragma once

#include "engine/timeline/input.h"

#include <functional>

namespace keyglass {

// A stretch of a flood: clients' commands and the time between them, packed to about their size on the wire.
class Burst {
public:
    void add(ClientId client, const Arguments& arguments);
    void addTime(Milliseconds duration) { m_timeDue += duration; }

    std::size_t commandCount() const { return m_commands; }
    // About what it takes as lines of a script, which is more than it takes here.
    std::uint64_t bytes() const;

    void applyTo(Simulation& sim, Observer* observer) const;
    // As inputs that have the same effect.
    void unpack(const std::function<void(const Input&)>& take) const;

private:
    template <typename OnTime, typename OnCommand>
    void forEach(const OnTime& onTime, const OnCommand& onCommand) const;
    void put(std::uint64_t number);

    // For each command: the time before it, its client, its word count, and each word's length and bytes.
    std::string m_packed;
    std::size_t m_commands = 0;
    // Since the last command.
    Milliseconds m_timeDue = 0;
};

} // namespace keyglass
