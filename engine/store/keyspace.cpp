#include "engine/store/keyspace.h"

#include "engine/store/accessclock.h"
#include "engine/store/allocations.h"
#include "engine/store/background.h"
#include "engine/store/dictwrites.h"
#include "engine/store/tables.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

bool dropTtlEntry(Context& context, KeyId id, bool keyIsGoing)
{
    helpRehash(context, Table::Expires);
    Database& db = context.db();
    if (!db.hasTtl(id))
        return false;
    touchLinkTo(context.sim.heap, db.expires, db.keys[id].ttl);
    context.sim.heap.free(db.expires.remove(std::exchange(db.keys.edit(id).ttl, noEntry)).entryBlock);
    context.report(step::DeadlineRemoved{keyIsGoing});
    return true;
}

// Redis holds on to a value that is leaving while it tells modules of it.
void touchReferenceCount(Heap& heap, const Object& value)
{
    heap.touch(value.header, Write::Header);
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
    helpRehash(context, Table::Keyspace);
    dropTtlEntry(context, id, true);
    touchLinkTo(context.sim.heap, context.db().keys, id);
    Key key = context.db().keys.remove(id);
    touchReferenceCount(context.sim.heap, key.value);
    countOutKey(context.sim, key);
    context.setLooseValue(&key.value);
    context.setLooseKey(key.nameBlock, key.entryBlock);
    context.report(step::Unlinked{cause});
    return key;
}

void freeNameAndEntry(Context& context, const Key& key)
{
    const std::uint64_t nameBytes = context.sim.heap.free(key.nameBlock);
    const std::uint64_t entryBytes = context.sim.heap.free(key.entryBlock);
    context.setLooseKey(noBlock, noBlock);
    context.report(step::KeyFreed{nameBytes + entryBytes});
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
    helpRehash(context, Table::Keyspace);
    const Dict<Key>& keys = context.db().keys;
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

bool expireIfDead(Context& context, KeyId id)
{
    helpRehash(context, Table::Expires);
    if (!context.db().hasTtl(id))
        return false;
    const bool dead = context.db().isDead(id, context.sim.now);
    context.focusOn(context.key(id).name);
    context.report(step::DeadlineChecked{context.db().deadlineOf(id), dead});
    if (dead) {
        ++context.sim.stats.expiredKeys;
        ++context.sim.stats.expiredOnAccess;
        deleteKey(context, id, DeleteCause::LazyExpiry);
    }
    return dead;
}

KeyId addKey(Context& context, std::string_view name, Object value)
{
    Simulation& sim = context.sim;
    context.focusOn(name);
    prepareInsert(context, Table::Keyspace);

    Key key{.value = std::move(value), .name = Bytes(name)};
    const std::uint64_t nameRequest = sds::requestFor(name.size());
    key.nameBlock = sim.heap.allocate(nameRequest);
    context.setLooseKey(key.nameBlock, noBlock);
    reportAllocation(context, step::Part::Name, nameRequest);
    key.entryBlock = sim.heap.allocate(dictEntryBytes);
    context.setLooseKey(key.nameBlock, key.entryBlock);
    reportAllocation(context, step::Part::Entry, dictEntryBytes);

    if (key.value.encoding != Encoding::SharedInt)
        setAccessBits(sim, key.value, initialAccessBits(sim));
    countIn(sim, key.value);
    sim.payloadBytes += name.size();
    sim.contentHostBytes += key.name.hostBytes();
    const KeyId id = context.db().keys.insert(sim.hash(name), std::move(key));
    touchLinkTo(sim.heap, context.db().keys, id);
    context.setLooseValue(nullptr);
    context.setLooseKey(noBlock, noBlock);
    context.report(step::Linked{});
    return id;
}

void replaceValue(Context& context, KeyId id, Object value)
{
    Simulation& sim = context.sim;
    context.focusOn(context.key(id).name);
    helpRehash(context, Table::Keyspace);
    setAccessBits(sim, value, accessBits(sim, context.key(id).value));
    countIn(sim, value);
    const Object old = std::exchange(context.editValue(id), std::move(value));
    sim.heap.touch(context.key(id).entryBlock, Write::Link);
    touchReferenceCount(sim.heap, old);
    countOut(sim, old);
    context.setLooseValue(&old);
    context.report(step::ValueSwapped{});
    disposeOfValue(context, context.key(id).name, old, DeleteCause::Overwrite);
}

KeyId setKey(Context& context, std::string_view name, KeyId existing, Object value)
{
    if (existing == noEntry)
        existing = addKey(context, name, std::move(value));
    else
        replaceValue(context, existing, std::move(value));
    removeDeadline(context, existing);
    return existing;
}

void deleteKey(Context& context, KeyId id, DeleteCause cause)
{
    const Key key = unlink(context, id, cause);
    disposeOfValue(context, key.name, key.value, cause);
    freeNameAndEntry(context, key);
}

Object takeValue(Context& context, KeyId id)
{
    Key key = unlink(context, id, DeleteCause::Overwrite);
    freeNameAndEntry(context, key);
    return std::move(key.value);
}

void flushDatabases(Context& context, int first, int last, bool inBackground)
{
    Simulation& sim = context.sim;
    const std::uint64_t keysBefore = sim.keyCount();
    const std::uint64_t bytesBefore = sim.usedMemory();
    std::vector<Database> flushed;
    for (int index = first; index <= last; ++index) {
        flushed.push_back(std::exchange(sim.databases[static_cast<std::size_t>(index)], {}));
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
    context.focusOn(context.key(id).name);
    helpRehash(context, Table::Keyspace);
    prepareInsert(context, Table::Expires);
    Database& db = context.db();
    const bool newEntry = !db.hasTtl(id);
    if (newEntry) {
        const Ttl ttl{deadline, id, context.sim.heap.allocate(dictEntryBytes)};
        db.keys.edit(id).ttl = db.expires.insert(db.keys.hashOf(id), ttl);
        touchLinkTo(context.sim.heap, db.expires, db.keys[id].ttl);
    } else {
        db.expires.edit(db.keys[id].ttl).deadline = deadline;
        context.sim.heap.touch(db.expires[db.keys[id].ttl].entryBlock, Write::Link);
    }
    context.report(step::DeadlineSet{deadline, newEntry});
}

bool removeDeadline(Context& context, KeyId id)
{
    return dropTtlEntry(context, id, false);
}

std::uint64_t keyBytes(const Simulation& sim, const Database& database, KeyId id)
{
    const Key& key = database.keys[id];
    return sim.heap.sizeOf(key.entryBlock) + sim.heap.sizeOf(key.nameBlock) + allocatedBytes(sim, key.value) +
           (database.hasTtl(id) ? sim.heap.roundUp(dictEntryBytes) : 0);
}

} // namespace keyglass
