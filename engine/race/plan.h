#pragma once

#include "engine/race/contestant.h"
#include "engine/store/simulation.h"

namespace keyglass {

// Redis's policies are limited by maxmemory, and the references by a number of keys.
struct Room {
    std::uint64_t keys = 0;
    std::uint64_t maxmemory = 0;

    auto operator<=>(const Room&) const = default;
};

// The server on which a contestant runs, or on which a reference's keys are shown.
Setup setupFor(const Contestant& contestant, Setup setup, const Room& room);

// Everything that a race depends on besides its trace.
struct RacePlan {
    static constexpr std::uint64_t defaultRate = 1000;
    static constexpr std::uint32_t defaultValueSize = 100;

    Setup setup;
    std::vector<Contestant> contestants;
    // Each has one of its two figures, and the other follows from the trace's keys. Any after the first are a sweep.
    std::vector<Room> rooms;
    // These three take the place of what the trace says.
    std::optional<std::uint64_t> rate;
    std::optional<std::uint32_t> valueSize;
    std::optional<Milliseconds> ttl;
    // Also gives the references an end state.
    bool mapsSurvivors = false;
};

// Thrown when a race cannot go on.
struct RaceFault : std::exception {
    enum class Cause : std::uint8_t { NoRequests, TooLong, TooMuchFuture, TooBig };
    // Belady's policy keeps five bytes for each.
    static constexpr std::uint64_t mostFutureEvents = 500'000'000;

    explicit RaceFault(Cause why) : cause(why) {}

    Cause cause;
};

} // namespace keyglass
