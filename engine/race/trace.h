#pragma once

#include "engine/store/database.h"

#include <string>
#include <vector>

// A workload as a stream of events, whatever file or generator it comes from.
namespace keyglass {

// Counts distinct keys from 1, in the order that they first appear.
using KeyNumber = std::uint32_t;

struct Event {
    // Only the first two are requests, which hit or miss. A miss inserts the key.
    enum class Kind : std::uint8_t { Read, ReadAndWrite, Write, Delete, Expire };
    static constexpr std::uint32_t unknownSize = UINT32_MAX;

    bool isRequest() const { return kind <= Kind::ReadAndWrite; }

    Milliseconds time = 0;
    // 0 for none.
    Milliseconds ttl = 0;
    std::uint32_t valueSize = unknownSize;
    KeyNumber key = 0;
    std::uint32_t nameStart = 0;
    std::uint16_t nameLength = 0;
    std::uint8_t database = 0;
    Kind kind = Kind::Read;
};

class Batch {
public:
    static constexpr std::size_t longestName = UINT16_MAX;

    bool isFull() const { return events.size() >= wantedEvents || m_namesEnd >= usualNameBytes; }
    std::string_view nameOf(const Event& event) const { return {m_names.data() + event.nameStart, event.nameLength}; }

    // The details are passed on, as copying an Event that was only just built stalls the processor.
    template <std::same_as<Event>... Details>
    Event& add(std::string_view name, const Details&... details)
    {
        if (m_namesEnd + name.size() > m_names.size()) [[unlikely]]
            m_names.resize(2 * (m_namesEnd + name.size()));
        Event& event = events.emplace_back(details...);
        event.nameStart = static_cast<std::uint32_t>(m_namesEnd);
        event.nameLength = static_cast<std::uint16_t>(name.size());
        m_namesEnd += name.copy(m_names.data() + m_namesEnd, name.size());
        return event;
    }

    void clear()
    {
        events.clear();
        m_namesEnd = 0;
    }

    std::size_t wantedEvents = 32768;
    std::vector<Event> events;
    // The highest key number so far.
    KeyNumber keyCount = 0;
    // The share of the trace that ends with this batch.
    double done = 0;

private:
    static constexpr std::size_t usualNameBytes = std::size_t{8} << 20;

    std::string m_names;
    std::size_t m_namesEnd = 0;
};

class Trace {
public:
    virtual ~Trace() = default;

    // Adds events until the batch is full or the trace ends.
    virtual void read(Batch& batch) = 0;
    // The share that has been read; 0 if that is unknown.
    virtual double progress() const = 0;
    // Its events carry their times, from any origin.
    virtual bool isTimed() const { return false; }
};

} // namespace keyglass
