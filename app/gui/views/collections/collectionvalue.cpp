#include "app/gui/views/collections/collectionvalue.h"

#include "app/gui/views/collections/inside.h"
#include "app/narration/collections/elementtext.h"
#include "app/narration/figures.h"
#include "engine/store/collections/collectionlayout.h"
#include "engine/store/collections/intset.h"
#include "engine/store/collections/quicklist.h"
#include "engine/store/collections/skiplist.h"
#include "engine/store/values.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct CollectionText {
    Q_DECLARE_TR_FUNCTIONS(CollectionText)
};

BlockId firstBlock(const Simulation& sim, const Object& value)
{
    if (usesListpack(value.encoding))
        return collectionOf<Listpack>(sim, value).block();
    switch (value.encoding) {
    case Encoding::Intset:
        return collectionOf<Intset>(sim, value).block();
    case Encoding::Quicklist:
        return collectionOf<Quicklist>(sim, value).headerBlock();
    case Encoding::Skiplist:
        return collectionOf<Skiplist>(sim, value).sortedSetBlock();
    default:
        return collectionOf<HashTable>(sim, value).headerBlock();
    }
}

ValueBudget skiplistBudget(const Heap& heap, const Skiplist& list)
{
    const std::uint64_t buckets = heap.sizeOf(list.dict().arrayBlock(0)) + heap.sizeOf(list.dict().arrayBlock(1));
    // Names that lie in the nodes have no part of their own.
    return {CollectionText::tr("names"), list.elementBytes() - list.nodeBytes(),
            list.nodeBytes() + heap.sizeOf(list.headBlock()), buckets + list.childBucketBytes()};
}

} // namespace

void drawCollectionValue(Canvas& canvas, const QRectF& block, const Shot& shot, const Object& value,
                         const ValueLook& look)
{
    const QString id = valueId(value);
    const QRectF row = fieldRow(block);
    drawBlockFrame(canvas, id, block,
                   CollectionText::tr("%1: robj, and its %2 apart").arg(look.role, encodingText(value.encoding)),
                   look.active, sizeText(allocatedBytes(shot.sim, value)));
    drawRobjBox(canvas, row, shot.sim, value, true);
    drawCollectionBody(canvas, id, row.adjusted(robjWidth + pointerGap, 0, 0, 0), shot, value, look.inKeyspace);
}

void drawCollectionBody(Canvas& canvas, const QString& id, const QRectF& row, const Shot& shot, const Object& value,
                        bool inKeyspace)
{
    const QRectF body = row.adjusted(0, 0, -116, 0);
    const QString bytes = sizeText(collectionOf(shot.sim, value).allocatedBytes(shot.sim.heap));
    canvas.fields(
        id, body,
        {{u"body"_s,
          encodingText(value.encoding) + u" · "_s + elementsText(value.encoding, elementCount(shot.sim, value)),
          bytes,
          1,
          canvas.theme.payload,
          {},
          Type::Body}});
    if (inKeyspace)
        canvas.button(u"inside.turn"_s, {body.right() + 10, row.top() + 6, 106, 24},
                      CollectionText::tr("Look inside ›"), SetKnob{valueKnob(u"inside"), 1});
}

void drawHandedOver(Canvas& canvas, const QRectF& block, std::uint64_t bytes)
{
    canvas.box(u"value.handed"_s, fieldRow(block))
        .outline(canvas.theme.accent, 1.5)
        .dash()
        .label(CollectionText::tr("%1 left to the background thread").arg(sizeText(bytes)), Type::Strong,
               canvas.theme.accent);
}

QString collectionPointer(const Simulation& sim, const Object& value)
{
    return u"→ "_s + addressText(sim, firstBlock(sim, value));
}

std::uint64_t collectionRequest(const Simulation& sim, const Object& value)
{
    if (usesListpack(value.encoding))
        return collectionOf<Listpack>(sim, value).bytes();
    if (value.encoding == Encoding::Intset)
        return collectionOf<Intset>(sim, value).bytes();
    if (value.encoding == Encoding::Quicklist) {
        const auto& list = collectionOf<Quicklist>(sim, value);
        return list.nodeCount() == 0 ? collectionLayout(sim).quicklistBytes : list.node(0).pack->bytes();
    }
    const auto& table = collectionOf<HashTable>(sim, value);
    const auto& dict = table.dict();
    const std::uint32_t buckets = std::max(dict.bucketCount(0), dict.bucketCount(1));
    return buckets == 0 ? table.headerRequest() : buckets * dict.type().bucketBytes;
}

ValueBudget collectionBudget(const Simulation& sim, const Object& value)
{
    const std::uint64_t allocated = collectionOf(sim, value).allocatedBytes(sim.heap);
    if (value.encoding == Encoding::Skiplist)
        return skiplistBudget(sim.heap, collectionOf<Skiplist>(sim, value));
    if (usesHashTable(value.encoding)) {
        const auto& table = collectionOf<HashTable>(sim, value);
        return {.data = table.payloadBytes(), .buckets = table.dict().bucketArrayBytes() + table.childBucketBytes()};
    }
    if (value.encoding == Encoding::Quicklist) {
        const std::uint64_t nodes = collectionOf<Quicklist>(sim, value).nodeCount() * Quicklist::nodeBytes;
        return {CollectionText::tr("listpacks"), allocated - nodes - collectionLayout(sim).quicklistBytes, nodes};
    }
    const std::uint64_t used = collectionRequest(sim, value);
    return {.dataTitle = CollectionText::tr("elements"),
            .data = used - (value.encoding == Encoding::Intset ? Intset::headerBytes : Listpack::emptyBytes),
            .unused = allocated - used};
}

} // namespace keyglass
