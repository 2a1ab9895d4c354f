#include "engine/store/collections/rehashing.h"

#include "engine/store/collections/hashtable.h"
#include "engine/store/dictwrites.h"

namespace keyglass {
namespace {

const Dict<HashTable::Entry>& dictOf(const Editor& editor)
{
    return editor.read<HashTable>().dict();
}

// 0 buckets leaves it as it is.
void resize(Editor& editor, std::uint32_t buckets)
{
    const std::uint32_t from = dictOf(editor).bucketCount(0);
    if (buckets == 0 || buckets == from)
        return;
    editor.write<HashTable>()->resize(editor.heap(), buckets);
    editor.report(step::ValueTableResized{from, buckets});
}

} // namespace

void helpRehash(Editor& editor)
{
    if (!usesHashTable(editor.encoding()) || !mayRehash(editor.heap(), dictOf(editor)))
        return;
    if (!dictOf(editor).isDrained()) {
        const std::size_t moved = editor.write<HashTable>()->moveChain(editor.heap());
        editor.report(step::ValueChainsMoved{moved});
    }
    if (dictOf(editor).isDrained()) {
        const std::uint64_t freed = editor.write<HashTable>()->finishRehash(editor.heap());
        editor.report(step::ValueRehashFinished{freed});
    }
}

void prepareInsert(Editor& editor)
{
    helpRehash(editor);
    if (usesHashTable(editor.encoding()))
        resize(editor, allowedGrowth(editor.heap(), dictOf(editor)));
}

void reserve(Editor& editor, std::size_t entries)
{
    if (usesHashTable(editor.encoding()) && !dictOf(editor).isRehashing() && entries >= editor.size())
        resize(editor, Dict<HashTable::Entry>::bucketsFor(entries));
}

void shrinkIfSparse(Editor& editor)
{
    if (usesHashTable(editor.encoding()) && !editor.heap().isForked())
        resize(editor, dictOf(editor).shrinkTarget());
}

} // namespace keyglass
