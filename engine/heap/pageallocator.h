#pragma once

#include "engine/base/cow.h"

#include <cstdint>
#include <map>
#include <set>
#include <utility>

namespace keyglass {

// Hands out runs of pages from one address space. Released runs merge with their neighbours and are reused first.
class PageAllocator {
public:
    // Returns the run's first page.
    std::uint32_t allocate(std::uint32_t length);
    void release(std::uint32_t first, std::uint32_t length);

private:
    struct FreeRuns {
        std::map<std::uint32_t, std::uint32_t> lengthByStart;
        std::set<std::pair<std::uint32_t, std::uint32_t>> byLength;

        void add(std::uint32_t first, std::uint32_t length);
        void remove(std::uint32_t first, std::uint32_t length);
    };

    Cow<FreeRuns> m_free;
    std::uint32_t m_end = 0;
};

} // namespace keyglass
