#include "engine/store/collections/rehashing.h"

#include "engine/store/collections/collectionlayout.h"
#include "engine/store/collections/elements.h"
#include "engine/store/collections/hashtable.h"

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
    editor.rearrange<HashTable>()->resize(editor.heap(), buckets);
    editor.report(step::ValueTableResized{from, buckets});
}

void growIfFull(Editor& editor)
{
    if (usesHashTable(editor.encoding()))
        resize(editor, allowedGrowth(editor.heap(), dictOf(editor)));
}

} // namespace

void helpRehash(Editor& editor, const Bytes* name, TableUse use)
{
    if (!usesHashTable(editor.encoding()) || !mayRehash(editor.heap(), dictOf(editor), use))
        return;
    if (!dictOf(editor).isDrained()) {
        std::optional<std::uint32_t> hash;
        if (name != nullptr && dictOf(editor).type().movesVisitedChain)
            hash = editor.sim().hash(stemOf(*name));
        const std::size_t moved = editor.rearrange<HashTable>()->moveChain(editor.heap(), hash);
        editor.report(step::ValueChainsMoved{moved});
    }
    if (dictOf(editor).isDrained()) {
        const std::uint64_t freed = editor.rearrange<HashTable>()->finishRehash(editor.heap());
        editor.report(step::ValueRehashFinished{freed});
    }
}

void prepareInsert(Editor& editor, const Bytes& name)
{
    helpRehash(editor, &name, TableUse::Write);
    growIfFull(editor);
}

void prepareInsertAfterLookup(Editor& editor, const Bytes& name)
{
    if (collectionLayout(editor.sim()).addsInTwoLookups)
        helpRehash(editor, &name, TableUse::Write);
    growIfFull(editor);
}

void prepareUpdate(Editor& editor, const Bytes& name)
{
    helpRehash(editor, &name);
    if (collectionLayout(editor.sim()).growsOnUpdate)
        growIfFull(editor);
}

void reserve(Editor& editor, std::size_t entries)
{
    if (usesHashTable(editor.encoding()) && !dictOf(editor).isRehashing() && entries >= editor.size())
        resize(editor, dictOf(editor).type().bucketsFor(entries));
}

void shrinkIfSparse(Editor& editor)
{
    if (usesHashTable(editor.encoding()))
        resize(editor, allowedShrinking(editor.heap(), dictOf(editor)));
}

} // namespace keyglass
