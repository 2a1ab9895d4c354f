#include "engine/store/collections/intset.h"

namespace keyglass {
namespace {

int widthOf(std::int64_t number)
{
    if (std::in_range<std::int16_t>(number))
        return 2;
    return std::in_range<std::int32_t>(number) ? 4 : 8;
}

} // namespace

std::optional<std::size_t> Intset::find(std::int64_t number) const
{
    const auto found = std::ranges::lower_bound(m_members, number);
    if (found == m_members.end() || *found != number)
        return std::nullopt;
    return static_cast<std::size_t>(found - m_members.begin());
}

bool Intset::widenFor(Heap& heap, std::int64_t number)
{
    if (widthOf(number) <= m_width)
        return false;
    m_width = widthOf(number);
    // One reallocation also makes room for the newcomer.
    m_block = heap.reallocate(m_block, bytes() + static_cast<std::uint64_t>(m_width));
    return true;
}

std::size_t Intset::insert(Heap& heap, std::int64_t number)
{
    const auto inserted = m_members.insert(std::ranges::lower_bound(m_members, number), number);
    m_digits += std::to_string(number).size();
    const auto index = static_cast<std::size_t>(inserted - m_members.begin());
    refit(heap, index);
    return index;
}

void Intset::erase(Heap& heap, std::size_t index)
{
    m_digits -= std::to_string(m_members[index]).size();
    m_members.erase(m_members.begin() + static_cast<std::ptrdiff_t>(index));
    refit(heap, index);
}

Intset Intset::duplicate(Heap& heap) const
{
    Intset copy = *this;
    copy.m_block = heap.allocate(bytes());
    return copy;
}

void Intset::refit(Heap& heap, std::size_t index)
{
    m_block = heap.reallocate(m_block, bytes());
    const std::uint64_t offset = headerBytes + index * static_cast<std::uint64_t>(m_width);
    heap.touch(m_block, Write::Contents);
    heap.touch(m_block, Write::Contents, offset, bytes() - offset);
}

} // namespace keyglass
