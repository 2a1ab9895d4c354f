#include "engine/reclaim/defragmover.h"

#include "engine/store/collections/editor.h"
#include "engine/store/collections/hashtable.h"
#include "engine/store/dictwalk.h"
#include "engine/store/heapcosts.h"
#include "engine/store/owners.h"
#include "engine/store/reclaimrules.h"
#include "engine/store/values.h"

namespace keyglass {

DefragMover::DefragMover(Context& context, int movesToTell, int releasesToTell)
    : m_context(context), m_movesToTell(movesToTell), m_releasesToTell(releasesToTell)
{
    if (context.sim.profile().reclaiming->judgesSlabsItself)
        m_census.emplace(context.sim.heap);
}

// The bucket's entries are listed first, as moving a block may replace the table by a copy.
template <typename Payload>
std::uint64_t DefragMover::gather(const Dict<Payload>& dict, std::uint64_t cursor, std::vector<EntryId>& ids)
{
    m_spent += cost::defragBucket;
    ids.clear();
    return scanBucket(dict, cursor, [&](EntryId id) { ids.push_back(id); });
}

// Mend stores the new block in its owner, and returns its role.
template <typename Mend>
void DefragMover::offer(KeyId owner, BlockId block, const Mend& mend)
{
    if (block == noBlock)
        return;
    Simulation& sim = m_context.sim;
    m_spent += cost::defragBlock;
    if (!(m_census ? m_census->isWorthLeaving(sim.heap.slabs()[slabOf(block)]) : sim.heap.isWorthMoving(block))) {
        ++sim.stats.defrag.misses;
        return;
    }
    m_spent += cost::defragMove;
    ++sim.stats.defrag.hits;
    const int fromUsed = sim.heap.slabs()[slabOf(block)].used;
    const BlockId moved = sim.heap.move(block);
    const BlockRole role = mend(moved);
    if (m_context.isTracing())
        tell(owner, {.from = block, .to = moved, .role = role, .fromUsed = fromUsed});
}

void DefragMover::tell(KeyId owner, step::BlockMoved move)
{
    const bool sameSlab = slabOf(move.to) == slabOf(move.from);
    const bool releases = move.fromUsed == 1 && !sameSlab;
    int& toTell = releases ? m_releasesToTell : m_movesToTell;
    if (toTell == 0)
        return;
    --toTell;
    const Slab& target = m_context.sim.heap.slabs()[slabOf(move.to)];
    move.sizeClass = target.sizeClass;
    move.toUsed = sameSlab ? move.fromUsed : target.used - 1;
    move.regions = target.regions;
    m_context.focusOn(m_context.key(owner).name);
    m_context.report(move);
    if (releases)
        m_context.report(step::SlabReleased{1, move.sizeClass, true});
}

std::uint64_t DefragMover::scanKeys(std::uint64_t cursor, std::vector<Bytes>& bigKeys)
{
    cursor = gather(m_context.db().keys, cursor, m_entries);
    for (const KeyId id : m_entries) {
        offer(id, m_context.key(id).entryBlock, [&](BlockId moved) {
            m_context.db().keys.edit(id).entryBlock = moved;
            return roleOfLink(m_context.sim, Table::Keyspace);
        });
    }
    for (const KeyId id : m_entries)
        countAsKey([&] { scanKey(id, bigKeys); });
    return cursor;
}

std::uint64_t DefragMover::scanTtls(std::uint64_t cursor)
{
    Dict<Ttl>& expires = m_context.db().expires;
    cursor = gather(expires, cursor, m_entries);
    for (const EntryId id : m_entries) {
        offer(expires[id].key, expires[id].entryBlock, [&](BlockId moved) {
            expires.edit(id).entryBlock = moved;
            return roleOfLink(m_context.sim, Table::Expires);
        });
    }
    return cursor;
}

std::uint64_t DefragMover::scanElements(KeyId id, std::uint64_t cursor)
{
    const Object& value = m_context.key(id).value;
    if (usesHashTable(value.encoding)) {
        cursor = gather(collectionOf<HashTable>(m_context.sim, value).dict(), cursor, m_elements);
        for (const EntryId element : m_elements)
            scanPiece(id, element);
        return cursor;
    }
    // A list's nodes are all its pieces but the last. Other values have no piece but that one.
    const std::size_t nodes = pieceCount(m_context.sim, value) - 1;
    if (cursor < nodes)
        scanPiece(id, cursor);
    return cursor + 1 < nodes ? cursor + 1 : 0;
}

void DefragMover::scanKey(KeyId id, std::vector<Bytes>& bigKeys)
{
    offer(id, m_context.key(id).nameBlock, [&](BlockId moved) {
        m_context.db().keys.edit(id).nameBlock = moved;
        return BlockRole::Name;
    });
    offer(id, m_context.key(id).value.header, [&](BlockId moved) {
        m_context.editValue(id).header = moved;
        return BlockRole::Object;
    });
    offer(id, m_context.key(id).value.body, [&](BlockId moved) {
        m_context.editValue(id).body = moved;
        return BlockRole::String;
    });
    if (isString(m_context.key(id).value))
        return;

    const Collection& collection = collectionOf(m_context.sim, m_context.key(id).value);
    const std::size_t lastPiece = collection.pieceCount() - 1;
    if (collection.freeEffort() > static_cast<std::uint64_t>(m_context.sim.config.defragMaxScanFields)) {
        bigKeys.push_back(m_context.key(id).name);
    } else {
        for (std::uint64_t cursor = scanElements(id, 0); cursor != 0;)
            cursor = scanElements(id, cursor);
    }
    scanPiece(id, lastPiece);
}

void DefragMover::scanPiece(KeyId id, std::size_t piece)
{
    Editor editor(m_context, id);
    m_blocks.clear();
    editor.read<Collection>().appendPiece(piece, m_blocks);
    for (const BlockId block : m_blocks) {
        offer(id, block, [&](BlockId moved) {
            editor.rearrange<Collection>()->replaceBlock(piece, block, moved);
            return roleInCollection(m_context.sim, editor.value(), piece, moved);
        });
    }
}

} // namespace keyglass
