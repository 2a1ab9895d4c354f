#include "app/gui/scene/typesetter.h"
#include "app/gui/views/heap/panels.h"
#include "app/narration/figures.h"
#include "engine/reclaim/defrag.h"
#include "engine/store/footprint.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct FootprintText {
    Q_DECLARE_TR_FUNCTIONS(FootprintText)
};

QString statusText(const Simulation& sim)
{
    const Footprint footprint = footprintOf(sim);
    const QString holes = sizeText(footprint.holes);
    const QString ignored = sizeText(sim.config.defragIgnoreBytes);
    const QString share = percentText(footprint.fragmentationPercent() / 100);
    const QString lower = numberText(sim.config.defragThresholdLower) + u'%';
    switch (defragStatus(sim)) {
    case DefragStatus::Off:
        return FootprintText::tr("Holes stay until new blocks of the same class fill them.");
    case DefragStatus::StockAllocator:
        return FootprintText::tr("Idle: only the server's own build of jemalloc can defragment.");
    case DefragStatus::ChildAlive:
        return FootprintText::tr("Paused while a child lives: moving a block would copy its pages.");
    case DefragStatus::TooFewBytes:
        return FootprintText::tr("Idle: holes take %1, under active-defrag-ignore-bytes (%2).").arg(holes, ignored);
    case DefragStatus::TooSmallAShare:
        return FootprintText::tr("Idle: holes are %1, under active-defrag-threshold-lower (%2).").arg(share, lower);
    case DefragStatus::TooFewBytesAndTooSmallAShare:
        return FootprintText::tr("Idle: holes are under both ignore-bytes (%1) and threshold-lower (%2).")
            .arg(ignored, lower);
    case DefragStatus::Starting:
        return FootprintText::tr("Both thresholds are passed. Defrag starts at the next test.");
    case DefragStatus::Running:
        return FootprintText::tr("Running. Blocks moved: %1; left in place: %2.")
            .arg(numberText(sim.stats.defrag.hits), numberText(sim.stats.defrag.misses));
    default:
        return FootprintText::tr("Still scanning, but no block is worth moving.");
    }
}

} // namespace

LayerColours::LayerColours(const Theme& theme)
    : used(mix(theme.payload, theme.ideal, 0.55)), holes(theme.neutral), dirty(mix(theme.victimSoft, theme.victim, 0.2))
{
}

void drawFootprint(Canvas& canvas, const QRectF& area, const Simulation& sim)
{
    const Theme& theme = canvas.theme;
    const LayerColours colours(theme);
    const Footprint footprint = footprintOf(sim);
    std::vector<Field> parts;
    std::vector<LegendItem> legend;
    const auto add = [&](const QString& id, std::uint64_t bytes, const QColor& fill, const QString& title,
                         const QString& tip) {
        legend.push_back(fill.isValid() ? LegendItem{title, fill}
                                        : LegendItem{.text = title, .stroke = theme.line, .hatched = true});
        if (bytes == 0)
            return;
        const qreal share = static_cast<qreal>(bytes) / static_cast<qreal>(footprint.rss());
        const bool fits = share * area.width() * 0.9 > textWidth(sizeText(bytes), Type::Small) + 8;
        parts.push_back({id,
                         fits ? sizeText(bytes) : QString(),
                         {},
                         std::max(share, 0.005),
                         fill,
                         title + u": "_s + sizeText(bytes) + u'\n' + tip,
                         Type::Small});
    };
    add(u"payload"_s, footprint.payload, theme.payload, FootprintText::tr("payload"),
        FootprintText::tr("The names and values that you stored."));
    add(u"headers"_s, footprint.headers + footprint.startup, theme.header, FootprintText::tr("headers"),
        FootprintText::tr("Robjs, entries, buckets, spare room and any start-up memory."));
    add(u"rounding"_s, footprint.rounding, {}, FootprintText::tr("rounding"),
        FootprintText::tr("Up to the size class. It is inside used_memory, so no ratio shows it."));
    add(u"holes"_s, footprint.holes, colours.holes, FootprintText::tr("holes in slabs"),
        FootprintText::tr(
            "Free regions of slabs that are still in use. This is fragmentation, and what defrag goes after."));
    add(u"dirty"_s, footprint.dirty, colours.dirty, FootprintText::tr("dirty pages"),
        FootprintText::tr("Released, but not yet given back. They decay within ten seconds."));
    add(u"process"_s, footprint.metadata + footprint.program + footprint.uncounted,
        mix(theme.neutral, theme.muted, 0.35), FootprintText::tr("metadata, code"),
        FootprintText::tr("jemalloc's records and, with sim-startup-memory, the program itself. An estimate."));

    canvas.title(u"footprint"_s, area.topLeft(), 280,
                 FootprintText::tr("Where the RSS of ≈ %1 goes").arg(sizeText(footprint.rss())));
    canvas.legend(u"footprint.legend"_s, area.topLeft() + QPointF(300, 0), legend);
    canvas.fields(u"footprint"_s, area.adjusted(0, 22, 0, 0), parts);
}

void drawDefragStatus(Canvas& canvas, const QRectF& row, const Simulation& sim)
{
    const Theme& theme = canvas.theme;
    const bool on = sim.config.activeDefrag;
    const DefragStatus status = defragStatus(sim);
    const bool waitsForBytes =
        status == DefragStatus::TooFewBytes || status == DefragStatus::TooFewBytesAndTooSmallAShare;
    const QRectF toggle(row.topLeft(), QSizeF(150, row.height()));
    const QRectF purge(row.right() - 120, row.top(), 120, row.height());
    const QRectF lower = purge.translated(-136, 0).adjusted(0, 0, 10, 0);
    canvas.button(u"defrag"_s, toggle,
                  on ? FootprintText::tr("Active defrag: on") : FootprintText::tr("Active defrag: off"),
                  TypeCommand{u"CONFIG SET activedefrag "_s + (on ? u"no"_s : u"yes"_s)}, on);
    const bool working = status == DefragStatus::Running || status == DefragStatus::Starting;
    const QColor active = working ? theme.accent : theme.victim;
    canvas.text(u"defrag.status"_s, {QPointF(toggle.right() + 12, row.top()), QPointF(lower.left() - 6, row.bottom())},
                statusText(sim), Type::Body, on ? active : theme.muted);
    if (waitsForBytes)
        canvas.button(u"defrag.lower"_s, lower, u"ignore-bytes 1kb"_s,
                      TypeCommand{u"CONFIG SET active-defrag-ignore-bytes 1kb"_s});
    canvas.button(u"purge"_s, purge, u"MEMORY PURGE"_s, TypeCommand{u"MEMORY PURGE"_s});
}

} // namespace keyglass
