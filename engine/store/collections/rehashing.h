#pragma once

#include "engine/store/collections/editor.h"
#include "engine/store/dictwrites.h"

// When a value's hashtable grows, shrinks and rehashes. Unlike the keyspace's, it gets no help from the cron and
// takes no notice of maxmemory. None of these does anything to a value without a hashtable.
namespace keyglass {

// Every find, delete and random pick moves one chain of a running rehash.
void helpRehash(Editor& editor, std::optional<std::uint32_t> hash = {}, TableUse use = TableUse::Read);
// Comes before every insert attempt, even one that then finds its name present.
void prepareInsert(Editor& editor);
// Sizes the table for so many entries, unless it holds more.
void reserve(Editor& editor, std::size_t entries);
void shrinkIfSparse(Editor& editor);

} // namespace keyglass
