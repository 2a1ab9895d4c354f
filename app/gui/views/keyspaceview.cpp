#include "app/gui/views/chains.h"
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

constexpr qreal titleHeight = 24;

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
        drawChains(m_canvas, area.adjusted(0, titleHeight, 0, 0), m_dict,
                   {.id = m_id, .centre = centre(), .drawEntry = [this](EntryId entry, const QRectF& place) {
                        drawEntry(m_db.keyAt(m_table, entry), drawLink(entry, place));
                    }});
    }

private:
    QString summary() const
    {
        if (m_dict.bucketCount(0) == 0)
            return KeyspaceText::tr("no table: no key here has had a TTL");
        if (m_dict.isRehashing())
            return KeyspaceText::tr("rehashing: %1 of %2 still to move")
                .arg(numberText(m_dict.entryCount(0)), keysText(m_dict.size()));
        const QString keys = keysText(m_dict.size());
        const QString load = percentText(static_cast<double>(m_dict.size()) / static_cast<double>(m_dict.capacity()));
        const QString links = numberText(m_dict.linkCount());
        switch (m_dict.type().linking) {
        case Linking::Buckets:
            return KeyspaceText::tr("%1 for %2 slots, a load of %3; child buckets: %4")
                .arg(keys, numberText(m_dict.capacity()), load, links);
        case Linking::Entryless:
            return KeyspaceText::tr("%1 in %2 buckets, %3 full; 16-byte entries (blue): %4")
                .arg(keys, numberText(m_dict.capacity()), load, links);
        default:
            return KeyspaceText::tr("%1 in %2 buckets, %3 full").arg(keys, numberText(m_dict.capacity()), load);
        }
    }

    // Where only some keys have an entry, it is drawn. Returns the room left for the key.
    QRectF drawLink(EntryId entry, const QRectF& place)
    {
        if (m_dict.type().linking != Linking::Entryless || m_dict[entry].entryBlock == noBlock)
            return place;
        const qreal width = place.width() > 100 ? 22 : 7;
        m_canvas
            .box(idOf(m_id, m_db, m_db.keyAt(m_table, entry)) + u".entry"_s,
                 {place.topLeft(), QSizeF(width, place.height())}, m_theme.header)
            .outline(mix(m_theme.header, m_theme.accent, 0.5))
            .label(width > 20 ? numberText(m_dict.type().linkBytes) : QString(), Type::Small, m_theme.text)
            .explain(KeyspaceText::tr("A 16-byte dictEntry, as this key came to a bucket that was taken."));
        return place.adjusted(width + 1, 0, 0, 0);
    }

    // Where the user put the window, else where the rehash is working, else at the key in hand.
    std::uint64_t centre() const
    {
        if (const auto chosen = m_shot.view.knobs.find(m_id); chosen != m_shot.view.knobs.end())
            return static_cast<std::uint64_t>(*chosen);
        if (m_dict.isRehashing() && (m_subject == noEntry || m_shot.as<step::ChainsMoved>() != nullptr))
            return std::max(m_dict.rehashIndex(), 1U) - 1;
        return m_subject != noEntry ? m_db.keys.hashOf(m_subject) : 0;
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
                      {db.keys.type().linking == Linking::Buckets
                           ? Suggestion{u"MSET a 1 b 2 c 3 d 4 e 5 f 6 g 7 h 8"_s,
                                        KeyspaceText::tr("The eighth key outgrows a bucket's seven slots.")}
                           : Suggestion{u"MSET a 1 b 2 c 3 d 4 e 5"_s,
                                        KeyspaceText::tr("The fifth key outgrows four buckets, and a rehash starts.")},
                       {u"DEBUG POPULATE 100000"_s, KeyspaceText::tr("A table of real size.")}});
        return;
    }
    const auto rowsOf = [](const auto& dict) {
        const qreal arrays = dict.isRehashing() ? 2 : 1;
        return dict.bucketCount(0) == 0 ? 0.15 : arrays;
    };
    const qreal split = area.height() * rowsOf(db.keys) / (rowsOf(db.keys) + rowsOf(db.expires));
    TablePicture(canvas, shot, Table::Keyspace, db.keys).draw({area.topLeft(), QSizeF(area.width(), split - 4)});
    TablePicture(canvas, shot, Table::Expires, db.expires).draw(area.adjusted(0, split, 0, 0));
}

} // namespace keyglass
