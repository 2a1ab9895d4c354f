#include "engine/store/owners.h"

#include "engine/store/collections/hashtable.h"
#include "engine/store/collections/quicklist.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

BlockRole roleInTable(const Dict<HashTable::Entry>& dict, Encoding encoding, EntryId id, BlockId block)
{
    if (id == dict.slotCount())
        return block == dict.arrayBlock(0) || block == dict.arrayBlock(1) ? BlockRole::ValueBuckets
                                                                          : BlockRole::ValueHeader;
    if (block == dict[id].valueBlock)
        return encoding == Encoding::Skiplist ? BlockRole::Node : BlockRole::ElementValue;
    return block == dict[id].nameBlock ? BlockRole::ElementName : BlockRole::ElementEntry;
}

class OwnerSearch {
public:
    OwnerSearch(const Simulation& sim, SlabId slab) : m_sim(sim), m_slab(slab), m_owners(sim.heap.slabs()[slab].regions)
    {
    }

    std::vector<BlockOwner> run()
    {
        for (m_database = 0; m_database < databaseCount; ++m_database)
            search(m_sim.databases[static_cast<std::size_t>(m_database)]);
        return m_owners;
    }

private:
    bool isSought(BlockId block) const { return slabOf(block) == m_slab; }

    void note(BlockId block, BlockRole role, KeyId key)
    {
        if (isSought(block))
            m_owners[regionOf(block)] = {role, m_database, key};
    }

    void noteLink(BlockId block, Table table, KeyId key)
    {
        if (isSought(block))
            note(block, roleOfLink(m_sim, table), m_sim.profile().table->linking == Linking::Buckets ? noEntry : key);
    }

    void search(const Database& db)
    {
        for (const int array : {0, 1}) {
            note(db.keys.arrayBlock(array), BlockRole::KeyspaceBuckets, noEntry);
            note(db.expires.arrayBlock(array), BlockRole::ExpiresBuckets, noEntry);
        }
        for (KeyId id = 0; id < db.keys.slotCount(); ++id) {
            if (db.keys.contains(id))
                search(db.keys[id], id);
        }
        for (EntryId id = 0; id < db.expires.slotCount(); ++id)
            noteLink(db.expires[id].entryBlock, Table::Expires, db.expires[id].key);
    }

    void search(const Key& key, KeyId id)
    {
        noteLink(key.entryBlock, Table::Keyspace, id);
        note(key.nameBlock, BlockRole::Name, id);
        note(key.value.header, BlockRole::Object, id);
        note(key.value.body, BlockRole::String, id);
        if (isString(key.value))
            return;
        const Collection& collection = collectionOf(m_sim, key.value);
        for (std::size_t piece = 0; piece < collection.pieceCount(); ++piece) {
            m_blocks.clear();
            collection.appendPiece(piece, m_blocks);
            for (const BlockId block : m_blocks) {
                if (isSought(block))
                    note(block, roleInCollection(m_sim, key.value, piece, block), id);
            }
        }
    }

    const Simulation& m_sim;
    SlabId m_slab;
    int m_database = 0;
    std::vector<BlockOwner> m_owners;
    std::vector<BlockId> m_blocks;
};

} // namespace

std::vector<BlockOwner> ownersIn(const Simulation& sim, SlabId slab)
{
    return OwnerSearch(sim, slab).run();
}

BlockOwner ownerOf(const Simulation& sim, BlockId block)
{
    return ownersIn(sim, slabOf(block))[regionOf(block)];
}

BlockRole roleOfLink(const Simulation& sim, Table table)
{
    if (sim.profile().table->linking == Linking::Buckets)
        return table == Table::Keyspace ? BlockRole::KeyspaceBuckets : BlockRole::ExpiresBuckets;
    return table == Table::Keyspace ? BlockRole::Entry : BlockRole::TtlEntry;
}

BlockRole roleInCollection(const Simulation& sim, const Object& value, std::size_t piece, BlockId block)
{
    if (usesHashTable(value.encoding))
        return roleInTable(collectionOf<HashTable>(sim, value).dict(), value.encoding, static_cast<EntryId>(piece),
                           block);
    if (value.encoding != Encoding::Quicklist)
        return value.encoding == Encoding::Intset ? BlockRole::Intset : BlockRole::Listpack;
    const auto& list = collectionOf<Quicklist>(sim, value);
    if (piece == list.nodeCount())
        return BlockRole::ValueHeader;
    return block == list.node(piece).block ? BlockRole::Node : BlockRole::Listpack;
}

} // namespace keyglass
