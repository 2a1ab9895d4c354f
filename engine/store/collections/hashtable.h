#pragma once

#include "engine/store/collections/collection.h"

namespace keyglass {

// A hash's field with its value, a set's member, or a sorted set's member with its score.
struct Member {
    Bytes name;
    Bytes value;
    // A set's members count as 1 where sets and sorted sets are combined.
    double score = 1;
};

// The dict of a big hash, set or sorted set. Its owner decides when it resizes and moves chains.
class HashTable : public Collection {
public:
    static constexpr std::uint64_t headerBytes = 56;

    struct Entry {
        Member member;
        // Its link in the table, if it has one.
        BlockId entryBlock = noBlock;
        BlockId nameBlock = noBlock;
        // A field's value, or a member's skiplist node.
        BlockId valueBlock = noBlock;
        // The height of that node.
        std::uint8_t level = 0;
    };

    HashTable(Simulation& sim, ValueType type);

    BlockId headerBlock() const { return m_header; }
    // Buckets, chains and the state of a rehash.
    const Dict<Entry>& dict() const { return m_dict; }
    std::uint64_t bytesOf(const Heap& heap, EntryId id) const;
    EntryId find(const Simulation& sim, const Bytes& name) const;

    // The name must be absent, and the table must have buckets.
    virtual EntryId insert(Simulation& sim, const Member& member);
    virtual void erase(Heap& heap, EntryId id);
    void setValue(Heap& heap, EntryId id, const Bytes& value);

    void resize(Heap& heap, std::uint32_t buckets) { m_dict.resize(heap, buckets); }
    // Returns the entries moved.
    std::size_t moveChain(Heap& heap, std::optional<std::uint32_t> hash);
    std::uint64_t finishRehash(Heap& heap) { return m_dict.finishRehash(heap); }

    std::shared_ptr<Collection> clone() const override { return std::make_shared<HashTable>(*this); }
    std::size_t size() const override { return m_dict.size(); }
    std::uint64_t allocatedBytes(const Heap& heap) const override;
    std::uint64_t payloadBytes() const override { return m_payloadBytes; }
    std::uint64_t hostBytes() const override;
    Sample sample(const Heap& heap, std::size_t parts) const override;
    std::uint64_t freeEffort() const override { return size(); }
    std::size_t pieceCount() const override { return m_dict.slotCount() + 1; }
    void appendPiece(std::size_t piece, std::vector<BlockId>& blocks) const override;
    void replaceBlock(std::size_t piece, BlockId from, BlockId to) override;

protected:
    template <typename Edit>
    void editEntry(const Heap& heap, EntryId id, const Edit& edit)
    {
        countOut(heap, id);
        edit(m_dict.edit(id));
        countIn(heap, id);
    }

    EntryId link(Simulation& sim, Entry entry);
    Sample emptySample() const;
    void addToSample(const Heap& heap, EntryId id, Sample& sample) const;

private:
    std::uint64_t payloadOf(const Member& member) const;
    void countIn(const Heap& heap, EntryId id);
    void countOut(const Heap& heap, EntryId id);

    Dict<Entry> m_dict;
    // Of names, values and nodes.
    std::uint64_t m_elementBytes = 0;
    std::uint64_t m_payloadBytes = 0;
    std::uint64_t m_textHostBytes = 0;
    BlockId m_header;
    ValueType m_type;
};

} // namespace keyglass
