#include "engine/heap/sharedpages.h"

namespace keyglass {

SharedPages::SharedPages(const std::vector<PageRun>& resident)
    : m_states(resident.empty() ? 0 : resident.back().end(), PageState::Shared)
{
    std::uint32_t page = 0;
    for (const PageRun run : resident) {
        for (; page < run.first; ++page)
            m_states.edit(page) = PageState::Absent;
        page = run.end();
        m_pagesAtFork += run.length;
    }
    m_tally[PageState::Shared] = m_pagesAtFork;
}

std::vector<SharedPages::Cell> SharedPages::cells(std::size_t most) const
{
    std::vector<Cell> cells;
    if (most == 0)
        return cells;
    const std::uint64_t pagesPerCell = (m_pagesAtFork + most - 1) / most;
    std::uint64_t room = 0;
    for (std::uint32_t page = 0; page < pageCount(); ++page) {
        if (m_states[page] == PageState::Absent)
            continue;
        if (room-- == 0) {
            cells.push_back({.span = {page, 0}});
            room = pagesPerCell - 1;
        }
        Cell& cell = cells.back();
        cell.span.length = page + 1 - cell.span.first;
        ++cell.tally[m_states[page]];
    }
    return cells;
}

void SharedPages::write(PageRun run, BlockId block, Write write)
{
    if (const PageRun copied = change(run, PageState::Shared, PageState::Copied); copied.length > 0)
        m_copies[m_copyCount++ % rememberedCopies] = {copied.first, copied.length, block, write};
}

void SharedPages::abandon(PageRun run)
{
    change(run, PageState::Shared, PageState::Abandoned);
    change(run, PageState::Copied, PageState::Abandoned);
}

void SharedPages::dismiss(PageRun run)
{
    for (const PageState from : {PageState::Shared, PageState::Copied, PageState::Abandoned})
        change(run, from, PageState::Dismissed);
}

PageRun SharedPages::change(PageRun run, PageState from, PageState to)
{
    PageRun changed;
    for (std::uint32_t page = run.first; page < std::min<std::size_t>(run.end(), pageCount()); ++page) {
        if (m_states[page] != from)
            continue;
        m_states.edit(page) = to;
        if (changed.length++ == 0)
            changed.first = page;
    }
    m_tally[from] -= changed.length;
    m_tally[to] += changed.length;
    m_peak = std::max(m_peak, childOnlyPages());
    return changed;
}

} // namespace keyglass
