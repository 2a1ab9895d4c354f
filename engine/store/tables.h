#pragma once

#include "engine/store/context.h"

// When the current database's keyspace and expires tables grow, shrink and rehash.
namespace keyglass {

void continueRehash(Context& context, Table table, std::size_t chains, bool byCron);

// Every find, insert, delete and random pick moves one chain of a running rehash.
inline void helpRehash(Context& context, Table table)
{
    if (context.db().withTable(table, [](const auto& dict) { return dict.isRehashing() && !dict.empty(); }))
        continueRehash(context, table, 1, false);
}

// Comes before every insert attempt, even one that then finds its key present.
void prepareInsert(Context& context, Table table);
// Sizes the keyspace for so many keys at once, unless it holds more or is rehashing.
void presizeKeyspace(Context& context, std::size_t keys);
void shrinkIfSparse(Context& context, Table table);

} // namespace keyglass
