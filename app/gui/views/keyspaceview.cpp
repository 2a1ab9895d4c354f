#include "app/gui/views/view.h"
#include "app/gui/views/welcome.h"
#include "app/narration/figures.h"
#include "engine/store/keyspace.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct KeyspaceText {
    Q_DECLARE_TR_FUNCTIONS(KeyspaceText)
};

constexpr std::uint32_t shownBuckets = 16;
constexpr std::uint32_t mapSegments = 128;
constexpr qreal labelWidth = 104;
constexpr qreal titleHeight = 24;
constexpr qreal bucketHeight = 20;

// One of the two tables: each bucket array as a row, with its chains hanging below.
template <typename Payload>
class TablePicture {
public:
    TablePicture(Canvas& canvas, const Shot& shot, Table table, const Dict<Payload>& dict)
        : m_canvas(canvas), m_theme(canvas.theme), m_shot(shot), m_db(shot.db()), m_table(table), m_dict(dict),
          m_id(table == Table::Keyspace ? u"keys"_s : u"ttls"_s), m_subject(shot.subjectId())
    {
    }

    void draw(const QRectF& area)
    {
        const QString name = m_table == Table::Keyspace
                                 ? KeyspaceText::tr("keyspace of database %1").arg(m_shot.database())
                                 : KeyspaceText::tr("expires");
        m_canvas.title(m_id, area.topLeft(), 220, name);
        m_canvas.text(m_id + u".summary"_s, {area.topLeft(), QSizeF(area.width(), Canvas::lineHeight)}, summary(),
                      Type::Small, m_dict.isRehashing() ? m_theme.accent : m_theme.muted, flushRight);
        const int arrays = m_dict.isRehashing() ? 2 : 1;
        const qreal height = (area.height() - titleHeight) / arrays;
        for (int array = 0; array < arrays && m_dict.bucketCount(array) > 0; ++array)
            drawArray(array, {area.left(), area.top() + titleHeight + array * height, area.width(), height - 4});
    }

private:
    QString summary() const
    {
        if (m_dict.bucketCount(0) == 0)
            return KeyspaceText::tr("no table: no key here has had a TTL");
        if (m_dict.isRehashing())
            return KeyspaceText::tr("rehashing: %1 of %2 still to move")
                .arg(numberText(m_dict.entryCount(0)), keysText(m_dict.size()));
        return KeyspaceText::tr("%1 in %2 buckets, %3 full")
            .arg(keysText(m_dict.size()), numberText(m_dict.bucketCount(0)),
                 percentText(static_cast<double>(m_dict.size()) / m_dict.bucketCount(0)));
    }

    // Where the user put the window, else where the rehash is working, else at the key in hand.
    std::uint32_t firstShown(int array) const
    {
        const std::uint32_t buckets = m_dict.bucketCount(array);
        std::uint64_t centre = m_subject != noEntry ? m_db.keys.hashOf(m_subject) : 0;
        if (m_dict.isRehashing() && (m_subject == noEntry || m_shot.as<step::ChainsMoved>() != nullptr))
            centre = std::max(m_dict.rehashIndex(), 1U) - 1;
        if (const auto chosen = m_shot.view.knobs.find(m_id); chosen != m_shot.view.knobs.end())
            centre = static_cast<std::uint64_t>(*chosen);
        return static_cast<std::uint32_t>(centre % buckets) / shownBuckets * shownBuckets;
    }

    void drawArray(int array, QRectF area)
    {
        const std::uint32_t buckets = m_dict.bucketCount(array);
        const QString id = m_id + QString::number(buckets);
        QString label = KeyspaceText::tr("%1 buckets").arg(numberText(buckets));
        if (m_dict.isRehashing())
            label = (array == 0 ? KeyspaceText::tr("old: %1") : KeyspaceText::tr("new: %1")).arg(numberText(buckets));
        m_canvas
            .text(id + u".label"_s, {area.topLeft(), QSizeF(labelWidth - 6, bucketHeight)}, label, Type::Small,
                  m_theme.text)
            .overflowing(Shape::Overflow::CutEnd);
        m_canvas.note(id + u".bytes"_s, area.topLeft() + QPointF(0, bucketHeight - 2), labelWidth,
                      sizeText(buckets * Dict<Key>::bucketBytes));
        area.setLeft(area.left() + labelWidth);

        const std::uint32_t first = firstShown(array);
        if (buckets > shownBuckets) {
            drawMap(id, array, {area.topLeft(), QSizeF(area.width(), 12)}, first);
            area.setTop(area.top() + 18);
        }
        const std::uint32_t count = std::min(buckets, shownBuckets);
        const qreal pitch = std::min(area.width() / count, 120.0);
        for (std::uint32_t column = 0; column < count; ++column)
            drawBucket(id, {array, first + column}, {area.left() + column * pitch, area.top(), pitch, area.height()});
    }

    // The whole array in a strip, darker where it is fuller. A click moves the window below it.
    void drawMap(const QString& id, int array, const QRectF& strip, std::uint32_t first)
    {
        const std::uint32_t buckets = m_dict.bucketCount(array);
        const std::uint32_t segments = std::min(buckets, mapSegments);
        const std::uint32_t span = buckets / segments;
        const std::uint32_t probes = std::min(span, shownBuckets);
        const qreal width = strip.width() / segments;
        for (std::uint32_t segment = 0; segment < segments; ++segment) {
            qreal occupied = 0;
            for (std::uint32_t probe = 0; probe < probes; ++probe)
                occupied += m_dict.head({array, segment * span + probe}) != noEntry ? 1 : 0;
            m_canvas
                .box(id + u".map"_s + QString::number(segment),
                     {strip.left() + segment * width, strip.top(), width - 1, strip.height()},
                     mix(m_theme.neutral, m_theme.muted, 0.7 * occupied / probes))
                .round(0)
                .explain(KeyspaceText::tr("The whole array; darker is fuller. Click to see bucket %1.")
                             .arg(numberText(segment * span)))
                .onClick(SetKnob{m_id, qint64{segment} * span});
        }
        const QRectF window(strip.left() + strip.width() * first / buckets, strip.top() - 1,
                            std::max(strip.width() * shownBuckets / buckets, 4.0), strip.height() + 2);
        m_canvas.box(id + u".window"_s, window).outline(m_theme.accent, 2);
    }

    void drawBucket(const QString& arrayId, BucketRef bucket, const QRectF& column)
    {
        const bool drained = bucket.array == 0 && m_dict.isRehashing() && bucket.index < m_dict.rehashIndex();
        const bool next = bucket.array == 0 && m_dict.isRehashing() && bucket.index == m_dict.rehashIndex();
        const QString id = arrayId + u'.' + QString::number(bucket.index);
        const QRectF cell(column.topLeft(), QSizeF(column.width() - 2, bucketHeight));
        Shape& shape = m_canvas.box(id, cell, m_dict.head(bucket) != noEntry ? m_theme.neutral : m_theme.card);
        shape.outline(next ? m_theme.accent : m_theme.line, next ? 2 : 1)
            .label(QString::number(bucket.index), Type::SmallCode, m_theme.muted)
            .overflowing(Shape::Overflow::CutStart)
            .explain(
                next ? KeyspaceText::tr("The rehash goes on from this bucket.")
                     : KeyspaceText::tr("Bucket %1: an 8-byte pointer to its chain.").arg(numberText(bucket.index)));
        shape.hatched = drained;

        std::vector<EntryId> chain;
        m_dict.forEachIn(bucket, [&](EntryId entry) { chain.push_back(entry); });
        const qreal room = column.height() - bucketHeight;
        const qreal pitch = std::clamp(room / 3, 19.0, 36.0);
        const auto rows = std::max<std::size_t>(static_cast<std::size_t>(room / pitch), 1);
        const qreal link = pitch > 28 ? 12 : 4;
        QRectF place(cell.left() + 1, cell.bottom() + link, cell.width() - 2, pitch - link);
        for (std::size_t depth = 0; depth < std::min(rows, chain.size()); ++depth, place.translate(0, pitch)) {
            const QPointF door(place.center().x(), place.top());
            const QString linkId = id + u".link"_s + QString::number(depth);
            if (link > 8)
                m_canvas.arrow(linkId, door - QPointF(0, link), {}, door, {}, m_theme.muted);
            else
                m_canvas.line(linkId, door - QPointF(0, link), door, m_theme.muted);
            if (depth + 1 == rows && chain.size() > rows)
                m_canvas.box(id + u".more"_s, place, m_theme.neutral)
                    .label(u'+' + numberText(chain.size() - depth), Type::Small, m_theme.text);
            else
                drawEntry(m_db.keyAt(m_table, chain[depth]), place);
        }
    }

    void drawEntry(KeyId key, const QRectF& place)
    {
        const bool dead = m_db.isDead(key, m_shot.sim.now);
        const QString name = nameText(m_db.keys[key].name);
        const QColor alive = m_table == Table::Keyspace ? m_theme.name : m_theme.ttl;
        QString tip = name + u'\n' + bytesText(keyBytes(m_shot.sim, m_db, key));
        if (dead)
            tip += u'\n' + KeyspaceText::tr("Dead, and still holding its memory.");
        else if (m_db.hasTtl(key))
            tip += u'\n' + KeyspaceText::tr("Expires in %1.").arg(durationText(m_db.deadlineOf(key) - m_shot.sim.now));
        Shape& shape = m_canvas.box(idOf(m_id, m_db, key), place, dead ? m_theme.victimSoft : alive);
        shape.label(name, Type::SmallCode, m_theme.text)
            .overflowing(Shape::Overflow::CutStart)
            .explain(tip)
            .onClick(m_shot.keyRef(key));
        if (key == m_subject)
            shape.outline(m_theme.accent, 2);
        else if (dead)
            shape.outline(m_theme.victim).dash();
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Shot& m_shot;
    const Database& m_db;
    Table m_table;
    const Dict<Payload>& m_dict;
    QString m_id;
    KeyId m_subject;
};

} // namespace

void layOutKeyspace(Canvas& canvas, const Shot& shot)
{
    const Database& db = shot.db();
    const QRectF area = canvas.area();
    if (db.keys.bucketCount(0) == 0) {
        offerCommands(canvas, area, KeyspaceText::tr("Database %1 is empty, and has no table yet").arg(shot.database()),
                      {{u"MSET a 1 b 2 c 3 d 4 e 5"_s,
                        KeyspaceText::tr("The fifth key outgrows four buckets, and a rehash starts.")},
                       {u"DEBUG POPULATE 100000"_s, KeyspaceText::tr("A table of real size.")}});
        return;
    }
    const auto rowsOf = [](const auto& dict) {
        return dict.bucketCount(0) == 0 ? 0.15 : (dict.isRehashing() ? 2.0 : 1.0);
    };
    const qreal split = area.height() * rowsOf(db.keys) / (rowsOf(db.keys) + rowsOf(db.expires));
    TablePicture(canvas, shot, Table::Keyspace, db.keys).draw({area.topLeft(), QSizeF(area.width(), split - 4)});
    TablePicture(canvas, shot, Table::Expires, db.expires).draw(area.adjusted(0, split, 0, 0));
}

} // namespace keyglass
