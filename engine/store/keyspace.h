#pragma once

#include "engine/store/context.h"

// Finding, adding and deleting keys in the current database. A key that is absent is noEntry.
namespace keyglass {

enum class Access : std::uint8_t {
    Read,    // updates the access bits, and counts as a hit or a miss
    Write,   // updates the access bits
    Inspect, // counts as a hit or a miss, as TYPE and TTL do
    Silent,  // neither, as DEL does
};

// Looks without any effect: no rehash step, no expiry.
KeyId findKey(const Simulation& sim, int database, std::string_view name);
// Finds the entry, dead or alive.
KeyId locateKey(Context& context, std::string_view name);
// Deletes the key instead if it is dead.
KeyId lookupKey(Context& context, std::string_view name, Access access);
// Returns true if the key was dead and is now deleted.
bool expireIfDead(Context& context, KeyId id);
// As against one by the active cycle.
void countExpiryByCommand(Simulation& sim);

// The name must be absent.
KeyId addKey(Context& context, std::string_view name, Object value);
// The new value inherits the old one's access bits. The TTL stays.
void replaceValue(Context& context, KeyId id, Object value);
// The same for the same content in another encoding, which is no change to the key.
void recodeValue(Context& context, KeyId id, Object value);
// Adds, or replaces and drops the TTL. `existing` is the result of looking the name up.
KeyId setKey(Context& context, std::string_view name, KeyId existing, Object value);
// The same for a key that this command has already set. The command still holds that object, so it cannot be kept.
void setKeyAgain(Context& context, KeyId id, Object value);

void deleteKey(Context& context, KeyId id, DeleteCause cause);
// Deletes the key but keeps its value loose, for RENAME to give to another key.
Object takeValue(Context& context, KeyId id);
// Empties the databases from first to last, inclusive, and releases their bucket arrays.
void flushDatabases(Context& context, int first, int last, bool inBackground);

void setDeadline(Context& context, KeyId id, Milliseconds deadline);
// Returns false if the key had no TTL.
bool removeDeadline(Context& context, KeyId id);

// The key's links in the two tables. A child bucket serves several keys, and so counts as the table's.
std::uint64_t ownLinkBytes(const Simulation& sim, const Database& database, KeyId id);
// Those links, and every block of its name and value.
std::uint64_t keyBytes(const Simulation& sim, const Database& database, KeyId id);
// The blocks of both tables that are no key's own.
std::uint64_t tableBytes(const Simulation& sim, const Database& database);

} // namespace keyglass
