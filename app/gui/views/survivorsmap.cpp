#include "app/gui/views/evictionpanels.h"
#include "engine/reclaim/evictionpool.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct MapText {
    Q_DECLARE_TR_FUNCTIONS(MapText)
};

constexpr std::size_t mostTiles = 2000;

// Outlines the tiles where the sampled keys and the victim fall. Returns false if the step has neither.
bool markSample(Canvas& canvas, const Grid& grid, std::size_t tiles, const Shot& shot, const Survivors& survivors)
{
    const Database& db = shot.db();
    const auto* victim = shot.as<step::VictimChosen>();
    QList<KeyId> marked;
    if (const step::EvictionSample* sample = currentSample(shot)) {
        for (const step::Candidate& key :
             std::span(sample->candidates).first(std::min<std::size_t>(sample->candidates.size(), 64))) {
            if (db.keys.contains(key.id) && db.keys[key.id].name == key.name && !marked.contains(key.id))
                marked.push_back(key.id);
        }
    }
    if (victim != nullptr && !marked.contains(victim->id))
        marked.push_back(victim->id);

    for (const KeyId id : marked) {
        // Somewhere among the keys that it ties with.
        const auto tied = std::ranges::equal_range(survivors.merits, evictionMerit(shot.sim, db, id));
        const std::size_t rank = static_cast<std::size_t>(tied.begin() - survivors.merits.begin()) +
                                 db.keys.hashOf(id) % std::max<std::size_t>(tied.size(), 1);
        const QRectF tile = grid.cell(static_cast<int>(std::min(rank * tiles / survivors.merits.size(), tiles - 1)));
        const bool chosen = victim != nullptr && victim->id == id;
        canvas.box(candidateId(id), tile.adjusted(-2, -2, 1, 1), chosen ? canvas.theme.victim : canvas.theme.card)
            .outline(canvas.theme.text, 2)
            .leaving({0, 30});
    }
    return !marked.isEmpty();
}

} // namespace

void drawSurvivors(Canvas& canvas, const QRectF& area, const Shot& shot, const Survivors& survivors)
{
    const Theme& theme = canvas.theme;
    const std::size_t total = survivors.evicted.size();
    const std::size_t shown = std::min(total, mostTiles);
    const auto count = static_cast<int>(shown);
    if (shown == 0)
        return;
    const Grid grid = Grid::fitting(area, count, 1, 30, 0);
    const QColor kept = mix(theme.card, theme.accent, 0.7);
    QList<QRgb> tiles;
    for (std::size_t tile = 0; tile < shown; ++tile)
        tiles.push_back((survivors.evicted[tile * total / shown] ? theme.victimSoft : kept).rgb());
    canvas.mosaic(u"survivors"_s, grid.bounds(count), tiles, grid.columns)
        .explain(MapText::tr(
            "Read like text: from the key that an exact policy would evict first, to the one it would keep longest."));

    std::vector<LegendItem> legend{{MapText::tr("evicted"), theme.victimSoft}, {MapText::tr("kept"), kept}};
    if (survivors.victims > 0) {
        const qreal share =
            static_cast<qreal>(survivors.victims) / static_cast<qreal>(survivors.victims + survivors.living);
        const qreal y = area.top() + grid.pitch.height() * share * count / grid.columns;
        canvas.line(u"cut.back"_s, {area.left() - 4, y}, {area.right() + 4, y}, theme.card).strokeWidth = 5;
        canvas.line(u"cut"_s, {area.left() - 4, y}, {area.right() + 4, y}, theme.ideal).dash().strokeWidth = 3;
        legend.push_back(
            {.text = MapText::tr("an exact policy evicts all above this line"), .stroke = theme.ideal, .dashed = true});
    }
    if (markSample(canvas, grid, shown, shot, survivors))
        legend.push_back({.text = MapText::tr("sampled"), .stroke = theme.text});
    canvas.legend(u"legend"_s, area.bottomLeft() + QPointF(0, 5), legend);
}

} // namespace keyglass
