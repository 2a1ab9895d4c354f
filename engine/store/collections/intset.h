#pragma once

#include "engine/store/collections/collection.h"

namespace keyglass {

// Sorted integers of one width in one block: [width 4][count 4][member]...
class Intset final : public Collection {
public:
    static constexpr std::uint64_t headerBytes = 8;

    explicit Intset(Heap& heap) : m_block(heap.allocate(headerBytes)) {}

    BlockId block() const { return m_block; }
    // Bytes per member: 2, 4 or 8. It never narrows.
    int width() const { return m_width; }
    // In use, of the block.
    std::uint64_t bytes() const { return headerBytes + size() * static_cast<std::uint64_t>(m_width); }
    std::int64_t at(std::size_t index) const { return m_members[index]; }
    std::optional<std::size_t> find(std::int64_t number) const;

    // Returns false if the number fits as it is.
    bool widenFor(Heap& heap, std::int64_t number);
    // The number must be absent, and fit. Returns its index.
    std::size_t insert(Heap& heap, std::int64_t number);
    void erase(Heap& heap, std::size_t index);
    // The same members in a block of their own.
    Intset duplicate(Heap& heap) const;

    std::shared_ptr<Collection> clone() const override { return std::make_shared<Intset>(*this); }
    std::size_t size() const override { return m_members.size(); }
    std::uint64_t allocatedBytes(const Heap& heap) const override { return heap.sizeOf(m_block); }
    std::uint64_t payloadBytes() const override { return m_digits; }
    std::uint64_t hostBytes() const override { return sizeof *this + size() * sizeof(std::int64_t); }
    std::uint64_t runningTotal(const Heap& /*heap*/) const override { return bytes(); }
    void appendPiece(std::size_t /*piece*/, std::vector<BlockId>& blocks) const override { blocks.push_back(m_block); }
    void replaceBlock(std::size_t /*piece*/, BlockId /*from*/, BlockId to) override { m_block = to; }

private:
    // The members from this one on have shifted.
    void refit(Heap& heap, std::size_t index);

    std::vector<std::int64_t> m_members;
    std::uint64_t m_digits = 0;
    BlockId m_block;
    int m_width = 2;
};

} // namespace keyglass
