#include "app/gui/views/collections/inside.h"
#include "app/gui/views/pager.h"
#include "app/narration/collections/elementtext.h"
#include "app/narration/figures.h"
#include "engine/store/collections/collectionlayout.h"
#include "engine/store/collections/quicklist.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::uint64_t shownNodes = 6;
constexpr qreal nodeHeight = 48;
constexpr qreal headerWidth = 92;
constexpr qreal linkWidth = 24;

// The chain of nodes, with one of them opened below it.
class QuicklistPicture {
    Q_DECLARE_TR_FUNCTIONS(QuicklistPicture)

public:
    explicit QuicklistPicture(Inside& inside)
        : m_inside(inside), m_canvas(inside.canvas), m_theme(inside.theme),
          m_list(collectionOf<Quicklist>(inside.sim, inside.value)), m_count(m_list.nodeCount())
    {
    }

    Request draw(QRectF area)
    {
        if (m_count == 0) {
            drawHeader(area.topLeft());
            return {headerBytes(), tr("for the quicklist's header")};
        }
        const std::uint64_t first =
            m_inside.knob(valueKnob(u"nodes"), m_count).value_or(wanted() / shownNodes * shownNodes);
        const std::uint64_t shown = std::min(shownNodes, m_count - first);
        if (shown < m_count) {
            drawPager(m_canvas, u"nodes"_s, area.topLeft(), area.width(), {valueKnob(u"nodes"), first, shown, m_count});
            area.setTop(area.top() + pagerHeight + 4);
        }
        const std::uint64_t chosen = m_inside.knob(valueKnob(u"node"), m_count).value_or(wanted());
        const std::uint64_t open = chosen - first < shown ? chosen : first;

        drawHeader(area.topLeft());
        const qreal pitch = (area.width() - headerWidth) / shownNodes;
        QRectF place(area.left() + headerWidth + linkWidth, area.top(), pitch - linkWidth, nodeHeight);
        for (std::uint64_t rank = first; rank < first + shown; ++rank, place.translate(pitch, 0)) {
            drawLinks(rank, place, rank == first);
            drawNode(rank, place, rank == open);
        }
        return drawListpack(m_inside, area.adjusted(0, nodeHeight + 14, 0, 0), *m_list.node(open).pack,
                            m_list.firstIndexOf(open));
    }

private:
    std::uint64_t headerBytes() const { return collectionLayout(m_inside.sim).quicklistBytes; }

    std::uint64_t wanted() const
    {
        return m_list.locate(std::min<std::uint64_t>(m_inside.interest.index, m_list.size() - 1)).rank;
    }

    QString idOf(std::uint64_t rank) const
    {
        return u"node"_s + QString::number(static_cast<std::uint32_t>(m_list.node(rank).block));
    }

    void drawLines(const QString& id, const QRectF& box, const QStringList& lines)
    {
        for (int line = 0; line < lines.size(); ++line)
            m_canvas.text(id + u".line"_s + QString::number(line),
                          {box.left(), box.top() + 2 + line * 14.5, box.width(), 15}, lines[line], Type::Small,
                          line == 0 ? m_theme.text : m_theme.muted, Qt::AlignCenter);
    }

    void drawHeader(QPointF corner)
    {
        const QRectF box(corner, QSizeF(headerWidth, nodeHeight));
        m_canvas.box(u"quicklist"_s, box, m_theme.header)
            .explain(tr("%1: the first node, the last node, and the totals of what lies between.")
                         .arg(bytesText(headerBytes())));
        drawLines(u"quicklist"_s, box,
                  {u"quicklist"_s, sizeText(headerBytes()), tr("nodes: %1").arg(numberText(m_count))});
    }

    // Dashed where nodes off the page lie between.
    void drawLinks(std::uint64_t rank, const QRectF& place, bool leftmost)
    {
        const QPointF door(place.left() - 1, place.center().y() - (leftmost ? 0 : 7));
        m_canvas.arrow(idOf(rank) + u".next"_s, door - QPointF(linkWidth - 2, 0), {}, door, {}, m_theme.muted).dashed =
            leftmost && rank > 0;
        if (!leftmost)
            m_canvas.arrow(idOf(rank) + u".previous"_s, door + QPointF(0, 14), {}, door + QPointF(2 - linkWidth, 14),
                           {}, m_theme.muted);
    }

    void drawNode(std::uint64_t rank, const QRectF& place, bool open)
    {
        const Listpack& pack = *m_list.node(rank).pack;
        const auto* changed = m_inside.subject.stepHere<step::NodeChanged>();
        Shape& shape = m_canvas.box(idOf(rank), place, m_theme.header)
                           .explain(m_canvas.inviting(
                               tr("%1 Click to open it."),
                               (pack.isPlain() ? tr("A 40-byte plain node, and the one item at index %1.")
                                               : tr("A 40-byte node, and its listpack of the items from index %1 on."))
                                   .arg(numberText(m_list.firstIndexOf(rank)))))
                           .leaving({0, 20})
                           .onClick(SetKnob{valueKnob(u"node"), static_cast<qint64>(rank)});
        drawLines(idOf(rank), place,
                  {tr("node %1").arg(numberText(rank)),
                   pack.isPlain() ? tr("plain") : elementsText(Encoding::Quicklist, pack.size()),
                   u"40 B + "_s + sizeText(pack.allocatedBytes(m_inside.sim.heap))});
        if (changed != nullptr && changed->change != step::NodeChanged::Change::Dropped && changed->node == rank)
            m_inside.mark(place);
        if (!open)
            return;
        shape.outline(m_theme.muted, 1.5);
        const QPointF foot(place.center().x(), place.bottom());
        m_canvas.arrow(u"node.open"_s, foot, {}, foot + QPointF(0, 13), {}, m_theme.muted);
    }

    Inside& m_inside;
    Canvas& m_canvas;
    const Theme& m_theme;
    const Quicklist& m_list;
    std::uint64_t m_count;
};

} // namespace

Request drawQuicklist(Inside& inside, const QRectF& area)
{
    return QuicklistPicture(inside).draw(area);
}

} // namespace keyglass
