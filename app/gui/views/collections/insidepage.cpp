#include "app/gui/views/collections/collectionvalue.h"
#include "app/gui/views/collections/inside.h"
#include "app/gui/views/view.h"
#include "app/narration/collections/elementtext.h"
#include "app/narration/figures.h"
#include "engine/store/collections/listpack.h"
#include "engine/store/keylayout.h"
#include "engine/store/values.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// The key in one line at the top, its collection across the middle, and the bytes at the bottom.
class InsidePage {
    Q_DECLARE_TR_FUNCTIONS(InsidePage)

public:
    InsidePage(Canvas& canvas, const Subject& subject)
        : m_canvas(canvas), m_theme(canvas.theme), m_subject(subject), m_sim(subject.shot.sim),
          m_value(subject.key->value), m_inside(canvas, subject)
    {
    }

    void draw()
    {
        const QRectF area = m_canvas.area();
        const QRectF robj(valueColumn + 10, area.top() - 4, area.right() - valueColumn - 10, rowHeight);
        drawKey(robj);
        drawRobj(m_canvas, robj, m_subject.shot, m_value, true, collectionPointer(m_sim, m_value));

        const QRectF footer(valueColumn, area.bottom() - blockHeight + 4, area.right() - valueColumn + 8, blockHeight);
        const QRectF frame(QPointF(area.left() - 8, insideTitleTop - 5), QPointF(area.right() + 8, footer.top() - 1));
        m_canvas.box(u"inside.frame"_s, frame).outline(m_theme.line).round(10).from(valueId(m_value) + u".body"_s);
        drawTitle({area.left(), insideTitleTop, area.width(), Canvas::lineHeight});
        const Request request =
            drawBody({QPointF(area.left(), frame.top() + 28), QPointF(area.right(), frame.bottom() - 2)});
        drawBudget(m_canvas, m_subject);
        drawFooter(footer, request);
    }

private:
    static constexpr qreal rowHeight = 28;

    void drawKey(const QRectF& robj)
    {
        const Database& db = m_subject.db;
        const QColor link = m_subject.spot == Spot::Links ? m_theme.accent : m_theme.muted;
        const qreal middle = robj.center().y();
        m_canvas.button(u"inside.turn"_s, {Canvas::margin, robj.top() + 2, 92, 24}, tr("‹ Whole key"),
                        SetKnob{valueKnob(u"inside"), 0});
        const QRectF bucket(122, robj.top(), 66, rowHeight);
        m_canvas.fields(u"inside.key"_s, bucket,
                        {{u"bucket"_s,
                          QString::number(db.keys.bucketOf(m_subject.id).index),
                          tr("bucket"),
                          1,
                          m_theme.neutral,
                          {},
                          Type::SmallCode,
                          Shape::Overflow::CutStart}});
        std::vector<Field> fields{{u"name"_s, nameText(m_subject.name), tr("key"), 1, m_theme.name,
                                   nameText(m_subject.name), Type::Code, Shape::Overflow::CutEnd}};
        if (db.hasTtl(m_subject.id)) {
            const Milliseconds left = db.deadlineOf(m_subject.id) - m_sim.now;
            fields.push_back({u"ttl"_s,
                              left < 0 ? tr("dead") : durationText(left),
                              u"TTL"_s,
                              0.8,
                              left < 0 ? m_theme.victimSoft : m_theme.ttl,
                              {},
                              Type::Small,
                              Shape::Overflow::CutEnd});
        }
        const bool oneBlock = m_sim.profile().keys->embedsKey;
        const QRectF key(QPointF(bucket.right() + 24, robj.top()), robj.bottomLeft() - QPointF(oneBlock ? 2 : 24, 0));
        const std::vector<QRectF> rects = m_canvas.fields(u"inside.key"_s, key, fields);
        m_canvas.arrow(u"inside.key.link"_s, {bucket.right(), middle}, {}, {key.left() - 1, middle}, {}, link);
        if (oneBlock)
            m_canvas.box(u"inside.key.block"_s, key.united(robj).adjusted(-2, -2, 2, 2))
                .outline(m_theme.muted)
                .round(4);
        else
            m_canvas.arrow(u"entry.value.link"_s, {key.right(), middle}, {}, {robj.left() - 1, middle}, {}, link);
        if (m_subject.spot == Spot::Bucket || m_subject.spot == Spot::TtlEntry)
            m_canvas.box(u"inside.key.mark"_s, m_subject.spot == Spot::Bucket ? bucket : rects.back())
                .outline(m_theme.accent, 2);
    }

    void drawTitle(const QRectF& line)
    {
        m_canvas.title(u"inside.title"_s, line.topLeft(), 380,
                       u"%1 · %2 · %3"_s.arg(encodingText(m_value.encoding),
                                             elementsText(m_value.encoding, elementCount(m_sim, m_value)),
                                             sizeText(collectionOf(m_sim, m_value).allocatedBytes(m_sim.heap))));
        if (m_value.encoding != Encoding::Skiplist)
            return;
        const QRectF button(line.right() - 166, line.top(), 80, line.height());
        m_canvas.button(u"inside.towers"_s, button, u"skiplist"_s, SetKnob{valueKnob(u"dict"), 0}, !showsDict());
        m_canvas.button(u"inside.dict"_s, button.translated(86, 0), tableName(m_sim), SetKnob{valueKnob(u"dict"), 1},
                        showsDict());
    }

    // A sorted set has both, and shows one at a time.
    bool showsDict() const
    {
        if (const auto chosen = m_inside.knob(valueKnob(u"dict"), 2))
            return *chosen == 1;
        return m_subject.inFocus && isOneOf<step::ValueTableResized, step::ValueChainsMoved, step::ValueRehashFinished>(
                                        m_subject.shot.step());
    }

    Request drawBody(const QRectF& area)
    {
        if (usesListpack(m_value.encoding))
            return drawListpack(m_inside, area, collectionOf<Listpack>(m_sim, m_value));
        if (m_value.encoding == Encoding::Intset)
            return drawIntset(m_inside, area);
        if (m_value.encoding == Encoding::Quicklist)
            return drawQuicklist(m_inside, area);
        return m_value.encoding == Encoding::Skiplist && !showsDict() ? drawSkiplist(m_inside, area)
                                                                      : drawHashTable(m_inside, area);
    }

    void drawFooter(const QRectF& block, const Request& request)
    {
        const QRectF area = block.adjusted(10, 5, -8, -4);
        if (const auto* converted = m_subject.stepHere<step::Converted>()) {
            drawConversion(area, *converted);
        } else if (m_sim.config.usesLfu() && !m_inside.interest.current) {
            drawLfuBits(m_canvas, block, m_subject.shot, m_value);
        } else {
            drawRungs(m_canvas, area.adjusted(150, 0, 0, 0), m_subject.shot.sim.heap, request.bytes);
            m_canvas.title(u"ladder"_s, area.topLeft() + QPointF(0, 11), 146, tr("jemalloc size classes"));
            m_canvas.paragraph(u"ladder.block"_s, {area.left(), area.top() + 32, 140, 44}, request.block).type =
                Type::Small;
        }
    }

    void drawConversion(const QRectF& area, const step::Converted& converted)
    {
        const auto before = static_cast<qreal>(converted.bytesBefore);
        const auto after = static_cast<qreal>(converted.bytesAfter);
        m_canvas.title(u"inside.conversion"_s, area.topLeft() + QPointF(0, 11), area.width(),
                       tr("The value with its robj: %1 times the bytes").arg(after / before, 0, 'f', 2));
        const auto drawBar = [&](const QString& id, qreal top, const QString& label, qreal bytes, const QColor& fill) {
            const QRectF bar(area.left() + 120, top, (area.width() - 210) * bytes / std::max(before, after), 18);
            m_canvas.note(id + u".label"_s, {area.left(), top}, 118, label);
            m_canvas.box(id, bar, fill).from(u"inside.before"_s);
            m_canvas.title(id + u".bytes"_s, bar.topRight() + QPointF(6, 0), 84,
                           sizeText(static_cast<std::uint64_t>(bytes)));
        };
        drawBar(u"inside.before"_s, area.top() + 34, tr("before: %1").arg(encodingText(converted.from)), before,
                mix(m_theme.neutral, m_theme.muted, 0.4));
        drawBar(u"inside.after"_s, area.top() + 57, tr("after: %1").arg(encodingText(converted.to)), after,
                m_theme.accent);
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Subject& m_subject;
    const Simulation& m_sim;
    const Object& m_value;
    Inside m_inside;
};

} // namespace

bool showsInside(const Subject& subject)
{
    if (subject.key == nullptr || isString(subject.key->value))
        return false;
    const Shot& shot = subject.shot;
    if (const auto chosen = shot.view.knobs.find(valueKnob(u"inside")); chosen != shot.view.knobs.end())
        return *chosen != 0;
    if (!subject.inFocus)
        return true;
    // A command that stores a whole value ends on that value, whichever way it got there.
    if (isOneOf<step::Linked, step::ValueFreed, step::HandedToBackground>(shot.step()))
        return shot.position + 1 == shot.recording.moments.size();
    return subject.looseValue() == nullptr &&
           !isOneOf<step::DeadlineSet, step::DeadlineRemoved, step::TableResized>(shot.step());
}

void layOutInside(Canvas& canvas, const Subject& subject)
{
    InsidePage(canvas, subject).draw();
}

} // namespace keyglass
