#pragma once

#include "engine/store/context.h"
#include "engine/store/dictwrites.h"

// When the current database's keyspace and expires tables grow, shrink and rehash.
namespace keyglass {

void continueRehash(Context& context, Table table, TableUse use, std::optional<std::uint32_t> hash);
void rehashByCron(Context& context, Table table, std::size_t chains);

// Every find, insert, delete and random pick moves one chain of a running rehash. The hash is the name's, if any.
inline void helpRehash(Context& context, Table table, std::optional<std::uint32_t> hash = {},
                       TableUse use = TableUse::Read)
{
    if (context.db().withTable(table, [](const auto& dict) { return dict.isRehashing() && !dict.empty(); }))
        continueRehash(context, table, use, hash);
}

// What taking a sample of so many entries does for a running rehash, without steps.
void helpRehashBySampling(Context& context, Table table, std::size_t wanted);

// Comes before every insert attempt, even one that then finds its key present.
void prepareInsert(Context& context, Table table, std::uint32_t hash);
void shrinkIfSparse(Context& context, Table table);

// Comes after every delete.
inline void finishDelete(Context& context, Table table)
{
    if (context.db().keys.type().shrinksOnDelete)
        shrinkIfSparse(context, table);
}
// Sizes the keyspace for so many keys at once, unless it holds more or is rehashing.
void presizeKeyspace(Context& context, std::size_t keys);

// The bucket count that the cron would give the table, or 0.
std::uint32_t idleResizeTarget(const Simulation& sim, const Database& db, Table table);
void resizeIfIdle(Context& context, Table table);

} // namespace keyglass
