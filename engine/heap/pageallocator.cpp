#include "engine/heap/pageallocator.h"

namespace keyglass {

void PageAllocator::FreeRuns::add(std::uint32_t first, std::uint32_t length)
{
    lengthByStart.emplace(first, length);
    byLength.emplace(length, first);
}

void PageAllocator::FreeRuns::remove(std::uint32_t first, std::uint32_t length)
{
    lengthByStart.erase(first);
    byLength.erase({length, first});
}

std::uint32_t PageAllocator::allocate(std::uint32_t length)
{
    const auto fit = m_free->byLength.lower_bound({length, 0});
    if (fit == m_free->byLength.end())
        return std::exchange(m_end, m_end + length);

    const auto [runLength, first] = *fit;
    FreeRuns& runs = m_free.edit();
    runs.remove(first, runLength);
    if (runLength > length)
        runs.add(first + length, runLength - length);
    return first;
}

void PageAllocator::release(std::uint32_t first, std::uint32_t length)
{
    FreeRuns& runs = m_free.edit();
    if (const auto after = runs.lengthByStart.find(first + length); after != runs.lengthByStart.end()) {
        length += after->second;
        runs.remove(after->first, after->second);
    }
    if (const auto next = runs.lengthByStart.lower_bound(first); next != runs.lengthByStart.begin()) {
        const auto [beforeFirst, beforeLength] = *std::prev(next);
        if (beforeFirst + beforeLength == first) {
            runs.remove(beforeFirst, beforeLength);
            first = beforeFirst;
            length += beforeLength;
        }
    }
    if (first + length == m_end)
        m_end = first;
    else
        runs.add(first, length);
}

} // namespace keyglass
