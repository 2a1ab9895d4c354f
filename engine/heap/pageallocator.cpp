#include "engine/heap/pageallocator.h"

#include <algorithm>

namespace keyglass {
namespace {

// jemalloc looks at a freed run's neighbours only if it has at least 16 KiB.
constexpr std::uint32_t eagerlyMergedPages = 4;

} // namespace

std::vector<PageRun> FreeRuns::list(std::size_t limit) const
{
    std::vector<PageRun> runs;
    for (auto run = m_lengthByStart.begin(); run != m_lengthByStart.end() && runs.size() < limit; ++run)
        runs.push_back({run->first, run->second});
    return runs;
}

PageRun FreeRuns::add(PageRun run)
{
    if (const auto after = m_lengthByStart.find(run.end()); after != m_lengthByStart.end()) {
        run.length += after->second;
        remove({after->first, after->second});
    }
    if (const auto next = m_lengthByStart.lower_bound(run.first); next != m_lengthByStart.begin()) {
        if (const PageRun before{std::prev(next)->first, std::prev(next)->second}; before.end() == run.first) {
            remove(before);
            run = {before.first, before.length + run.length};
        }
    }
    insert(run);
    return run;
}

void FreeRuns::remove(PageRun run)
{
    m_lengthByStart.erase(run.first);
    m_byLength.erase({run.length, run.first});
    m_pages -= run.length;
}

std::optional<PageRun> FreeRuns::take(std::uint32_t length)
{
    const auto fit = m_byLength.lower_bound({length, 0});
    if (fit == m_byLength.end())
        return std::nullopt;
    const PageRun run{fit->second, fit->first};
    remove(run);
    if (run.length > length)
        insert({run.first + length, run.length - length});
    return PageRun{run.first, length};
}

void FreeRuns::insert(PageRun run)
{
    m_lengthByStart.emplace(run.first, run.length);
    m_byLength.emplace(run.length, run.first);
    m_pages += run.length;
}

PageRun PageAllocator::allocate(std::uint32_t length)
{
    if (const auto reused = m_dirty.take(length))
        return *reused;
    while (true) {
        if (const auto fresh = m_clean.take(length))
            return *fresh;
        mapMore(length);
    }
}

PageRun PageAllocator::release(PageRun run)
{
    const PageRun merged = m_dirty.add(run);
    if (run.length < eagerlyMergedPages || merged.length < oversizePages)
        return {};
    m_dirty.remove(merged);
    m_clean.add(merged);
    return merged;
}

// jemalloc gives back whole runs, and so overshoots. It also sleeps until megabytes are due, so a run that is much of
// what is dirty does not go at the first chance. Cutting such a run stands in for that.
PageRun PageAllocator::purge(std::uint64_t wanted)
{
    const PageRun run = m_dirty.lowest();
    const std::uint64_t most = run.length <= m_dirty.pages() / 4 ? run.length : wanted;
    const auto length = static_cast<std::uint32_t>(std::min<std::uint64_t>(most, run.length));
    const PageRun purged{run.end() - length, length};
    m_dirty.remove(run);
    if (length < run.length)
        m_dirty.add({run.first, run.length - length});
    m_clean.add(purged);
    return purged;
}

std::vector<PageRun> PageAllocator::residentRuns() const
{
    std::vector<PageRun> runs;
    const auto addSpan = [&](std::uint32_t first, std::uint32_t end) {
        if (first < end)
            runs.push_back({first, end - first});
    };
    const std::vector<PageRun> cleanRuns = m_clean.list();
    auto clean = cleanRuns.begin();
    for (const PageRun mapping : m_mappings) {
        std::uint32_t first = mapping.first;
        for (; clean != cleanRuns.end() && clean->first < mapping.end(); ++clean) {
            addSpan(first, clean->first);
            first = clean->end();
        }
        addSpan(first, mapping.end());
    }
    return runs;
}

std::uint64_t PageAllocator::hostBytes() const
{
    constexpr std::uint64_t bytesPerRun = 96;
    return (m_dirty.size() + m_clean.size()) * bytesPerRun + m_mappings.size() * sizeof(PageRun);
}

// Mappings follow the size classes upwards from 2 MiB. An oversize block has an arena, and so a mapping, of its own.
void PageAllocator::mapMore(std::uint32_t length)
{
    if (length < oversizePages) {
        const int sizeClass = std::max(m_nextMappingClass, sizeclass::indexFor(length * sizeclass::pageBytes));
        m_nextMappingClass = sizeClass + 1;
        length = static_cast<std::uint32_t>(sizeclass::bytes(sizeClass) / sizeclass::pageBytes);
    }
    // The page left out between two mappings keeps their runs from merging.
    m_mappings.push_back({m_mappings.empty() ? 0 : m_mappings.back().end() + 1, length});
    m_clean.add(m_mappings.back());
}

} // namespace keyglass
