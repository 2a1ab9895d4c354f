#include "app/gui/views/heap/heapviews.h"
#include "app/gui/views/heap/panels.h"
#include "app/gui/views/pager.h"
#include "app/gui/views/view.h"
#include "app/gui/views/welcome.h"
#include "app/narration/figures.h"
#include "engine/heap/slablist.h"
#include "engine/store/footprint.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct HeapText {
    Q_DECLARE_TR_FUNCTIONS(HeapText)
};

constexpr qreal listWidth = 216;
constexpr qreal rowPitch = 34;

// The class that the step is about, else the one that the user chose, else the one that takes the most pages.
int shownClass(const Shot& shot, const std::vector<Heap::ClassTotals>& classes)
{
    const auto* moved = shot.as<step::BlockMoved>();
    const auto wanted =
        moved != nullptr ? moved->sizeClass : static_cast<int>(shot.view.knobs.value(u"heap.class"_s, -1));
    if (std::ranges::count(classes, wanted, &Heap::ClassTotals::sizeClass) > 0)
        return wanted;
    return std::ranges::max(classes, {},
                            [](const Heap::ClassTotals& totals) {
                                return std::pair(totals.sizeClass < sizeclass::smallCount,
                                                 totals.regions * sizeclass::bytes(totals.sizeClass));
                            })
        .sizeClass;
}

void drawClass(Canvas& canvas, const QRectF& row, const Heap::ClassTotals& totals, bool chosen)
{
    const Theme& theme = canvas.theme;
    const QString id = u"class"_s + QString::number(totals.sizeClass);
    const std::uint64_t size = sizeclass::bytes(totals.sizeClass);
    canvas.box(id, row, chosen ? theme.accentSoft : theme.card)
        .outline(chosen ? theme.accent : theme.card)
        .round(6)
        .onClick(SetKnob{u"heap.class"_s, totals.sizeClass})
        .explain(HeapText::tr("Blocks: %1, taking %2. Holes: %3.")
                     .arg(numberText(totals.usedRegions), sizeText(totals.usedRegions * size),
                          sizeText((totals.regions - totals.usedRegions) * size)));
    const QRectF line(row.left() + 8, row.top() + 2, row.width() - 16, Canvas::lineHeight);
    canvas.text(id + u".size"_s, line, sizeText(size), Type::Code, theme.text);
    canvas.text(id + u".slabs"_s, line,
                (totals.sizeClass < sizeclass::smallCount ? HeapText::tr("slabs: %1") : HeapText::tr("large: %1"))
                    .arg(numberText(totals.slabs)),
                Type::Small, theme.muted, flushRight);
    canvas.bar(id + u".fill"_s, {line.left(), line.bottom() + 1, line.width(), 7},
               static_cast<qreal>(totals.usedRegions) / static_cast<qreal>(totals.regions), LayerColours(theme).used);
}

void drawClassList(Canvas& canvas, QRectF area, const Shot& shot, const std::vector<Heap::ClassTotals>& classes,
                   int chosen)
{
    canvas.title(u"classes"_s, area.topLeft(), area.width(), HeapText::tr("Size classes, and how full"));
    area.setTop(area.top() + 22);
    auto rows = static_cast<std::size_t>(area.height() / rowPitch);
    std::size_t first = 0;
    if (classes.size() > rows) {
        rows = static_cast<std::size_t>((area.height() - pagerHeight - 4) / rowPitch);
        const QString knob = u"heap.classes"_s;
        const auto own = std::ranges::find(classes, chosen, &Heap::ClassTotals::sizeClass) - classes.begin();
        first = std::min(static_cast<std::size_t>(shot.view.knobs.value(knob, own)), classes.size() - 1) / rows * rows;
        drawPager(canvas, u"classes.pager"_s, area.topLeft(), area.width(), {knob, first, rows, classes.size()});
        area.setTop(area.top() + pagerHeight + 4);
    }
    QRectF row(area.topLeft(), QSizeF(area.width(), rowPitch - 1));
    for (std::size_t index = first; index < std::min(first + rows, classes.size()); ++index, row.translate(0, rowPitch))
        drawClass(canvas, row, classes[index], classes[index].sizeClass == chosen);
}

} // namespace

void layOutHeap(Canvas& canvas, const Shot& shot)
{
    const QRectF area = canvas.area();
    const std::vector<Heap::ClassTotals> classes = classesInUse(shot.sim.heap);
    if (classes.empty()) {
        if (footprintOf(shot.sim).rss() > 0)
            drawFootprint(canvas, {area.topLeft(), QSizeF(area.width(), 46)}, shot.sim);
        offerCommands(
            canvas, area, HeapText::tr("There is no data"),
            {{u"DEBUG POPULATE 6000 key 200\nSIM DROP 75%"_s,
              HeapText::tr("Delete most keys. Why is the process still as big?")},
             {u"SIM FILL 5000 SIZE 10-2000\nSIM DROP 50%"_s, HeapText::tr("Values of many sizes use many classes.")}});
        return;
    }
    const int chosen = shownClass(shot, classes);
    const QRectF middle = area.adjusted(0, 58, 0, -32);
    drawFootprint(canvas, {area.topLeft(), QSizeF(area.width(), 46)}, shot.sim);
    drawClassList(canvas, {middle.topLeft(), QSizeF(listWidth, middle.height())}, shot, classes, chosen);
    drawDefragStatus(canvas, {area.left(), area.bottom() - 26, area.width(), 26}, shot.sim);
    drawSlabs(canvas, middle.adjusted(listWidth + 24, 0, 0, 0), shot, chosen);
}

bool isAboutTheHeap(const Step& step)
{
    // Pages that come back as a side effect are not worth leaving another view for.
    if (const auto* returned = step.as<step::PagesReturned>())
        return returned->cause == step::PagesReturned::Cause::Purge;
    return isOneOf<step::DefragStarted, step::BlockMoved, step::DefragSliceEnded, step::DefragPassEnded>(step);
}

Headline heapHeadline(const Simulation& sim)
{
    const Footprint footprint = footprintOf(sim);
    return {
        dataHeadline(sim).front(),
        {u"used_memory_rss"_s, u"≈ "_s + sizeText(footprint.rss()),
         HeapText::tr("What the process takes of the machine's RAM. An estimate.")},
        {u"allocator_frag_ratio"_s, QString::number(1 + footprint.fragmentationPercent() / 100, 'f', 2),
         HeapText::tr("The pages of live slabs, over the blocks in them.")},
        {u"active_defrag_hits"_s, numberText(sim.stats.defrag.hits), HeapText::tr("Blocks that defrag has moved.")}};
}

Plot footprintPlot(std::span<const Reading> readings, const Simulation& /*sim*/, const Theme& theme)
{
    const LayerColours colours(theme);
    Plot plot{.title = HeapText::tr("payload to RSS"), .colour = theme.muted};
    plotStack(plot, readings, &Reading::rss,
              {{&Reading::rss, colours.dirty},
               {&Reading::settledRss, mix(colours.holes, theme.muted, 0.15)},
               {&Reading::usedMemory, theme.header},
               {&Reading::payload, theme.payload}});
    return plot;
}

} // namespace keyglass
