#include "app/gui/views/collections/inside.h"
#include "app/gui/views/pager.h"
#include "app/narration/figures.h"
#include "engine/store/collections/elementshapes.h"
#include "engine/store/collections/scores.h"
#include "engine/store/collections/skiplist.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::uint64_t shownTowers = 8;
constexpr qreal countsWidth = 84;
constexpr qreal levelWidth = 34;
constexpr qreal baseLine = 17;
constexpr qreal baseHeight = 3 * baseLine;

// A page of towers in rank order, with a link at each level to the next tower that is tall enough.
class SkiplistPicture {
    Q_DECLARE_TR_FUNCTIONS(SkiplistPicture)

public:
    SkiplistPicture(Inside& inside, const QRectF& area)
        : m_inside(inside), m_canvas(inside.canvas), m_theme(inside.theme),
          m_list(collectionOf<Skiplist>(inside.sim, inside.value)), m_area(area), m_first(firstShown()),
          m_shown(std::min<std::uint64_t>(shownTowers, m_list.size() - m_first)), m_floor(area.bottom() - baseHeight),
          m_pitch((area.width() - countsWidth - levelWidth - 40) / shownTowers)
    {
    }

    Request draw()
    {
        if (m_shown < m_list.size()) {
            drawPager(m_canvas, u"towers"_s, m_area.topLeft(), m_area.width(),
                      {valueKnob(u"towers"), m_first, m_shown, m_list.size()});
            m_area.setTop(m_area.top() + pagerHeight + 4);
        }
        m_levelPitch = std::min((m_floor - m_area.top()) / m_list.height(), 34.0);
        drawHead();
        for (std::uint64_t column = 0; column < m_shown; ++column)
            drawTower(column);
        m_inside.drawLegend({{tr("link and its span"), m_theme.header},
                             {layout().embedsMember ? tr("member, in its node") : tr("member"), m_theme.name},
                             {tr("score"), m_theme.payload}});
        if (m_shown == 0)
            return {layout().headBytes > 0 ? layout().headBytes : layout().listBytes, tr("for the head")};
        const HashTable::Entry& entry = entryAt(std::min(m_inside.interest.index - m_first, m_shown - 1));
        return {nodeRequest(layout(), entry.level, entry.member.name.size()),
                (layout().embedsMember ? tr("for a node of height %1, with its member") : tr("for a node of height %1"))
                    .arg(int{entry.level})};
    }

private:
    const SkiplistLayout& layout() const { return m_list.layout().skiplist; }

    std::uint64_t firstShown() const
    {
        if (m_list.size() <= shownTowers)
            return 0;
        constexpr std::uint64_t stride = shownTowers / 2;
        const std::uint64_t index = m_inside.interest.index;
        const std::uint64_t around = index < shownTowers ? 0 : (index - stride / 2) / stride * stride;
        return std::min(m_inside.knob(valueKnob(u"towers"), m_list.size()).value_or(around),
                        m_list.size() - shownTowers);
    }

    const HashTable::Entry& entryAt(std::uint64_t column) const { return m_list.dict()[m_list.idAt(m_first + column)]; }

    qreal centreOf(std::uint64_t column) const
    {
        return m_area.left() + countsWidth + levelWidth + 14 + (static_cast<qreal>(column) + 0.5) * m_pitch;
    }

    QRectF levelCell(qreal centre, int level) const
    {
        return {centre - levelWidth / 2, m_floor - level * m_levelPitch, levelWidth, m_levelPitch - 1.5};
    }

    // Too low a cell has only its tip.
    QString ifRoom(const QString& text) const { return m_levelPitch >= 10 ? text : QString(); }

    // Returns the column that it leads to: the first from the given one that is tall enough, if that is on the page.
    std::optional<std::uint64_t> drawLink(const QString& id, const QRectF& cell, int level, std::uint64_t column)
    {
        const bool skipsRanks = column == 0 && m_first > 0;
        while (column < m_shown && entryAt(column).level < level)
            ++column;
        const QPointF start(cell.right(), cell.center().y());
        const bool onPage = column < m_shown;
        const bool lastPage = m_first + m_shown == m_list.size();
        const qreal end = onPage ? centreOf(column) - levelWidth / 2 - 1 : centreOf(m_shown) - m_pitch / 2 + 6;
        Shape& link = m_canvas.arrow(id + u".link"_s, start, {}, {end, start.y()}, {}, m_theme.muted);
        link.strokeWidth = 1.1;
        link.dashed = skipsRanks || (!onPage && !lastPage);
        if (!onPage)
            m_canvas.text(u"skiplist.end"_s + QString::number(level), {end + 3, cell.top(), 16, cell.height()},
                          ifRoom(lastPage ? u"∅"_s : u"…"_s), Type::SmallCode, m_theme.muted);
        return onPage ? std::optional(column) : std::nullopt;
    }

    void drawHead()
    {
        const qreal centre = m_area.left() + countsWidth + levelWidth / 2;
        std::uint64_t reaching = 0;
        for (int level = m_list.height(); level >= 1; --level) {
            const QString id = u"skiplist.head"_s + QString::number(level);
            const QRectF cell = levelCell(centre, level);
            reaching += m_list.nodesOfLevel(level);
            m_canvas.box(id, cell, m_theme.neutral)
                .label(ifRoom(u"L%1"_s.arg(level)), Type::SmallCode, m_theme.text)
                .explain(tr("The head has all 32 levels, in 640 bytes. A search starts at the highest in use."));
            m_canvas.text(id + u".count"_s, {m_area.left(), cell.top(), countsWidth - 8, cell.height()},
                          ifRoom(numberText(reaching)), Type::SmallCode, m_theme.muted, flushRight);
            drawLink(id, cell, level, 0);
        }
        m_canvas.text(u"skiplist.head"_s, {centre - 24, m_floor, 48, baseLine}, tr("head"), Type::Small, m_theme.muted,
                      Qt::AlignCenter);
        m_canvas
            .text(u"skiplist.counts"_s, {m_area.left(), m_floor, countsWidth - 8, 2 * baseLine + 4},
                  tr("towers this tall"), Type::Small, m_theme.muted, Qt::AlignRight | Qt::AlignTop)
            .overflowing(Shape::Overflow::Wrap);
    }

    void drawTower(std::uint64_t column)
    {
        const HashTable::Entry& entry = entryAt(column);
        const QString id = m_inside.idFor(entry.member.name);
        for (int level = 1; level <= entry.level; ++level) {
            const QString levelId = id + u".level"_s + QString::number(level);
            const QRectF cell = levelCell(centreOf(column), level);
            const std::optional<std::uint64_t> target = drawLink(levelId, cell, level, column + 1);
            m_inside
                .drawText(levelId, cell, ifRoom(target ? QString::number(*target - column) : QString()), m_theme.header)
                .from(id)
                .explain(
                    tr("16 bytes: the link at level %1, and its span, which is how many ranks it skips.").arg(level));
        }
        const QString name = nameText(entry.member.name);
        const QString score = QString::fromStdString(formatScore(entry.member.score));
        const QString tip =
            (layout().embedsMember ? tr("%1, with score %2: one node of %3 holds both, the tower, and a link back.")
                                   : tr("%1, with score %2: a node of %3, which also points back to the one before."))
                .arg(name, score, sizeText(m_inside.sim.heap.sizeOf(entry.valueBlock)));
        const QRectF base(centreOf(column) - m_pitch / 2 + 2, m_floor, m_pitch - 4, baseLine);
        m_inside.drawText(id, base, name, m_theme.name).explain(tip);
        m_inside.drawText(id + u".value"_s, base.translated(0, baseLine), score, m_theme.payload).explain(tip);
        if (layout().embedsMember)
            m_canvas.box(id + u".block"_s, base.adjusted(0, 0, 0, baseLine)).outline(m_theme.muted).from(id);
        m_canvas.text(id + u".rank"_s, base.translated(0, 2 * baseLine),
                      tr("rank %1").arg(numberText(m_first + column)), Type::Small, m_theme.muted, Qt::AlignCenter);
        const Interest& interest = m_inside.interest;
        if (!interest.current || !interest.present || interest.index != m_first + column)
            return;
        const bool rolled = m_inside.subject.stepHere<step::LevelRolled>() != nullptr;
        m_inside.mark(rolled ? levelCell(centreOf(column), 1).united(levelCell(centreOf(column), entry.level))
                             : base.adjusted(0, 0, 0, baseLine));
    }

    Inside& m_inside;
    Canvas& m_canvas;
    const Theme& m_theme;
    const Skiplist& m_list;
    QRectF m_area;
    std::uint64_t m_first;
    std::uint64_t m_shown;
    qreal m_floor;
    qreal m_pitch;
    qreal m_levelPitch = 0;
};

} // namespace

Request drawSkiplist(Inside& inside, const QRectF& area)
{
    return SkiplistPicture(inside, area).draw();
}

} // namespace keyglass
