#pragma once

#include "engine/store/collections/editor.h"
#include "engine/store/dictwrites.h"

// When a value's hashtable grows, shrinks and rehashes. Unlike the keyspace's, it gets no help from the cron and
// takes no notice of maxmemory. None of these does anything to a value without a hashtable.
namespace keyglass {

// Every find, delete and random pick moves one chain of a running rehash. A random pick has no name.
void helpRehash(Editor& editor, const Bytes* name = nullptr, TableUse use = TableUse::Read);
// Comes before every insert.
void prepareInsert(Editor& editor, const Bytes& name);
// The same, for a name that the command has just looked up in vain.
void prepareInsertAfterLookup(Editor& editor, const Bytes& name);
// Comes before a write that finds its name present.
void prepareUpdate(Editor& editor, const Bytes& name);
// Sizes the table for so many entries, unless it holds more.
void reserve(Editor& editor, std::size_t entries);
void shrinkIfSparse(Editor& editor);

} // namespace keyglass
