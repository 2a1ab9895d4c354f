#include "app/narration/collections/elementtext.h"
#include "app/narration/teller.h"
#include "engine/store/collections/quicklist.h"
#include "engine/store/values.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// A collection as a whole: its birth, its conversions, its table and its nodes.
class StructureChapter : public Teller {
    Q_DECLARE_TR_FUNCTIONS(StructureChapter)

public:
    using Teller::Teller;

    static Caption tell(const step::CollectionCreated& created)
    {
        const QString encoding = encodingText(created.encoding);
        if (created.elements > 0)
            return {tr("The new value is built in one go: %1 as %2, in %3.")
                        .arg(elementsText(created.encoding, created.elements), encoding, bytesText(created.bytes)),
                    tr("No key leads to it yet. Its size and its elements decided the encoding."), u"createObject"_s};
        QString reason = tr("A small collection starts as one block, with no pointers between its elements.");
        if (created.encoding == Encoding::Intset)
            reason = tr("The first member is an integer, so the set starts as a sorted array of numbers.");
        else if (encoding != u"listpack")
            reason = tr("What the command brings is already past the limits of the compact form.");
        return {tr("A robj and an empty %1 are allocated: %2.").arg(encoding, bytesText(created.bytes)), reason,
                u"createObject"_s};
    }

    Caption tell(const step::Converted& converted) const
    {
        return {tr("%1 is converted from %2 to %3: %4 become %5.")
                    .arg(name(), encodingText(converted.from), encodingText(converted.to),
                         bytesText(converted.bytesBefore), numberText(converted.bytesAfter)),
                thresholdReason(converted), converterOf(converted.to)};
    }

    Caption tell(const step::ValueTableResized& resize) const
    {
        const QString buckets = numberText(resize.to);
        const QString bytes = bytesText(resize.to * sim.profile().table->bucketBytes);
        if (resize.from == 0)
            return {resize.to == 1 ? tr("The value's own table gets its first bucket: %1.").arg(bytes)
                                   : tr("The value's own table gets its first %1 buckets: %2.").arg(buckets, bytes),
                    tr("It is the same kind of table as the keyspace, one level down."), u"dictExpand"_s};
        if (resize.to > resize.from)
            return {tr("The value's table needs more room, so a second array of %1 buckets is allocated: %2.")
                        .arg(buckets, bytes),
                    tr("Only commands on this key move its entries over. Left alone, it holds both arrays for ever."),
                    u"dictExpand"_s};
        return {tr("The value's table has more buckets than it needs, so an array of %1 is allocated: %2.")
                    .arg(buckets, bytes),
                tr("Shrinking is a rehash too: memory rises a little before it falls."), u"dictResize"_s};
    }

    Caption tell(const step::ValueChainsMoved& moved) const
    {
        if (moved.entries == 0 || key() == nullptr)
            return {tr("The command helps the value's rehash, but finds only empty buckets."),
                    tr("It gives up after ten, to stay quick."), u"dictRehash"_s};
        return {tr("On its way, the command moves one bucket (%1) to the value's new array.")
                    .arg(elementsText(key()->value.encoding, moved.entries)),
                tr("Every find, insert and delete in this value does one such step. The cron does not help here."),
                u"dictRehash"_s};
    }

    static Caption tell(const step::ValueRehashFinished& finished)
    {
        return {tr("The value's old bucket array is empty, and is freed: %1.").arg(bytesText(finished.freedBytes)),
                tr("The rehash is over, and the new array takes its place."), u"dictRehash"_s};
    }

    Caption tell(const step::NodeChanged& changed) const
    {
        const QString node = numberText(changed.node);
        const QString nodes = numberText(changed.nodesNow);
        if (changed.change != step::NodeChanged::Change::Dropped && isPlainNode(changed.node))
            return {tr("The item is too long for any listpack, so it has plain node %1 to itself. Nodes now: %2.")
                        .arg(node, nodes),
                    tr("A plain node points straight at the item's bytes. list-max-listpack-size sets how long is too "
                       "long."),
                    u"__quicklistInsertPlainNode"_s};
        switch (changed.change) {
        case step::NodeChanged::Change::Added:
            return {tr("No node there had room, so the item is in a new one, node %1. Nodes now: %2.").arg(node, nodes),
                    tr("A node is 40 bytes and a listpack. list-max-listpack-size keeps each small enough to shift."),
                    u"quicklistCreateNode"_s};
        case step::NodeChanged::Change::Split:
            return {tr("The node was full, so it is split where the item goes in. Nodes now: %1.").arg(nodes),
                    tr("Neighbours that fit in one listpack are then merged. Merges here: %1.").arg(changed.merges),
                    u"_quicklistSplitNode"_s};
        default:
            return {tr("Node %1 is empty, so it is unlinked and freed. Nodes now: %2.").arg(node, nodes),
                    tr("Only empty nodes go. Those that are merely small are not merged."), u"__quicklistDelNode"_s};
        }
    }

    static Caption tell(const step::CommandQueued& queued)
    {
        return {
            tr("The command is not run, but queued as number %1 of the transaction.").arg(numberText(queued.queued)),
            tr("EXEC runs the whole queue, with no other client in between. Nothing is ever rolled back."),
            u"queueMultiCommand"_s};
    }

private:
    bool isPlainNode(std::uint64_t rank) const
    {
        return key() != nullptr && key()->value.encoding == Encoding::Quicklist &&
               collectionOf<Quicklist>(sim, key()->value).node(rank).pack->isPlain();
    }

    static QString thresholdReason(const step::Converted& converted)
    {
        using Kind = step::Threshold::Kind;
        const step::Threshold& threshold = converted.threshold;
        const QString reached = numberText(threshold.reached);
        const QString elements = elementsText(converted.from, threshold.reached);
        const QString limit =
            threshold.option.empty()
                ? tr("the built-in limit of %1").arg(numberText(threshold.limit))
                : tr("the %1 that %2 allows").arg(numberText(threshold.limit), QString::fromUtf8(threshold.option));
        switch (threshold.kind) {
        case Kind::ElementCount:
            return tr("It comes to %1, more than %2.").arg(elements, limit);
        case Kind::ArgumentCount:
            return tr("The command alone brings %1, more than %2.").arg(elements, limit);
        case Kind::ElementLength:
            return tr("One element has %1 bytes, more than %2.").arg(reached, limit);
        case Kind::PackBytes:
            return tr("The listpack would reach %1 bytes, more than %2.").arg(reached, limit);
        case Kind::NotAnInteger:
            return tr("The new member is not an integer, and an intset holds nothing else.");
        default:
            return tr("One node is left, within half of what list-max-listpack-size allows. Only lists convert back.");
        }
    }

    static QString converterOf(Encoding target)
    {
        switch (typeOf(Object{.encoding = target})) {
        case ValueType::Hash:
            return u"hashTypeConvertListpack"_s;
        case ValueType::Set:
            return u"setTypeConvertAndExpand"_s;
        case ValueType::SortedSet:
            return u"zsetConvertAndExpand"_s;
        default:
            return target == Encoding::Quicklist ? u"listTypeTryConvertListpack"_s : u"listTypeTryConvertQuicklist"_s;
        }
    }
};

} // namespace

Caption tellStructureStep(const Step& step, const Simulation& sim)
{
    return tellWith(StructureChapter(step, sim), step);
}

} // namespace keyglass
