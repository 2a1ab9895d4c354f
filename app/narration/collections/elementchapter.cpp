#include "app/narration/collections/elementtext.h"
#include "app/narration/teller.h"
#include "engine/store/collections/elementshapes.h"
#include "engine/store/collections/hashtable.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

using Change = step::ElementChanged::Change;

// Finding, adding and removing the elements of one collection.
class ElementChapter : public Teller {
    Q_DECLARE_TR_FUNCTIONS(ElementChapter)

public:
    using Teller::Teller;

    Caption tell(const step::ElementLookedUp& lookup) const
    {
        const QString element = quoted(lookup.name);
        if (usesHashTable(lookup.encoding))
            return {lookup.found ? tr("%1 hashes to bucket %2 of the value's own table, and is found there.")
                                       .arg(element, numberText(lookup.place.bucket.index))
                                 : tr("%1 is not in the bucket that it hashes to.").arg(element),
                    lookup.encoding == Encoding::Skiplist
                        ? tr("A big sorted set keeps a %1 beside its skiplist, to find a member without a search.")
                              .arg(tableName(sim))
                        : tr("Only one chain is compared, so this takes as long for a million elements as for ten."),
                    u"dictFind"_s};
        if (lookup.encoding == Encoding::Intset)
            return {
                lookup.found ? tr("A binary search finds %1 at index %2.").arg(element, numberText(lookup.place.index))
                             : tr("%1 is not in the intset.").arg(element),
                tr("The members are sorted integers of one width, so each probe halves the range."), u"intsetFind"_s};
        return {lookup.found ? said(tr("Redis walks the listpack from the front, and finds %1 at index %2."))
                                   .arg(element, numberText(lookup.place.index))
                             : said(tr("Redis walks the whole listpack, and does not find %1.")).arg(element),
                tr("A listpack has no index. That is why only small values are kept in one."), u"lpFind"_s};
    }

    Caption tell(const step::ElementChanged& changed) const
    {
        if (changed.encoding == Encoding::Skiplist)
            return tellInSkiplist(changed);
        if (usesHashTable(changed.encoding))
            return tellInTable(changed);
        if (isPlain(changed))
            return {packedSentence(changed),
                    tr("An item this long is in no listpack. Its bytes have a block to themselves."),
                    changed.change == Change::Removed ? u"__quicklistDelNode"_s : u"__quicklistInsertPlainNode"_s};
        return {packedSentence(changed), blockReason(changed), packedSource(changed)};
    }

    Caption tell(const step::RangeRemoved& range) const
    {
        const Encoding encoding = key() != nullptr ? key()->value.encoding : Encoding::ListListpack;
        const QString sentence =
            said(tr("Redis removes %1 from index %2 on, which frees %3."))
                .arg(elementsText(encoding, range.count), numberText(range.first), bytesText(range.freedBytes));
        if (encoding == Encoding::Skiplist)
            return {sentence, tr("Each node is unlinked and freed on the main thread, so a long range is slow."),
                    u"zremrangeGenericCommand"_s};
        if (encoding == Encoding::Quicklist)
            return {sentence, tr("Nodes that lie wholly in the range are dropped without reading their items."),
                    u"quicklistDelRange"_s};
        return {sentence, tr("One move closes the gap. Memory falls only if a smaller size class now fits."),
                u"lpDeleteRange"_s};
    }

    static Caption tell(const step::IntsetWidened& widened)
    {
        return {tr("%1 does not fit in %2 bytes, so every member is widened to %3.")
                    .arg(QString::number(widened.newcomer), numberText(widened.from), numberText(widened.to)),
                tr("All members of an intset have one width. It never narrows again, even if this one leaves."),
                u"intsetUpgradeAndAdd"_s};
    }

    static Caption tell(const step::LevelRolled& rolled)
    {
        return {tr("%1 rolls a tower of height %2: a node of %3.")
                    .arg(quoted(rolled.name), numberText(rolled.level), bytesText(rolled.nodeBytes)),
                tr("Each further level has a chance of 1 in 4. The few tall towers let a search skip the many low."),
                u"zslRandomLevel"_s};
    }

private:
    // An element is often an ordinary word, which would read as part of the sentence.
    static QString quoted(const Bytes& element)
    {
        return element.size() == 0 ? u"“”"_s : u'“' + nameText(element) + u'”';
    }

    // In a listpack an item has a header, and even an integer that packs shorter than its digits is never this long.
    static bool isPlain(const step::ElementChanged& changed)
    {
        constexpr std::uint64_t longestInteger = 20;
        return changed.bytes == changed.name.size() && changed.bytes > longestInteger;
    }

    static QString packedSentence(const step::ElementChanged& changed)
    {
        QString sentence = tr("%1 is written at index %2 of the %3, and takes %4.");
        if (changed.change == Change::Updated)
            sentence = tr("Index %2 of the %3 is rewritten: %1 now takes %4.");
        else if (changed.change == Change::Removed)
            sentence = tr("%1 leaves index %2 of the %3, where it took %4.");
        return sentence.arg(quoted(changed.name), numberText(changed.place.index), encodingText(changed.encoding),
                            bytesText(changed.bytes));
    }

    static QString blockReason(const step::ElementChanged& changed)
    {
        if (changed.blockBefore == 0)
            return tr("It starts a new listpack, in a block of %1.").arg(bytesText(changed.blockAfter));
        if (changed.blockAfter == 0)
            return tr("It was the last of its listpack, so that block of %1 is freed.")
                .arg(bytesText(changed.blockBefore));
        if (changed.blockBefore == changed.blockAfter)
            return tr("Elements lie back to back in one block, which stays in its size class of %1.")
                .arg(bytesText(changed.blockAfter));
        return tr("Elements lie back to back in one block, which is reallocated from %1 to %2.")
            .arg(numberText(changed.blockBefore), bytesText(changed.blockAfter));
    }

    static QString packedSource(const step::ElementChanged& changed)
    {
        if (changed.encoding == Encoding::Intset)
            return changed.change == Change::Removed ? u"intsetRemove"_s : u"intsetAdd"_s;
        return changed.change == Change::Removed ? u"lpDelete"_s : u"lpInsert"_s;
    }

    Caption tellInTable(const step::ElementChanged& changed) const
    {
        const QString element = quoted(changed.name);
        const QString bucket = numberText(changed.place.bucket.index);
        const QString bytes = bytesText(changed.bytes);
        if (changed.change == Change::Removed)
            return {tr("%1 is unlinked from bucket %2, and its %3 are freed.").arg(element, bucket, bytes),
                    tr("No other element moves. The value stays a hashtable, however small it gets."), u"dictDelete"_s};
        if (changed.change == Change::Updated)
            return tellNewValue(changed);
        return {tr("%1 joins bucket %2, and takes %3.").arg(element, bucket, bytes),
                changed.encoding == Encoding::HashTable ? fieldReason(changed) : memberReason(changed),
                u"dictInsertAtPosition"_s};
    }

    const CollectionLayout& layout() const { return collectionLayout(sim); }

    // Null unless the element is in the focused key's table.
    const HashTable::Entry* entryOf(const step::ElementChanged& changed) const
    {
        if (key() == nullptr || key()->value.encoding != changed.encoding)
            return nullptr;
        const auto& dict = collectionOf<HashTable>(sim, key()->value).dict();
        return dict.contains(changed.place.entry) ? &dict[changed.place.entry] : nullptr;
    }

    bool embedsValue(const step::ElementChanged& changed) const
    {
        const HashTable::Entry* entry = entryOf(changed);
        return entry != nullptr && entry->valueBlock == noBlock;
    }

    Caption tellNewValue(const step::ElementChanged& changed) const
    {
        const QString element = quoted(changed.name);
        const QString bytes = bytesText(changed.bytes);
        if (layout().fields == FieldLayout::Apart)
            return {tr("The entry of %1 points to a new value, and the old one is freed.").arg(element),
                    tr("The entry and the field's name stay. With the new value they take %1.").arg(bytes),
                    u"hashTypeSet"_s};
        return {
            tr("%1 gets its new value, and now takes %2.").arg(element, bytes),
            embedsValue(changed)
                ? tr("A value of about the same length is written in place. For any other the entry is built again.")
                : apartReason(),
            u"entryUpdate"_s};
    }

    static QString apartReason()
    {
        return tr("Together, field and value would pass %1 bytes, so the entry points to the value's own block.")
            .arg(FieldShape::embeddingLimit);
    }

    QString fieldReason(const step::ElementChanged& changed) const
    {
        if (layout().fields == FieldLayout::Apart)
            return tr("A field is three blocks: a %1-byte entry, its name and its value.").arg(entryBytes());
        return withLink(changed,
                        embedsValue(changed) ? tr("Field and value share one block, their entry.") : apartReason());
    }

    QString withLink(const step::ElementChanged& changed, const QString& reason) const
    {
        const HashTable::Entry* entry = entryOf(changed);
        if (entry == nullptr || entry->entryBlock == noBlock)
            return reason;
        return (layout().table->linking == Linking::Buckets ? tr("%1 The bucket was full, so it gets a child of %2.")
                                                            : tr("%1 The bucket was taken, which costs a link of %2."))
            .arg(reason, bytesText(sim.heap.sizeOf(entry->entryBlock)));
    }

    QString memberReason(const step::ElementChanged& changed) const
    {
        if (layout().setTable->linking == Linking::Buckets)
            return withLink(changed, tr("A slot of the bucket points straight at the member."));
        if (changed.bytes == sim.heap.roundUp(sds::requestFor(changed.name.size())))
            return tr("The bucket was empty, so it points straight at the member: a set needs no entry for that.");
        return tr("The bucket was taken, so the member needs a 16-byte entry to point at the next one.");
    }

    Caption tellInSkiplist(const step::ElementChanged& changed) const
    {
        const QString element = quoted(changed.name);
        const bool embedded = layout().skiplist.embedsMember;
        const QString rank = numberText(changed.place.index);
        if (changed.change == Change::Removed)
            return {tr("%1 leaves rank %2, and its %3 are freed.").arg(element, rank, bytesText(changed.bytes)),
                    embedded ? tr("Each link that led to its tower now leads past it, and the table forgets it.")
                             : tr("Each link that led to its tower now leads past it. Its dict entry goes too."),
                    u"zslDelete"_s};
        if (changed.change == Change::Updated)
            return {tr("%1 has a new score, which puts it at rank %2.").arg(element, rank),
                    embedded ? tr("It keeps its node, which the table points at. Only the links around it change.")
                             : tr("It keeps its node if it stays between its neighbours. Otherwise it gets a new one."),
                    u"zslUpdateScore"_s};
        return {
            tr("%1 is linked in at rank %2, and takes %3.").arg(element, rank, bytesText(changed.bytes)),
            embedded
                ? withLink(changed, tr("The member lies inside its skiplist node, and the table points at that."))
                : tr("A member is three blocks: a skiplist node, a 24-byte dict entry, and the name that they share."),
            u"zslInsert"_s};
    }
};

} // namespace

Caption tellElementStep(const Step& step, const Simulation& sim)
{
    return tellWith(ElementChapter(step, sim), step);
}

} // namespace keyglass
