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
    struct Entry {
        Member member;
        // Its link in the table, if it has one.
        BlockId entryBlock = noBlock;
        // With a field's value too, if that is embedded. None for a member that lies in its node.
        BlockId nameBlock = noBlock;
        // A field's value unless it is embedded, or a member's skiplist node.
        BlockId valueBlock = noBlock;
        // The height of that node.
        std::uint8_t level = 0;
        // What was asked for an embedded value. A later one may be shorter.
        std::uint8_t valueRoom = 0;
    };

    HashTable(Simulation& sim, ValueType type);

    const CollectionLayout& layout() const { return *m_layout; }
    std::uint64_t headerRequest() const;
    BlockId headerBlock() const { return m_header; }
    // Buckets, chains and the state of a rehash.
    const Dict<Entry>& dict() const { return m_dict; }
    std::uint64_t bytesOf(const Heap& heap, EntryId id) const;
    // Of all names, values and nodes.
    std::uint64_t elementBytes() const { return m_elementBytes; }
    // Of the links, where they are buckets.
    std::uint64_t childBucketBytes() const;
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
    std::uint64_t runningTotal(const Heap& heap) const override;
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
    void buildField(Heap& heap, Entry& entry) const;
    bool keepsBlock(const Heap& heap, const Entry& entry) const;
    std::uint64_t uncountedIn(const Heap& heap, const Entry& entry) const;
    std::uint64_t payloadOf(const Member& member) const;
    void countIn(const Heap& heap, EntryId id);
    void countOut(const Heap& heap, EntryId id);

    const CollectionLayout* m_layout;
    Dict<Entry> m_dict;
    std::uint64_t m_elementBytes = 0;
    // The part of that which a running total misses.
    std::uint64_t m_uncountedBytes = 0;
    std::uint64_t m_payloadBytes = 0;
    std::uint64_t m_textHostBytes = 0;
    ValueType m_type;
    BlockId m_header;
};

} // namespace keyglass
