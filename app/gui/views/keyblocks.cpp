#include "app/gui/views/objectpanels.h"
#include "app/gui/views/stringfields.h"
#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// The left column of the Object view: the two tables, with the key's entries and its name.
class KeyBlocks {
    Q_DECLARE_TR_FUNCTIONS(KeyBlocks)

public:
    KeyBlocks(Canvas& canvas, const Subject& subject, QPointF valueDoor)
        : m_canvas(canvas), m_theme(canvas.theme), m_subject(subject), m_sim(subject.shot.sim), m_db(subject.db),
          m_key(subject.key), m_spot(subject.spot), m_hash(m_sim.hash(subject.name.toString())), m_valueDoor(valueDoor)
    {
    }

    void draw()
    {
        drawKey();
        drawTtl();
    }

private:
    static constexpr qreal bucketHeight = 20;

    QRectF keyBlock(int row) const { return {132, blockTop(m_canvas, row), 280, blockHeight}; }
    BlockId nameBlock() const { return m_key != nullptr ? m_key->nameBlock : m_subject.focus.looseName; }
    BlockId entryBlock() const { return m_key != nullptr ? m_key->entryBlock : m_subject.focus.looseEntry; }
    QColor linkColour() const { return m_spot == Spot::Links ? m_theme.accent : m_theme.muted; }

    // The four buckets around the key's. Returns the right edge of the key's own.
    template <typename Payload>
    QPointF drawBuckets(const QString& id, const Dict<Payload>& dict, EntryId entry, qreal top, const QString& title,
                        bool active)
    {
        const QRectF array(62, top + 22, 46, 4 * bucketHeight);
        m_canvas.text(id, {Canvas::margin, top + 2, 90, Canvas::lineHeight}, title, Type::Strong, m_theme.muted,
                      flushRight);
        if (dict.bucketCount(0) == 0) {
            m_canvas.box(id + u".none"_s, array)
                .outline(m_theme.line)
                .dash()
                .label(tr("none"), Type::Small, m_theme.muted)
                .explain(tr("A table gets its buckets with its first entry."));
            return {};
        }
        const BucketRef own = entry != noEntry ? dict.bucketOf(entry) : dict.insertionBucket(m_hash);
        const auto cellOf = [&](std::uint32_t index) {
            return QRectF(array.left(), array.top() + index % 4 * bucketHeight, array.width(), bucketHeight);
        };
        for (std::uint32_t index = own.index & ~3U; index <= (own.index | 3U); ++index) {
            const std::uint32_t chained = dict.chainLength({own.array, index});
            const QString cellId = id + QString::number(index % 4);
            m_canvas.box(cellId, cellOf(index), chained > 0 ? m_theme.neutral : m_theme.card)
                .outline(m_theme.line)
                .round(0)
                .label(chainText(chained), Type::SmallCode, m_theme.text)
                .explain(bucketTip(index, dict.bucketCount(own.array), chained));
            m_canvas.text(cellId + u".index"_s, {2, cellOf(index).top(), 55, bucketHeight}, QString::number(index),
                          Type::SmallCode, m_theme.muted, flushRight);
        }
        if (active)
            m_canvas.box(id + u".mark"_s, m_spot == Spot::Bucket ? cellOf(own.index) : array)
                .outline(m_theme.accent, 2);
        return {array.right(), cellOf(own.index).center().y()};
    }

    // A dashed arrow passes other entries of the chain on its way.
    template <typename Payload>
    void linkBucket(const QString& id, const Dict<Payload>& dict, EntryId entry, QPointF bucket, const QRectF& row)
    {
        m_canvas.arrow(id, bucket, {18, 0}, {row.left() - 1, row.center().y()}, {-22, 0}, linkColour()).dashed =
            dict.head(dict.bucketOf(entry)) != entry;
    }

    Field nextField(EntryId next) const
    {
        return {u"next"_s,       next == noEntry ? u"∅"_s : u"•"_s,
                u"next"_s,       1,
                m_theme.neutral, tr("8 bytes: the next entry in this bucket's chain, if there is one.")};
    }

    void drawKey()
    {
        const QPointF bucket = drawBuckets(u"keyspace"_s, m_db.keys, m_subject.id, keyBlock(0).top(), tr("keyspace"),
                                           m_spot == Spot::Bucket || m_spot == Spot::KeyTable);
        if (nameBlock() != noBlock)
            drawName();
        if (entryBlock() != noBlock) {
            drawEntry(bucket);
        } else if (const auto* freed = m_subject.stepHere<step::KeyFreed>()) {
            drawFreed(m_canvas, u"entry"_s, keyBlock(0), m_subject.shot.sim.heap.roundUp(dictEntryBytes));
            drawFreed(m_canvas, u"name"_s, keyBlock(1), freed->bytes - m_subject.shot.sim.heap.roundUp(dictEntryBytes));
        } else if (nameBlock() == noBlock) {
            m_canvas.box(u"absent"_s, fieldRow(keyBlock(0)))
                .outline(m_theme.line)
                .dash()
                .label(tr("no key %1").arg(nameText(m_subject.name)), Type::Body, m_theme.muted)
                .overflowing(Shape::Overflow::CutEnd);
        }
    }

    void drawName()
    {
        const SdsType type = sds::typeFor(m_subject.name.size());
        const std::uint64_t bytes = m_sim.heap.sizeOf(nameBlock());
        QRectF row = fieldRow(keyBlock(1));
        const auto fields =
            sdsFields({m_subject.name, type, sds::capacityIn(type, bytes, m_subject.name.size()), bytes}, m_theme,
                      m_theme.name, row.width() / widthPerWeight);
        row.setWidth(std::min(row.width(), weightOf(fields) * widthPerWeight * 1.25));
        drawBlockFrame(m_canvas, u"name"_s, keyBlock(1), tr("key name: %1").arg(sdsName(type)), m_spot == Spot::Name,
                       sizeText(bytes));
        m_canvas.fields(u"name"_s, row, fields);
    }

    void drawEntry(QPointF bucket)
    {
        const QRectF row = fieldRow(keyBlock(0));
        drawBlockFrame(m_canvas, u"entry"_s, keyBlock(0), u"dictEntry"_s, m_spot == Spot::Entry,
                       sizeText(m_subject.shot.sim.heap.roundUp(dictEntryBytes)));
        const std::vector<QRectF> rects = m_canvas.fields(
            u"entry"_s, row,
            {{u"key"_s, u"•"_s, u"key"_s, 1, m_theme.neutral,
              tr("8 bytes: points to the name, at %1.").arg(addressText(m_sim, nameBlock()))},
             {u"value"_s, u"•"_s, u"value"_s, 1, m_theme.neutral, tr("8 bytes: points to the value's robj.")},
             nextField(m_key != nullptr ? m_db.keys.next(m_subject.id) : noEntry)});
        if (m_spot == Spot::Entry)
            return;
        m_canvas.arrow(u"entry.name"_s, rects[0].center(), {-75, 30}, nameDoor() - QPointF(0, 6), {-34, -12},
                       linkColour());
        if (m_subject.mainValue() != nullptr)
            m_canvas.arrow(u"entry.value.link"_s, rects[1].center(), {30, -52}, m_valueDoor, {-50, -30},
                           m_subject.stepHere<step::ValueSwapped>() != nullptr ? m_theme.accent : linkColour());
        if (m_key != nullptr)
            linkBucket(u"keyspace.link"_s, m_db.keys, m_subject.id, bucket, row);
    }

    QPointF nameDoor() const { return {fieldRow(keyBlock(1)).left() - 1, fieldRow(keyBlock(1)).center().y()}; }

    void drawTtl()
    {
        const EntryId entry = m_key != nullptr ? m_key->ttl : noEntry;
        const QRectF block = keyBlock(2);
        if (m_subject.stepHere<step::DeadlineRemoved>() != nullptr)
            drawFreed(m_canvas, u"ttl"_s, block, m_subject.shot.sim.heap.roundUp(dictEntryBytes));
        if (m_db.expires.bucketCount(0) == 0)
            return;
        const QPointF bucket =
            drawBuckets(u"expires"_s, m_db.expires, entry, block.top(), tr("expires"), m_spot == Spot::ExpiresTable);
        if (entry == noEntry)
            return;
        drawBlockFrame(m_canvas, u"ttl"_s, block, u"dictEntry"_s, m_spot == Spot::TtlEntry,
                       sizeText(m_subject.shot.sim.heap.roundUp(dictEntryBytes)));
        const std::vector<QRectF> rects =
            m_canvas.fields(u"ttl"_s, fieldRow(block),
                            {{u"key"_s, u"•"_s, u"key"_s, 1, m_theme.neutral,
                              tr("8 bytes: points to the same name. It is not copied.")},
                             deadlineField(m_theme, m_db.expires[entry].deadline, m_sim.now),
                             nextField(m_db.expires.next(entry))});
        m_canvas.arrow(u"ttl.name"_s, rects[0].center() - QPointF(4, 2), {-68, -8}, nameDoor() + QPointF(0, 6),
                       {-30, 10}, m_theme.muted);
        linkBucket(u"expires.link"_s, m_db.expires, entry, bucket, fieldRow(block));
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Subject& m_subject;
    const Simulation& m_sim;
    const Database& m_db;
    const Key* m_key;
    Spot m_spot;
    std::uint32_t m_hash;
    QPointF m_valueDoor;
};

} // namespace

void drawKeyBlocks(Canvas& canvas, const Subject& subject, QPointF valueDoor)
{
    KeyBlocks(canvas, subject, valueDoor).draw();
}

} // namespace keyglass
