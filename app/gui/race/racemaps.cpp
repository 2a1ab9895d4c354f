#include "app/gui/race/racemaps.h"

#include "app/gui/race/racechart.h"
#include "app/narration/figures.h"
#include "app/race/contestantlist.h"
#include "app/race/report.h"

#include <QCoreApplication>

#include <cmath>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct RaceMaps {
    Q_DECLARE_TR_FUNCTIONS(RaceMaps)
};

constexpr qreal smallestTile = 3;
constexpr qreal gap = 10;

// The tile at this position of so many, oldest first.
QRgb tileOf(const Theme& theme, const std::vector<bool>& survivors, std::size_t position, std::size_t count)
{
    return (survivors[position * survivors.size() / count] ? theme.accent : theme.victimSoft).rgb();
}

QString tipOf(const RaceStanding& standing, const QString& howToRead)
{
    QStringList sentences{mapText(standing), howToRead};
    if (standing.contestant.kind == Contestant::Kind::Belady)
        sentences += RaceMaps::tr("At the end no key has a future, so belady keeps the newest.");
    return joinSentences(sentences);
}

void drawMap(Canvas& canvas, const QString& id, const QRectF& rect, const RaceStanding& standing)
{
    const std::vector<bool>& survivors = standing.survivors;
    if (survivors.empty()) {
        canvas.box(id, rect, canvas.theme.window);
        return;
    }
    const auto room = static_cast<std::size_t>(rect.width() * rect.height() / (smallestTile * smallestTile));
    const auto count = static_cast<qreal>(std::min(survivors.size(), room));
    const int columns = std::max(1, qRound(std::sqrt(count * rect.width() / rect.height())));
    const std::size_t tileCount = count < static_cast<qreal>(room) ? survivors.size() : room / columns * columns;
    QList<QRgb> tiles;
    for (std::size_t tile = 0; tile < tileCount; ++tile)
        tiles += tileOf(canvas.theme, survivors, tile, tileCount);
    canvas.mosaic(id, rect, tiles, columns)
        .explain(tipOf(standing, RaceMaps::tr("Every map shows the same keys. Read it like text: from the key used "
                                              "longest ago to the one used last.")));
}

} // namespace

void drawMaps(Canvas& canvas, const QRectF& area, const RaceResult& result)
{
    const QString title =
        result.finished
            ? RaceMaps::tr("Survivors among the last %1 used, oldest first").arg(keysText(result.mappedKeys))
            : RaceMaps::tr("Survivors");
    canvas.title(u"maps"_s, area.topLeft(), area.width() - 170, title);
    canvas.legend(u"maps.legend"_s, area.topRight() - QPointF(130, 0),
                  {{RaceMaps::tr("gone"), canvas.theme.victimSoft}, {RaceMaps::tr("kept"), canvas.theme.accent}});
    const std::vector<RaceStanding>& standings = result.main().standings;
    const qreal pitch = (area.width() + gap) / static_cast<qreal>(std::max<std::size_t>(standings.size(), 2));
    for (std::size_t index = 0; index < standings.size(); ++index) {
        const QString id = u"map.%1"_s.arg(index);
        const RaceStanding& standing = standings[index];
        const QRectF rect(area.left() + static_cast<qreal>(index) * pitch, area.top() + 42, pitch - gap,
                          area.height() - 42);
        drawBadge(canvas, id + u".badge"_s, rect.topLeft() + QPointF(7.5, -11), index);
        canvas.note(id + u".name"_s, rect.topLeft() + QPointF(20, -20), rect.width() - 20, nameOf(standing.contestant))
            .overflowing(Shape::Overflow::CutStart)
            .explain(nameOf(standing.contestant));
        drawMap(canvas, id, rect, standing);
        if (!result.finished)
            canvas.text(id + u".pending"_s, rect, RaceMaps::tr("drawn at the finish"), Type::Small, canvas.theme.muted,
                        Qt::AlignCenter);
    }
}

void drawMapStrip(Canvas& canvas, const QString& id, const QRectF& rect, const RaceStanding& standing)
{
    if (standing.survivors.empty()) {
        canvas.box(id, rect, canvas.theme.window);
        return;
    }
    const auto rows = static_cast<std::size_t>(rect.height() / smallestTile);
    const auto columns = static_cast<std::size_t>(rect.width() / smallestTile);
    QList<QRgb> tiles;
    for (std::size_t tile = 0; tile < rows * columns; ++tile)
        tiles += tileOf(canvas.theme, standing.survivors, tile % columns * rows + tile / columns, rows * columns);
    canvas.mosaic(id, rect, tiles, static_cast<int>(columns))
        .explain(tipOf(standing, RaceMaps::tr("Every strip shows the same keys, from the one used longest ago at the "
                                              "left to the one used last at the right.")));
}

QString mapText(const RaceStanding& standing)
{
    const std::vector<bool>& map = standing.survivors;
    const auto shareIn = [](auto first, auto end) {
        return percentText(static_cast<double>(std::count(first, end, true)) / std::max<double>(end - first, 1));
    };
    const auto middle = map.begin() + std::ssize(map) / 2;
    return RaceMaps::tr("%1 keeps %2 of the older half of the keys last used, and %3 of the newer half.")
        .arg(nameOf(standing.contestant), shareIn(map.begin(), middle), shareIn(middle, map.end()));
}

} // namespace keyglass
