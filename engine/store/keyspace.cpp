#include "engine/store/keyspace.h"

#include "engine/store/accessclock.h"
#include "engine/store/allocations.h"
#include "engine/store/background.h"
#include "engine/store/objects.h"
#include "engine/store/tables.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

using BuildReason = step::ObjectBuilt::Reason;

bool embedsKey(const Simulation& sim)
{
    return sim.profile().keys->embedsKey;
}

void helpRehashFor(Context& context, Table table, KeyId id, TableUse use = TableUse::Read)
{
    if (context.db().withTable(table, [](const auto& dict) { return dict.isRehashing(); })) [[unlikely]]
        helpRehash(context, table, context.db().keys.hashOf(id), use);
}

bool dropTtlEntry(Context& context, KeyId id, bool keyIsGoing)
{
    helpRehashFor(context, Table::Expires, id, TableUse::Write);
    Database& db = context.db();
    if (!db.hasTtl(id))
        return false;
    Heap& heap = context.sim.heap;
    touchLinkTo(heap, db.expires, db.keys[id].ttl);
    if (db.keys[id].value.hasExpirySlot)
        heap.touch(db.keys[id].value.header, Write::Header);
    const std::uint64_t linkBytes =
        heap.free(db.expires.remove(std::exchange(db.keys.edit(id).ttl, noEntry)).entryBlock);
    context.report(step::DeadlineRemoved{keyIsGoing, linkBytes});
    if (!keyIsGoing)
        finishDelete(context, Table::Expires);
    return true;
}

// Redis holds on to a value that is leaving while it tells modules of it.
void touchReferenceCount(Heap& heap, const Object& value)
{
    heap.touch(value.header, Write::Header);
}

// For a value that is loose.
void buildObject(Context& context, Object& value, std::uint64_t nameLength, bool hasExpiry, BuildReason reason)
{
    step::ObjectBuilt built = buildKeyedObject(context.sim, value, nameLength, hasExpiry);
    built.reason = reason;
    context.setLooseValue(&value);
    context.report(built);
}

// Both tables point at an object that holds its key.
void touchPointersTo(Context& context, KeyId id)
{
    const Database& db = context.db();
    touchLinkTo(context.sim.heap, db.keys, id);
    if (db.hasTtl(id))
        touchLinkTo(context.sim.heap, db.expires, db.keys[id].ttl);
}

void addExpirySlot(Context& context, KeyId id)
{
    step::ObjectBuilt built = buildKeyedObject(context.sim, context.editValue(id), context.key(id).name.size(), true);
    built.reason = BuildReason::ExpirySlot;
    touchPointersTo(context, id);
    context.report(built);
}

void allocateNameAndEntry(Context& context, Key& key)
{
    Heap& heap = context.sim.heap;
    const std::uint64_t nameRequest = sds::requestFor(key.name.size());
    key.nameBlock = heap.allocate(nameRequest);
    context.setLooseKey(key.nameBlock, noBlock);
    reportAllocation(context, step::Part::Name, nameRequest);
    const std::uint64_t entryRequest = context.db().keys.type().linkBytes;
    key.entryBlock = heap.allocate(entryRequest);
    context.setLooseKey(key.nameBlock, key.entryBlock);
    reportAllocation(context, step::Part::Entry, entryRequest);
}

enum class Replacement : std::uint8_t { KeepingTtl, DroppingTtl, Recoding, OfHeldObject };

void swapValue(Context& context, KeyId id, Object value, Replacement replacement)
{
    Simulation& sim = context.sim;
    context.focusOn(context.key(id).name);
    helpRehashFor(context, Table::Keyspace, id);
    setAccessBits(sim, value, accessBits(sim, context.key(id).value));
    const bool keepsObject =
        replacement != Replacement::OfHeldObject && canKeepObject(sim, context.key(id).value, value);
    if (keepsObject) {
        Object& current = context.editValue(id);
        sim.heap.free(std::exchange(value.header, std::exchange(current.header, noBlock)));
        value.hasExpirySlot = current.hasExpirySlot;
        sim.heap.touch(value.header, Write::Header);
    } else if (embedsKey(sim)) {
        const bool hasExpiry =
            context.db().hasTtl(id) && (replacement != Replacement::DroppingTtl || sim.profile().keys->dropsTtlLate);
        buildObject(context, value, context.key(id).name.size(), hasExpiry, BuildReason::NewValue);
        touchPointersTo(context, id);
    } else {
        sim.heap.touch(context.key(id).entryBlock, Write::Link);
    }
    countIn(sim, value);
    const Object old = std::exchange(context.editValue(id), std::move(value));
    if (replacement != Replacement::Recoding)
        recordChange(context, id);
    touchReferenceCount(sim.heap, old);
    countOut(sim, old);
    context.setLooseValue(&old);
    context.report(step::ValueSwapped{keepsObject});
    disposeOfValue(context, context.key(id).name, old, DeleteCause::Overwrite);
}

void countOutKey(Simulation& sim, const Key& key)
{
    countOut(sim, key.value);
    sim.payloadBytes -= key.name.size();
    sim.contentHostBytes -= key.name.hostBytes();
}

Key unlink(Context& context, KeyId id, DeleteCause cause)
{
    context.focusOn(context.key(id).name);
    helpRehashFor(context, Table::Keyspace, id, TableUse::Write);
    dropTtlEntry(context, id, true);
    touchLinkTo(context.sim.heap, context.db().keys, id);
    Key key = context.db().keys.remove(id);
    touchReferenceCount(context.sim.heap, key.value);
    countOutKey(context.sim, key);
    // An entry that points at the name is needed until that is freed.
    const std::uint64_t linkBytes =
        key.nameBlock == noBlock ? context.sim.heap.free(std::exchange(key.entryBlock, noBlock)) : 0;
    context.setLooseValue(&key.value);
    context.setLooseKey(key.nameBlock, key.entryBlock);
    context.report(step::Unlinked{cause, linkBytes});
    return key;
}

void finishUnlinking(Context& context, const Key& key)
{
    if (key.nameBlock != noBlock) {
        const std::uint64_t nameBytes = context.sim.heap.free(key.nameBlock);
        const std::uint64_t entryBytes = context.sim.heap.free(key.entryBlock);
        context.setLooseKey(noBlock, noBlock);
        context.report(step::KeyFreed{nameBytes + entryBytes});
    }
    finishDelete(context, Table::Expires);
    finishDelete(context, Table::Keyspace);
}

void countOutKeys(Simulation& sim, const Database& db)
{
    for (KeyId id = 0; id < db.keys.slotCount(); ++id) {
        if (db.keys.contains(id))
            countOutKey(sim, db.keys[id]);
    }
}

} // namespace

KeyId findKey(const Simulation& sim, int database, std::string_view name)
{
    return sim.databases[static_cast<std::size_t>(database)].keys.find(
        sim.hash(name), [name](const Key& key) { return key.name == name; });
}

KeyId locateKey(Context& context, std::string_view name)
{
    context.focusOn(name);
    const Dict<Key>& keys = context.db().keys;
    if (keys.isRehashing()) [[unlikely]]
        helpRehash(context, Table::Keyspace, context.sim.hash(name));
    const bool guessed = keys.contains(context.likelyKey) && keys[context.likelyKey].name == name;
    const KeyId id = guessed ? context.likelyKey : findKey(context.sim, context.database, name);
    context.report(step::LookedUp{id != noEntry});
    return id;
}

KeyId lookupKey(Context& context, std::string_view name, Access access)
{
    KeyId id = locateKey(context, name);
    if (id != noEntry && expireIfDead(context, id))
        id = noEntry;
    if (access == Access::Read || access == Access::Inspect)
        ++(id == noEntry ? context.sim.stats.misses : context.sim.stats.hits);
    if (id != noEntry && (access == Access::Read || access == Access::Write))
        recordAccess(context, id);
    return id;
}

void countExpiryByCommand(Simulation& sim)
{
    ++sim.stats.expiredKeys;
    ++sim.stats.expiredOnAccess;
}

bool expireIfDead(Context& context, KeyId id)
{
    // Only a deadline outside the object has to be looked up.
    if (context.db().expires.isRehashing() && !embedsKey(context.sim)) [[unlikely]]
        helpRehash(context, Table::Expires);
    if (!context.db().hasTtl(id))
        return false;
    const bool dead = context.db().isDead(id, context.sim.now);
    context.focusOn(context.key(id).name);
    context.report(step::DeadlineChecked{context.db().deadlineOf(id), dead});
    if (dead) {
        countExpiryByCommand(context.sim);
        deleteKey(context, id, DeleteCause::LazyExpiry);
    }
    return dead;
}

KeyId addKey(Context& context, std::string_view name, Object value)
{
    Simulation& sim = context.sim;
    const std::uint32_t hash = sim.hash(name);
    context.focusOn(name);
    prepareInsert(context, Table::Keyspace, hash);

    Key key{.value = std::move(value), .name = Bytes(name)};
    if (!embedsKey(sim))
        allocateNameAndEntry(context, key);
    else
        buildObject(context, key.value, name.size(), false,
                    key.value.header == noBlock ? BuildReason::NewKey : BuildReason::NewName);

    if (key.value.encoding != Encoding::SharedInt)
        setAccessBits(sim, key.value, initialAccessBits(sim));
    countIn(sim, key.value);
    sim.payloadBytes += name.size();
    sim.contentHostBytes += key.name.hostBytes();
    const std::uint64_t before = sim.heap.allocatedBytes();
    const KeyId id = context.db().keys.insert(sim.heap, hash, std::move(key));
    touchLinkTo(sim.heap, context.db().keys, id);
    context.setLooseValue(nullptr);
    context.setLooseKey(noBlock, noBlock);
    context.report(step::Linked{sim.heap.allocatedBytes() - before});
    return id;
}

void replaceValue(Context& context, KeyId id, Object value)
{
    swapValue(context, id, std::move(value), Replacement::KeepingTtl);
}

void recodeValue(Context& context, KeyId id, Object value)
{
    swapValue(context, id, std::move(value), Replacement::Recoding);
}

KeyId setKey(Context& context, std::string_view name, KeyId existing, Object value)
{
    if (existing == noEntry)
        existing = addKey(context, name, std::move(value));
    else
        swapValue(context, existing, std::move(value), Replacement::DroppingTtl);
    removeDeadline(context, existing);
    return existing;
}

void setKeyAgain(Context& context, KeyId id, Object value)
{
    swapValue(context, id, std::move(value), Replacement::OfHeldObject);
}

void deleteKey(Context& context, KeyId id, DeleteCause cause)
{
    const Key key = unlink(context, id, cause);
    disposeOfValue(context, key.name, key.value, cause);
    finishUnlinking(context, key);
}

Object takeValue(Context& context, KeyId id)
{
    Key key = unlink(context, id, DeleteCause::Overwrite);
    finishUnlinking(context, key);
    return std::move(key.value);
}

void flushDatabases(Context& context, int first, int last, bool inBackground)
{
    Simulation& sim = context.sim;
    const std::uint64_t keysBefore = sim.keyCount();
    const std::uint64_t bytesBefore = sim.usedMemory();
    std::vector<Database> flushed;
    for (int index = first; index <= last; ++index) {
        flushed.push_back(
            std::exchange(sim.databases[static_cast<std::size_t>(index)], Database(*sim.profile().table)));
        countOutKeys(sim, flushed.back());
    }
    const std::optional<step::HandedToBackground> handed =
        disposeOfDatabases(context, std::move(flushed), inBackground);
    sim.eviction.forgetVictims();
    context.clearFocus();
    context.report(step::Flushed{keysBefore - sim.keyCount(), bytesBefore - sim.usedMemory()});
    if (handed)
        context.report(*handed);
}

void setDeadline(Context& context, KeyId id, Milliseconds deadline)
{
    Heap& heap = context.sim.heap;
    Database& db = context.db();
    context.focusOn(context.key(id).name);
    helpRehashFor(context, Table::Keyspace, id);
    if (embedsKey(context.sim) && !context.key(id).value.hasExpirySlot)
        addExpirySlot(context, id);
    step::DeadlineSet set{deadline, !db.hasTtl(id)};
    // A deadline that lies in the object changes without the table.
    if (set.newEntry || !embedsKey(context.sim))
        prepareInsert(context, Table::Expires, db.keys.hashOf(id));
    if (set.newEntry) {
        db.keys.edit(id).ttl = db.expires.insert(heap, db.keys.hashOf(id), {deadline, id});
        touchLinkTo(heap, db.expires, db.keys[id].ttl);
        set.linkBytes = heap.sizeOf(db.expires[db.keys[id].ttl].entryBlock);
    } else {
        db.expires.edit(db.keys[id].ttl).deadline = deadline;
    }
    if (embedsKey(context.sim))
        heap.touch(db.keys[id].value.header, Write::Header);
    else if (!set.newEntry)
        heap.touch(db.expires[db.keys[id].ttl].entryBlock, Write::Link);
    recordChange(context, id);
    context.report(set);
}

bool removeDeadline(Context& context, KeyId id)
{
    const bool removed = dropTtlEntry(context, id, false);
    if (removed)
        recordChange(context, id);
    return removed;
}

std::uint64_t ownLinkBytes(const Simulation& sim, const Database& database, KeyId id)
{
    if (database.keys.type().linking == Linking::Buckets)
        return 0;
    const Key& key = database.keys[id];
    return sim.heap.sizeOf(key.entryBlock) +
           (database.hasTtl(id) ? sim.heap.sizeOf(database.expires[key.ttl].entryBlock) : 0);
}

std::uint64_t keyBytes(const Simulation& sim, const Database& database, KeyId id)
{
    const Key& key = database.keys[id];
    return ownLinkBytes(sim, database, id) + sim.heap.sizeOf(key.nameBlock) + allocatedBytes(sim, key.value);
}

std::uint64_t tableBytes(const Simulation& sim, const Database& database)
{
    const auto bytesOf = [&](const auto& dict) {
        const std::uint64_t children = dict.type().linking == Linking::Buckets ? dict.linkCount() : 0;
        return sim.heap.sizeOf(dict.arrayBlock(0)) + sim.heap.sizeOf(dict.arrayBlock(1)) +
               children * sim.heap.roundUp(dict.type().linkBytes);
    };
    return bytesOf(database.keys) + bytesOf(database.expires);
}

} // namespace keyglass
