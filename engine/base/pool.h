#pragma once

#include "engine/base/cowvector.h"

#include <cstdint>

namespace keyglass {

// Items addressed by a handle that stays valid until the item is removed. A vacant slot holds T{}.
template <typename T>
class Pool {
public:
    std::size_t size() const { return m_items.size() - m_vacant.size(); }
    std::uint32_t slotCount() const { return static_cast<std::uint32_t>(m_items.size()); }
    const T& operator[](std::uint32_t id) const { return m_items[id]; }
    T& edit(std::uint32_t id) { return m_items.edit(id); }

    std::uint32_t add(T item)
    {
        if (m_vacant.empty()) {
            m_items.append(std::move(item));
            return slotCount() - 1;
        }
        const std::uint32_t id = m_vacant.back();
        m_vacant.removeLast();
        m_items.edit(id) = std::move(item);
        return id;
    }

    T take(std::uint32_t id)
    {
        T item = std::exchange(m_items.edit(id), T{});
        m_vacant.append(id);
        return item;
    }

private:
    CowVector<T> m_items;
    CowVector<std::uint32_t> m_vacant;
};

} // namespace keyglass
