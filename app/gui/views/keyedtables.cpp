#include "app/gui/views/bucketlines.h"
#include "app/gui/views/keyedobject.h"
#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct KeyedTableText {
    Q_DECLARE_TR_FUNCTIONS(KeyedTableText)
};

constexpr qreal rowHeight = 30;
constexpr qreal cellWidth = 52;

// The part of one table that leads to a key's object.
template <typename Payload>
class Approach {
public:
    Approach(Canvas& canvas, const Subject& subject, Table table, const Dict<Payload>& dict, EntryId entry)
        : m_canvas(canvas), m_theme(canvas.theme), m_subject(subject), m_dict(dict), m_entry(entry),
          m_ofKeys(table == Table::Keyspace), m_id(m_ofKeys ? u"keyspace"_s : u"expires"_s)
    {
    }

    // Returns where the pointer to the object starts, if there is one.
    std::optional<QPointF> draw(const QRectF& area)
    {
        const QRectF row(area.left(), area.top() + 22, area.width(), rowHeight);
        const QString name = m_ofKeys ? KeyedTableText::tr("keyspace") : KeyedTableText::tr("expires");
        m_canvas.title(m_id, area.topLeft(), 80, name);
        if (m_dict.bucketCount(0) == 0) {
            m_canvas.box(m_id + u".none"_s, {row.topLeft(), QSizeF(4 * cellWidth, rowHeight)})
                .outline(m_theme.line)
                .dash()
                .label(KeyedTableText::tr("no table yet"), Type::Small, m_theme.muted)
                .explain(KeyedTableText::tr("A table gets its buckets with its first entry."));
            return std::nullopt;
        }
        const BucketRef own = m_entry != noEntry
                                  ? m_dict.bucketOf(m_entry)
                                  : m_dict.insertionBucket(m_subject.shot.sim.hash(m_subject.name.toString()));
        return m_dict.type().linking == Linking::Buckets ? drawSlots(row, own) : drawPointers(row, own);
    }

private:
    bool isActive() const
    {
        return m_ofKeys ? m_subject.spot == Spot::Bucket || m_subject.spot == Spot::KeyTable
                        : m_subject.spot == Spot::ExpiresTable;
    }

    void remark(const QRectF& row, QString text)
    {
        if (!m_ofKeys && m_entry == noEntry && !isActive())
            text = KeyedTableText::tr("this key is not in it");
        m_canvas.note(m_id + u".remark"_s, row.topLeft() + QPointF(78, -22), row.width() - 78, text);
    }

    void markIfActive(const QRectF& rect)
    {
        if (isActive())
            m_canvas.box(m_id + u".mark"_s, rect).outline(m_theme.accent, 2);
    }

    // The four buckets around the key's, and its entry if it has one.
    std::optional<QPointF> drawPointers(const QRectF& row, BucketRef own)
    {
        const auto cellOf = [&](std::uint32_t index) {
            return QRectF(row.left() + index % 4 * cellWidth, row.top(), cellWidth, rowHeight);
        };
        for (std::uint32_t index = own.index & ~3U; index <= (own.index | 3U); ++index) {
            const std::uint32_t chained = m_dict.chainLength({own.array, index});
            m_canvas.box(m_id + QString::number(index % 4), cellOf(index), chained > 0 ? m_theme.neutral : m_theme.card)
                .outline(m_theme.line)
                .round(0)
                .label(chainText(chained), Type::SmallCode, m_theme.text)
                .explain(bucketTip(index, m_dict.bucketCount(own.array), chained));
        }
        markIfActive(m_subject.spot == Spot::Bucket ? cellOf(own.index) : cellOf(0).united(cellOf(3)));
        const QString place =
            KeyedTableText::tr("bucket %1 of %2").arg(numberText(own.index), numberText(m_dict.bucketCount(own.array)));
        const QPointF bucket(cellOf(own.index).center().x(), row.bottom());
        if (m_entry == noEntry || (m_dict.head(own) == m_entry && m_dict[m_entry].entryBlock == noBlock)) {
            remark(row, m_entry == noEntry ? place : KeyedTableText::tr("%1: alone, so it needs no entry").arg(place));
            return m_entry == noEntry ? std::nullopt : std::optional(bucket);
        }

        // The last key of a chain hangs from the next field of the entry before it.
        const bool hasEntry = m_dict[m_entry].entryBlock != noBlock;
        const QString bytes = sizeText(m_dict.type().linkBytes);
        remark(row, (hasEntry ? KeyedTableText::tr("%1, and its dictEntry of %2")
                              : KeyedTableText::tr("%1, and another key's dictEntry of %2"))
                        .arg(place, bytes));
        const QRectF entry = row.adjusted(4 * cellWidth + 40, 0, -row.width() + 4 * cellWidth + 190, 0);
        const bool ends = hasEntry && m_dict.next(m_entry) == noEntry;
        const std::vector<QRectF> rects = m_canvas.fields(
            m_id + u".entry"_s, entry,
            {{u"next"_s,
              ends ? u"next ∅"_s : u"next"_s,
              {},
              1,
              m_theme.header,
              KeyedTableText::tr("8 bytes: the next entry in the chain, or the last key's object itself."),
              Type::SmallCode},
             {u"key"_s,
              u"key"_s,
              {},
              1,
              m_theme.header,
              KeyedTableText::tr("8 bytes: points to an object, which holds both name and value."),
              Type::SmallCode}});
        m_canvas
            .arrow(m_id + u".link"_s, bucket, {10, 26}, {entry.left() - 1, entry.center().y()}, {-40, 34},
                   m_theme.muted)
            .dashed = m_dict.head(own) != m_entry && hasEntry;
        return QPointF(rects[hasEntry ? 1 : 0].center().x(), row.bottom());
    }

    // The cache line that holds the key: its bucket, or a child of it.
    std::optional<QPointF> drawSlots(const QRectF& row, BucketRef own)
    {
        const BucketLines lines = linesOf(chainOf(m_dict, own), m_dict.type());
        const auto holdsKey = [&](const auto& line) { return std::ranges::count(line, m_entry) > 0; };
        const auto depth = m_entry == noEntry ? 0 : std::ranges::find_if(lines, holdsKey) - lines.begin();
        const std::vector<EntryId>& line = lines[static_cast<std::size_t>(depth)];
        const bool chained = &line != &lines.back();
        const QString place = depth == 0 ? KeyedTableText::tr("bucket %1 of %2 · %3")
                                         : KeyedTableText::tr("a child of bucket %1 of %2 · %3");
        remark(row, place.arg(numberText(own.index), numberText(m_dict.bucketCount(own.array)),
                              sizeText(m_dict.type().bucketBytes)));

        const std::uint32_t slots = m_dict.type().slots;
        const qreal hashesWidth = 22.0 * slots;
        m_canvas.fields(
            m_id, {row.topLeft(), QSizeF(38, rowHeight)},
            {{u"bits"_s, u"%1/%2"_s.arg(line.size()).arg(slots), KeyedTableText::tr("used"), 1, m_theme.header,
              KeyedTableText::tr("One byte: a bit for each slot in use, and one that says there is a child bucket."),
              Type::SmallCode}});
        const QRectF hashRow(row.left() + 42, row.top(), hashesWidth, rowHeight);
        m_canvas.text(m_id + u".hashes"_s, {hashRow.bottomLeft(), QSizeF(hashesWidth, 16)},
                      KeyedTableText::tr("a hash byte for each slot"), Type::Small, m_theme.muted, Qt::AlignCenter);
        std::vector<Field> hashes;
        std::vector<Field> pointers;
        for (std::uint32_t slot = 0; slot < slots; ++slot) {
            const EntryId entry = slot < line.size() ? line[slot] : noEntry;
            hashes.push_back(hashField(slot, entry));
            pointers.push_back(pointerField(slot, entry, chained && slot + 1 == slots));
        }
        m_canvas.fields(m_id + u".hash"_s, hashRow, hashes);
        const std::vector<QRectF> rects =
            m_canvas.fields(m_id + u".slot"_s, row.adjusted(46 + hashesWidth, 0, 0, 0), pointers);
        markIfActive(row);
        if (m_entry == noEntry)
            return std::nullopt;
        return QPointF(rects[static_cast<std::size_t>(std::ranges::find(line, m_entry) - line.begin())].center().x(),
                       row.bottom());
    }

    QColor fillFor(EntryId entry) const
    {
        if (entry == noEntry || entry != m_entry)
            return m_theme.neutral;
        return m_ofKeys ? m_theme.name : m_theme.ttl;
    }

    Field hashField(std::uint32_t slot, EntryId entry) const
    {
        return {QString::number(slot),
                entry == noEntry ? QString() : u"%1"_s.arg(m_dict.hashOf(entry) >> 24, 2, 16, QChar(u'0')),
                {},
                1,
                fillFor(entry),
                KeyedTableText::tr("The top byte of the key's hash. A lookup follows only the slots where it matches."),
                Type::SmallCode};
    }

    Field pointerField(std::uint32_t slot, EntryId entry, bool toChild) const
    {
        if (toChild)
            return {QString::number(slot),
                    u"→"_s,
                    {},
                    1,
                    m_theme.header,
                    KeyedTableText::tr("8 bytes: the bucket overflowed, so its last slot points to a child bucket."),
                    Type::SmallCode};
        return {QString::number(slot),
                entry == noEntry ? u"∅"_s : u"•"_s,
                {},
                1,
                fillFor(entry),
                KeyedTableText::tr("8 bytes: a slot, which points straight to a key's object."),
                Type::SmallCode};
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Subject& m_subject;
    const Dict<Payload>& m_dict;
    EntryId m_entry;
    bool m_ofKeys;
    QString m_id;
};

} // namespace

void drawKeyedTables(Canvas& canvas, const QRectF& area, const Subject& subject, QPointF door)
{
    const QRectF half(area.topLeft(), QSizeF(area.width() / 2 - 16, area.height()));
    const std::optional<QPointF> fromKeys =
        Approach(canvas, subject, Table::Keyspace, subject.db.keys, subject.id).draw(half);
    std::optional<QPointF> fromExpires;
    if (subject.db.expires.bucketCount(0) > 0) {
        fromExpires = Approach(canvas, subject, Table::Expires, subject.db.expires,
                               subject.key != nullptr ? subject.key->ttl : noEntry)
                          .draw(half.translated(area.width() - half.width(), 0));
    }
    if (!fromKeys)
        return;

    // Both pointers end at the one object, so they share their last stretch.
    const auto colourIf = [&](bool active) { return active ? canvas.theme.accent : canvas.theme.muted; };
    const auto route = [&](const QString& id, QPointF start, qreal toX, const QColor& colour) {
        const QPointF turn(start.x(), area.bottom());
        canvas.line(id + u".down"_s, start, turn, colour).outline(colour, 1.6);
        canvas.line(id + u".across"_s, turn, {toX, turn.y()}, colour).outline(colour, 1.6);
    };
    const bool newTtl = subject.stepHere<step::DeadlineSet>() != nullptr;
    const QColor colour = colourIf(subject.spot == Spot::Links || newTtl);
    if (fromExpires)
        route(u"expires.pointer"_s, *fromExpires, fromKeys->x(), colourIf(newTtl));
    route(u"keyspace.pointer"_s, *fromKeys, door.x() - 6, colour);
    canvas.arrow(u"object.pointer"_s, {door.x() - 6, area.bottom()}, {-26, 0}, door, {-34, 0}, colour);
}

} // namespace keyglass
