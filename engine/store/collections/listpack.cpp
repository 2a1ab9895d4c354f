#include "engine/store/collections/listpack.h"

#include "engine/store/collections/collectionlayout.h"
#include "engine/store/collections/elements.h"

namespace keyglass {
namespace {

bool fitsBits(std::int64_t number, int bits)
{
    const std::int64_t half = std::int64_t{1} << (bits - 1);
    return number >= -half && number < half;
}

Listpack::Layout integerLayout(std::int64_t number)
{
    Listpack::Layout layout{.header = 1, .backLength = 1, .isInteger = true};
    if (fitsBits(number, 13))
        layout.header = number >= 0 && number <= 127 ? 1 : 2;
    else if (fitsBits(number, 24))
        layout.content = fitsBits(number, 16) ? 2 : 3;
    else
        layout.content = fitsBits(number, 32) ? 4 : 8;
    return layout;
}

Listpack::Layout layoutOf(const Bytes& text, bool backLengthsStopShort)
{
    if (const auto number = integerOf(text))
        return integerLayout(*number);
    Listpack::Layout layout{.header = 1, .content = text.size(), .backLength = 1};
    if (text.size() >= 64)
        layout.header = text.size() < 4096 ? 2 : 5;
    // Seven bits a byte.
    const std::uint64_t length = layout.header + layout.content;
    for (const int bits : {7, 14, 21, 28})
        layout.backLength += length + (bits > 7 && backLengthsStopShort ? 1 : 0) >= std::uint64_t{1} << bits ? 1 : 0;
    return layout;
}

} // namespace

Listpack::Listpack(Heap& heap, const CollectionLayout& layout)
    : m_block(heap.allocate(emptyBytes)), m_backLengthsStopShort(layout.backLengthsStopShort)
{
}

Listpack::Listpack(Heap& heap, const Bytes& plainText)
    : m_stems(stemOf(plainText)), m_block(heap.allocate(plainText.size())), m_plain(true)
{
    const auto length = static_cast<std::uint32_t>(plainText.size());
    m_ends.push_back({static_cast<std::uint32_t>(m_stems.size()), length, length});
}

Bytes Listpack::at(std::size_t index) const
{
    return Bytes::padded(stemAt(index), m_ends[index].text - endBefore(index).text);
}

Listpack::Layout Listpack::layoutAt(std::size_t index) const
{
    if (m_plain)
        return {.content = bytes()};
    Layout layout = layoutOf(at(index), m_backLengthsStopShort);
    layout.offset = headerBytes + endBefore(index).packed;
    return layout;
}

std::uint64_t Listpack::bytesOf(std::size_t first, std::size_t end) const
{
    return endBefore(end).packed - endBefore(first).packed;
}

bool Listpack::holdsAt(std::size_t index, std::string_view stem, std::size_t length) const
{
    return m_ends[index].text - endBefore(index).text == length && stemAt(index) == stem;
}

std::optional<std::size_t> Listpack::find(const Bytes& text, std::size_t stride) const
{
    const std::string stem = stemOf(text);
    for (std::size_t index = 0; index < size(); index += stride) {
        if (holdsAt(index, stem, text.size()))
            return index;
    }
    return std::nullopt;
}

void Listpack::absorb(Heap& heap, const Listpack& other)
{
    const std::size_t seam = size();
    m_stems += other.m_stems;
    m_ends.insert(m_ends.end(), other.m_ends.begin(), other.m_ends.end());
    shift(seam, {}, endBefore(seam));
    m_block = heap.reallocate(m_block, bytes());
    heap.touch(m_block, Write::Contents, 0, bytes());
    heap.free(other.m_block);
}

Listpack Listpack::duplicate(Heap& heap) const
{
    Listpack copy = *this;
    copy.m_block = heap.allocate(bytes());
    return copy;
}

std::string_view Listpack::stemAt(std::size_t index) const
{
    const std::uint32_t start = endBefore(index).stem;
    return {m_stems.data() + start, m_ends[index].stem - start};
}

// The entries from the first on used to follow one total, and now follow another.
void Listpack::shift(std::size_t first, End from, End to)
{
    for (End& end : std::span(m_ends).subspan(first)) {
        end.stem += to.stem - from.stem;
        end.text += to.text - from.text;
        end.packed += to.packed - from.packed;
    }
}

void Listpack::splice(Heap& heap, std::size_t first, std::size_t removed, const Bytes* added)
{
    const End oldEnd = endBefore(first + removed);
    End end = endBefore(first);
    const std::uint64_t offset = headerBytes + end.packed;
    const std::string stem = added != nullptr ? stemOf(*added) : std::string();
    m_stems.replace(end.stem, oldEnd.stem - end.stem, stem);
    const auto start = m_ends.begin() + static_cast<std::ptrdiff_t>(first);
    const auto gap = m_ends.erase(start, start + static_cast<std::ptrdiff_t>(removed));
    if (added != nullptr) {
        end.stem += static_cast<std::uint32_t>(stem.size());
        end.text += static_cast<std::uint32_t>(added->size());
        end.packed += static_cast<std::uint32_t>(layoutOf(*added, m_backLengthsStopShort).bytes());
        m_ends.insert(gap, end);
        ++first;
    }
    shift(first, oldEnd, end);
    m_block = heap.reallocate(m_block, bytes());

    // Unless the new entry is as long as the old, all that follow it shift, and the header changes.
    const bool shifts = end.packed != oldEnd.packed;
    heap.touch(m_block, Write::Contents, offset, (shifts ? bytes() : headerBytes + end.packed) - offset);
    heap.touch(m_block, Write::Contents, 0, shifts ? headerBytes : 0);
}

} // namespace keyglass
