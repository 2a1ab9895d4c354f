#pragma once

#include "engine/race/trace.h"

#include <deque>
#include <unordered_map>

namespace keyglass {

// Turns a log of reads and writes into events that suit any cache. The write that follows a miss only happened because
// the logged cache missed, so it is folded into its read. Its size and TTL are kept for later misses of that key.
class WriteFolder {
public:
    // In the log's order. The event's name fields are not used.
    void add(std::string_view name, Event event);
    // Moves the events that no write can change any more; all of them at the end of the log.
    void drainInto(Batch& batch, bool atEnd);

private:
    // A write that comes later than either is one of its own.
    static constexpr std::size_t windowEvents = 4096;
    static constexpr Milliseconds windowTime = 5000;
    // It forgets all keys on reaching so many, to stay under about 1 GiB.
    static constexpr std::size_t mostKnownKeys = 16'000'000;

    struct Pending {
        std::string name;
        Event event;
    };

    struct Known {
        Milliseconds ttl = 0;
        // Counting events from 1; 0 once anything else has happened to the key.
        std::uint64_t lastRead = 0;
        std::uint32_t valueSize = Event::unknownSize;
    };

    Event* openRead(const Known& known, Milliseconds now);

    std::deque<Pending> m_pending;
    std::uint64_t m_drained = 0;
    std::unordered_map<std::uint64_t, Known> m_known;
};

} // namespace keyglass
