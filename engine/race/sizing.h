#pragma once

#include "engine/race/plan.h"
#include "engine/race/trace.h"

#include <deque>

namespace keyglass {

// Converts between keys and maxmemory, by storing the distinct keys of a trace's opening and weighing them.
class Sizing {
public:
    Sizing(const Setup& setup, const std::deque<Batch>& opening);

    // Fills in the figure that is 0. Memory may have room for no key at all.
    Room completed(Room room) const;

private:
    std::uint64_t memoryFor(std::uint64_t keys) const;

    const TableType* m_table;
    std::uint64_t m_startupMemory;
    std::uint64_t m_keys = 0;
    std::uint64_t m_keysWithTtl = 0;
    std::uint64_t m_bytes = 0;
};

} // namespace keyglass
