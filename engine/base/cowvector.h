#pragma once

#include "engine/base/cow.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <vector>

namespace keyglass {

// An array in shared chunks: a copy costs one pointer per chunk, and a write copies only the chunk it lands in.
// The first chunk starts small and doubles, so short arrays stay cheap.
template <typename T>
class CowVector {
public:
    CowVector() = default;

    CowVector(std::size_t size, const T& value) : m_size(size), m_capacity(std::min(size, chunkLength))
    {
        if (size > 0)
            m_chunks.assign((size + chunkLength - 1) / chunkLength, std::make_shared<Elements>(m_capacity, value));
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const T& operator[](std::size_t index) const { return *address(index); }
    const T& back() const { return *address(m_size - 1); }

    // The reference must not outlive the next copy of this array, or writes would show in the copy.
    T& edit(std::size_t index)
    {
        Chunk& chunk = m_chunks[index / chunkLength];
        if (!isSoleOwner(chunk)) [[unlikely]]
            rebuild(chunk, m_capacity);
        return *address(index);
    }

    void append(T value)
    {
        if (m_size == m_chunks.size() * m_capacity) [[unlikely]]
            grow();
        edit(m_size++) = std::move(value);
    }

    void removeLast() { edit(--m_size) = T{}; }

private:
    using Elements = T[]; // NOLINT(modernize-avoid-c-arrays): selects shared_ptr's array form
    using Chunk = std::shared_ptr<Elements>;
    static constexpr std::size_t chunkLength = std::bit_floor(std::max<std::size_t>(1, 32768 / sizeof(T)));

    T* address(std::size_t index) const { return m_chunks[index / chunkLength].get() + index % chunkLength; }

    [[gnu::noinline]] void rebuild(Chunk& chunk, std::size_t capacity)
    {
        Chunk copy = std::make_shared<Elements>(capacity);
        std::copy_n(chunk.get(), m_capacity, copy.get());
        chunk = std::move(copy);
        m_capacity = capacity;
    }

    [[gnu::noinline]] void grow()
    {
        if (m_chunks.empty())
            m_capacity = std::min<std::size_t>(4, chunkLength);
        if (m_chunks.empty() || m_capacity == chunkLength)
            m_chunks.push_back(std::make_shared<Elements>(m_capacity));
        else
            rebuild(m_chunks.front(), std::min(m_capacity * 2, chunkLength));
    }

    std::vector<Chunk> m_chunks;
    std::size_t m_size = 0;
    std::size_t m_capacity = 0; // of each chunk
};

} // namespace keyglass
