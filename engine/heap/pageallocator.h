#pragma once

#include "engine/heap/block.h"

#include <map>
#include <optional>
#include <set>

namespace keyglass {

// Free runs of pages, each merged with its neighbours.
class FreeRuns {
public:
    std::uint64_t pages() const { return m_pages; }
    std::size_t size() const { return m_lengthByStart.size(); }
    // Up to so many, in address order.
    std::vector<PageRun> list(std::size_t limit = SIZE_MAX) const;
    PageRun lowest() const { return {m_lengthByStart.begin()->first, m_lengthByStart.begin()->second}; }

    // Returns the run that it has become part of.
    PageRun add(PageRun run);
    // A whole run.
    void remove(PageRun run);
    // Cuts so many pages from the shortest run that has them.
    std::optional<PageRun> take(std::uint32_t length);

private:
    void insert(PageRun run);

    std::map<std::uint32_t, std::uint32_t> m_lengthByStart;
    std::set<std::pair<std::uint32_t, std::uint32_t>> m_byLength;
    std::uint64_t m_pages = 0;
};

// Hands out runs of pages. A released run is dirty: still in RAM, and reused first. A purged or never used one is
// clean: only an address. Addresses come from the kernel in ever larger mappings, and no run spans two of them.
class PageAllocator {
public:
    // A free run of 8 MiB goes back to the kernel without waiting.
    static constexpr std::uint32_t oversizePages = 2048;

    PageRun allocate(std::uint32_t length);
    // Returns the pages that went back to the kernel at once, usually none.
    PageRun release(PageRun run);
    // Gives back one dirty run, or part of one, towards so many pages.
    PageRun purge(std::uint64_t wanted);

    std::uint64_t dirtyPages() const { return m_dirty.pages(); }
    const FreeRuns& dirtyRuns() const { return m_dirty; }
    // The used and the dirty pages, in address order.
    std::vector<PageRun> residentRuns() const;
    std::uint64_t hostBytes() const;

private:
    void mapMore(std::uint32_t length);

    FreeRuns m_dirty;
    FreeRuns m_clean;
    std::vector<PageRun> m_mappings;
    int m_nextMappingClass = sizeclass::indexFor(2 << 20);
};

} // namespace keyglass
