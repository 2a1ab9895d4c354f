#include "app/gui/views/heap/panels.h"
#include "app/gui/views/pager.h"
#include "app/narration/figures.h"
#include "engine/heap/slablist.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr std::size_t slabsPerPage = 12;

// The slabs of one class, each as a grid of its regions.
class SlabsPanel {
    Q_DECLARE_TR_FUNCTIONS(SlabsPanel)

public:
    SlabsPanel(Canvas& canvas, const Shot& shot, int sizeClass)
        : m_canvas(canvas), m_theme(canvas.theme), m_shot(shot), m_heap(shot.sim.heap),
          m_totals(m_heap.totalsOf(sizeClass)), m_moved(shot.as<step::BlockMoved>())
    {
    }

    void draw(QRectF area)
    {
        const int sizeClass = m_totals.sizeClass;
        const QString size = sizeText(sizeclass::bytes(sizeClass));
        m_canvas.title(u"slabs"_s, area.topLeft(), area.width(),
                       sizeClass < sizeclass::smallCount
                           ? m_canvas.inviting(tr("%1. Click one to look inside"),
                                               tr("%1 blocks: a slab is %2 cut into regions (%3)")
                                                   .arg(size, sizeText(sizeclass::slabBytes(sizeClass)),
                                                        numberText(sizeclass::regionsPerSlab(sizeClass))))
                           : tr("%1 blocks are large: each has pages of its own, and leaves no holes").arg(size));
        area.setTop(area.top() + 24);

        const QString knob = u"heap.first"_s + QString::number(sizeClass);
        const std::size_t wanted = m_moved != nullptr ? positionInClass(m_heap, slabOf(m_moved->to))
                                                      : static_cast<std::size_t>(m_shot.view.knobs.value(knob));
        const std::size_t first = std::min(wanted, m_totals.slabs - 1) / slabsPerPage * slabsPerPage;
        std::vector<SlabId> slabs = slabsOf(m_heap, sizeClass, first, slabsPerPage);
        if (m_totals.slabs > slabsPerPage) {
            drawPager(m_canvas, u"slabs.pager"_s, area.topLeft(), area.width(),
                      {knob, first, slabsPerPage, m_totals.slabs});
            area.setTop(area.top() + pagerHeight + 6);
        }
        bringInSource(slabs);

        const int columns = slabs.size() <= 2 ? 2 : 4;
        const int rows = slabs.size() <= 8 ? 2 : 3;
        const Grid places{area.topLeft(), {(area.width() + 10) / columns, area.height() / rows}, 10, columns};
        for (int index = 0; index < std::ssize(slabs); ++index)
            drawSlab(slabs[static_cast<std::size_t>(index)], places.cell(index).adjusted(0, 0, 0, -10));
        drawMove();
    }

private:
    bool isSource(SlabId slab) const { return m_moved != nullptr && slab == slabOf(m_moved->from); }

    // The slab that a block leaves is shown wherever it lies, and even if that was its end.
    void bringInSource(std::vector<SlabId>& slabs) const
    {
        if (m_moved == nullptr || std::ranges::count(slabs, slabOf(m_moved->from)) > 0)
            return;
        if (slabs.size() == slabsPerPage)
            slabs.erase(slabs.back() == slabOf(m_moved->to) ? slabs.begin() : slabs.end() - 1);
        slabs.push_back(slabOf(m_moved->from));
    }

    void drawSlab(SlabId id, const QRectF& place)
    {
        const LayerColours colours(m_theme);
        const Slab& slab = m_heap.slabs()[id];
        const QString shapeId = u"slab"_s + QString::number(id);
        const int regions = sizeclass::regionsPerSlab(m_totals.sizeClass);
        const QRectF inner = place.adjusted(4, 4, -3, -3);
        const int columns = std::min(regions, static_cast<int>(std::bit_ceil(static_cast<unsigned>(
                                                  std::sqrt(regions * inner.width() / inner.height() * 0.6)))));
        const int rows = regions / columns;
        const Grid grid{inner.topLeft(), {inner.width() / columns, inner.height() / rows}, 1, columns};
        QList<QRgb> tiles;
        for (std::uint32_t region = 0; region < static_cast<std::uint32_t>(regions); ++region)
            tiles.push_back((slab.isUsed(region) ? colours.used : colours.holes).rgb());

        QString label = u"%1/%2"_s.arg(slab.used).arg(regions);
        QColor mark = m_theme.line;
        if (isSource(id)) {
            label += u"  "_s + (slab.used == 0 ? tr("released") : tr("being emptied"));
            mark = m_theme.victim;
            m_source = grid.cell(static_cast<int>(regionOf(m_moved->from)));
        } else if (id == m_totals.current) {
            label += u"  "_s + tr("being filled");
            mark = m_theme.accent;
        }
        if (m_moved != nullptr && id == slabOf(m_moved->to))
            m_target = grid.cell(static_cast<int>(regionOf(m_moved->to)));

        const bool marked = mark != m_theme.line;
        Shape& frame = m_canvas.box(shapeId, place).outline(mark, marked ? 2 : 1).round(6);
        frame.dashed = slab.used == 0;
        if (slab.used > 0)
            frame.onClick(SetKnob{slabKnob(m_totals.sizeClass), id})
                .explain(tr("At %1. Green regions hold blocks; grey ones are holes.")
                             .arg(u"0x"_s + QString::number(Heap::addressOfPage(slab.pages.first), 16)));
        m_canvas.mosaic(shapeId + u".regions"_s, inner, tiles, columns);
        m_canvas.note(shapeId + u".label"_s, place.bottomLeft() + QPointF(2, 0), place.width(), label).ink =
            marked ? mark : m_theme.muted;
    }

    void drawMove()
    {
        if (m_moved == nullptr)
            return;
        const QString id = QString::number(static_cast<std::uint32_t>(m_moved->to));
        const auto enlarged = [](const QRectF& region) { return region.adjusted(-2, -2, 2, 2); };
        m_canvas.box(u"left"_s + id, enlarged(m_source)).outline(m_theme.victim, 1.5).dash();
        m_canvas.arrow(u"move"_s + id, m_source.center(), {0, -45}, {m_target.center().x(), m_target.top() - 3},
                       {12, -32}, m_theme.victim);
        m_canvas.box(u"moved"_s + id, enlarged(m_target), m_theme.victim).from(u"left"_s + id);
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Shot& m_shot;
    const Heap& m_heap;
    Heap::ClassTotals m_totals;
    const step::BlockMoved* m_moved;
    QRectF m_source;
    QRectF m_target;
};

} // namespace

QString slabKnob(int sizeClass)
{
    return u"heap.slab"_s + QString::number(sizeClass);
}

void drawSlabs(Canvas& canvas, const QRectF& area, const Shot& shot, int sizeClass)
{
    const Pool<Slab>& slabs = shot.sim.heap.slabs();
    const auto opened = static_cast<SlabId>(shot.view.knobs.value(slabKnob(sizeClass), -1));
    if (shot.as<step::BlockMoved>() == nullptr && opened < slabs.slotCount() && slabs[opened].used > 0 &&
        slabs[opened].sizeClass == sizeClass)
        drawOneSlab(canvas, area, shot, opened);
    else
        SlabsPanel(canvas, shot, sizeClass).draw(area);
}

} // namespace keyglass
