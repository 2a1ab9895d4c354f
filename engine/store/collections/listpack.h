#pragma once

#include "engine/store/collections/collection.h"

namespace keyglass {

// Entries back to back in one block: [total bytes 4][count 2][entry]...[end 1].
// An entry is [header][content][back-length]; the last lets it be walked from the end.
class Listpack final : public Collection {
public:
    static constexpr std::uint64_t headerBytes = 6;
    static constexpr std::uint64_t emptyBytes = headerBytes + 1;

    struct Layout {
        // From the start of the block.
        std::uint64_t offset = 0;
        // An integer from -4096 to 4095 lies within its header and has no content.
        std::uint64_t header = 0;
        std::uint64_t content = 0;
        std::uint64_t backLength = 0;
        bool isInteger = false;

        std::uint64_t bytes() const { return header + content + backLength; }
    };

    Listpack(Heap& heap, const CollectionLayout& layout);
    // What a quicklist's plain node has in place of a listpack: one item's text, and nothing around it. It cannot be
    // edited.
    static Listpack plain(Heap& heap, const Bytes& text) { return {heap, text}; }

    bool isPlain() const { return m_plain; }
    BlockId block() const { return m_block; }
    // In use, of the block.
    std::uint64_t bytes() const { return (m_plain ? 0 : emptyBytes) + endBefore(size()).packed; }
    Bytes at(std::size_t index) const;
    Layout layoutAt(std::size_t index) const;
    // What the entries from first to before end take.
    std::uint64_t bytesOf(std::size_t first, std::size_t end) const;
    bool holdsAt(std::size_t index, std::string_view stem, std::size_t length) const;
    // Looks at every stride-th entry.
    std::optional<std::size_t> find(const Bytes& text, std::size_t stride) const;

    void insert(Heap& heap, std::size_t index, const Bytes& text) { splice(heap, index, 0, &text); }
    void replace(Heap& heap, std::size_t index, const Bytes& text) { splice(heap, index, 1, &text); }
    void erase(Heap& heap, std::size_t first, std::size_t count) { splice(heap, first, count, nullptr); }
    // Moves the other's entries to the end of this one, and frees its block.
    void absorb(Heap& heap, const Listpack& other);
    // The same entries in a block of their own.
    Listpack duplicate(Heap& heap) const;

    std::shared_ptr<Collection> clone() const override { return std::make_shared<Listpack>(*this); }
    std::size_t size() const override { return m_ends.size(); }
    std::uint64_t allocatedBytes(const Heap& heap) const override { return heap.sizeOf(m_block); }
    std::uint64_t payloadBytes() const override { return endBefore(size()).text; }
    std::uint64_t hostBytes() const override { return sizeof *this + m_stems.size() + size() * sizeof(End); }
    std::uint64_t runningTotal(const Heap& /*heap*/) const override { return bytes(); }
    void appendPiece(std::size_t /*piece*/, std::vector<BlockId>& blocks) const override { blocks.push_back(m_block); }
    void replaceBlock(std::size_t /*piece*/, BlockId /*from*/, BlockId to) override { m_block = to; }

private:
    // Running totals up to and including an entry.
    struct End {
        std::uint32_t stem = 0;
        std::uint32_t text = 0;
        std::uint32_t packed = 0;
    };

    Listpack(Heap& heap, const Bytes& plainText);

    End endBefore(std::size_t index) const { return index == 0 ? End{} : m_ends[index - 1]; }
    std::string_view stemAt(std::size_t index) const;
    void shift(std::size_t first, End from, End to);
    void splice(Heap& heap, std::size_t first, std::size_t removed, const Bytes* added);

    std::string m_stems;
    std::vector<End> m_ends;
    BlockId m_block;
    bool m_backLengthsStopShort = false;
    bool m_plain = false;
};

} // namespace keyglass
