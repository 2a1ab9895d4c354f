#pragma once

#include "engine/race/trace.h"
#include "engine/store/simulation.h"

#include <atomic>

namespace keyglass {

// What the trace last said of each key. A reference policy knows only numbers, and this makes keys of them again.
class KeyRecords {
public:
    std::uint64_t hostBytes() const { return m_records.capacity() * sizeof(Record) + m_names.capacity(); }

    // The keys must be numbered.
    void record(const Batch& batch);

    // A server at the end of the trace, with the keys that are held, by number. Each has its latest size and no TTL,
    // and was written when it was last used. maxmemory is raised if they need more. Null if they pass a simulation's
    // limits. Throws Cancelled once the flag is set.
    std::shared_ptr<const Simulation> serverWith(const std::vector<bool>& held, const Setup& setup,
                                                 const std::atomic<bool>& stop) const;

private:
    struct Record {
        Milliseconds lastUse = 0;
        std::size_t nameStart = 0;
        std::uint32_t valueSize = 0;
        std::uint16_t nameLength = 0;
        std::uint8_t database = 0;
    };

    std::vector<Record> oldestFirst(const std::vector<bool>& held) const;

    std::vector<Record> m_records{1};
    std::string m_names;
    Milliseconds m_end = 0;
};

} // namespace keyglass
