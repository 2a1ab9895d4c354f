#pragma once

#include "engine/base/cowvector.h"
#include "engine/heap/block.h"

namespace keyglass {

enum class PageState : std::uint8_t {
    Absent,    // not in RAM at the fork, so the parent's alone
    Shared,    // one page serves both processes
    Copied,    // the parent wrote to it: the child keeps the original
    Abandoned, // the parent gave it back to the kernel, but the child still holds it
    Dismissed, // the child has saved it and let it go
};

// What has become of each page that the process had when it forked.
class SharedPages {
public:
    struct Tally {
        std::uint64_t operator[](PageState state) const { return pages[static_cast<std::size_t>(state)]; }
        std::uint64_t& operator[](PageState state) { return pages[static_cast<std::size_t>(state)]; }

        std::array<std::uint64_t, 5> pages{};
    };

    // Neighbouring pages, for a picture with fewer cells than pages. Absent ones within the span are not counted.
    struct Cell {
        PageRun span;
        Tally tally;
    };

    // One write that copied pages.
    struct Copy {
        std::uint32_t firstPage = 0;
        std::uint32_t pages = 0;
        BlockId block = noBlock;
        Write write = Write::NewBlock;
    };

    static constexpr std::size_t rememberedCopies = 16;

    SharedPages() = default;
    explicit SharedPages(const std::vector<PageRun>& resident);

    // Pages from this number on are absent.
    std::size_t pageCount() const { return m_states.size(); }
    PageState stateOf(std::uint32_t page) const { return page < pageCount() ? m_states[page] : PageState::Absent; }
    const Tally& tally() const { return m_tally; }
    std::uint64_t pagesAtFork() const { return m_pagesAtFork; }
    // The pages that only the child holds: what the fork costs the machine.
    std::uint64_t childOnlyPages() const { return m_tally[PageState::Copied] + m_tally[PageState::Abandoned]; }
    std::uint64_t peakChildOnlyPages() const { return m_peak; }
    // The pages of the fork in address order, equally many to a cell. The cells stay the same while the child lives.
    std::vector<Cell> cells(std::size_t most) const;

    // Copies are numbered from 0, and the latest few are remembered.
    std::uint64_t copyCount() const { return m_copyCount; }
    const Copy& copy(std::uint64_t number) const { return m_copies[number % rememberedCopies]; }

    void write(PageRun run, BlockId block, Write write);
    void abandon(PageRun run);
    void dismiss(PageRun run);

private:
    // Returns the first page that changed, and how many did.
    PageRun change(PageRun run, PageState from, PageState to);

    CowVector<PageState> m_states;
    Tally m_tally;
    std::uint64_t m_pagesAtFork = 0;
    std::uint64_t m_peak = 0;
    std::array<Copy, rememberedCopies> m_copies;
    std::uint64_t m_copyCount = 0;
};

} // namespace keyglass
