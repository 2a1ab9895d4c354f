#include "app/gui/race/racepicture.h"

#include "app/gui/race/racechart.h"
#include "app/gui/scene/typesetter.h"
#include "app/narration/figures.h"
#include "app/race/contestantlist.h"
#include "app/race/report.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QLocale>

#include <cmath>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct RacePicture {
    Q_DECLARE_TR_FUNCTIONS(RacePicture)
};

constexpr qreal headingHeight = 48;
constexpr qreal leastChartHeight = 150;
constexpr qreal leastMapsHeight = 96;
constexpr qreal rowHeight = 22;
constexpr qreal gap = 10;
constexpr qreal verdictInset = 12;

RaceChart timeChart(const RaceResult& result)
{
    RaceChart chart{.title = RacePicture::tr("Hit ratio over time")};
    const std::vector<std::uint64_t>& times = result.times.marks();
    // A running race fills the chart from the left.
    const qreal reach = result.done > 0 ? result.done : 1;
    const auto xAt = [&](std::uint64_t requests) {
        return reach * static_cast<qreal>(requests) / static_cast<qreal>(result.requests());
    };
    for (const RaceStanding& standing : result.main().standings) {
        RaceChart::Line& line = chart.lines.emplace_back(RaceChart::Line{.dashed = !standing.contestant.isRedis()});
        const std::uint64_t stride = standing.hitsOverTime.stride();
        std::uint64_t requests = 0;
        std::uint64_t earlierHits = 0;
        for (const std::uint64_t hits : standing.hitsOverTime.marks())
            line.points += {xAt(requests += stride),
                            static_cast<qreal>(hits - std::exchange(earlierHits, hits)) / static_cast<qreal>(stride)};
    }
    chart.ticks.push_back({0, u"0"_s});
    for (std::size_t quarter = 1; quarter <= 4; ++quarter) {
        const std::size_t marks = times.size() * quarter / 4;
        if (const qreal x = marks > 0 ? xAt(marks * result.times.stride()) : 0; x - chart.ticks.back().x > 0.2)
            chart.ticks.push_back({x, durationText(static_cast<Milliseconds>(times[marks - 1]))});
    }
    return chart;
}

RaceChart memoryChart(const RaceResult& result)
{
    RaceChart chart{.title = RacePicture::tr("Hit ratio against maxmemory")};
    const std::vector<const Heat*> heats = heatsBySize(result);
    const auto magnitude = [](const Heat* heat) { return std::log(static_cast<qreal>(heat->room.maxmemory)); };
    const qreal span = magnitude(heats.back()) - magnitude(heats.front());
    chart.lines.resize(result.main().standings.size());
    for (const Heat* heat : heats) {
        const qreal x = span > 0 ? (magnitude(heat) - magnitude(heats.front())) / span : 0.5;
        const auto bytes = static_cast<qint64>(heat->room.maxmemory);
        if (chart.ticks.empty() || x - chart.ticks.back().x > 0.14)
            chart.ticks.push_back({x, QLocale(QLocale::English).formattedDataSize(bytes, 1), heat == &result.main()});
        for (std::size_t index = 0; index < chart.lines.size(); ++index) {
            const RaceStanding& standing = heat->standings[index];
            RaceChart::Line& line = chart.lines[index];
            line.dashed = !standing.contestant.isRedis();
            if (standing.requests() == 0)
                continue;
            line.points += {x, standing.hitRatio()};
            line.tips += RacePicture::tr("%1: %2 with %3, room for %4")
                             .arg(nameOf(standing.contestant), ratioText(standing.hitRatio()),
                                  sizeText(heat->room.maxmemory), keysText(heat->room.keys));
        }
    }
    return chart;
}

void drawMap(Canvas& canvas, const QString& id, const QRectF& rect, const std::vector<bool>& survivors)
{
    constexpr qreal smallestTile = 3;
    const auto room = static_cast<std::size_t>(rect.width() * rect.height() / (smallestTile * smallestTile));
    const auto count = static_cast<qreal>(std::min(survivors.size(), room));
    const int columns = std::max(1, qRound(std::sqrt(count * rect.width() / rect.height())));
    const std::size_t tileCount = count < static_cast<qreal>(room) ? survivors.size() : room / columns * columns;
    QList<QRgb> tiles;
    for (std::size_t tile = 0; tile < tileCount; ++tile)
        tiles += (survivors[tile * survivors.size() / tileCount] ? canvas.theme.accent : canvas.theme.victimSoft).rgb();
    canvas.mosaic(id, rect, tiles, columns)
        .explain(RacePicture::tr(
            "Every map shows the same keys. Read it like text: from the key used longest ago to the one used last."));
}

void drawMaps(Canvas& canvas, const QRectF& area, const RaceResult& result)
{
    const QString title =
        result.finished
            ? RacePicture::tr("Survivors among the last %1 used, oldest first").arg(keysText(result.mappedKeys))
            : RacePicture::tr("Survivors");
    canvas.title(u"maps"_s, area.topLeft(), area.width() - 170, title);
    canvas.legend(u"maps.legend"_s, area.topRight() - QPointF(130, 0),
                  {{RacePicture::tr("gone"), canvas.theme.victimSoft}, {RacePicture::tr("kept"), canvas.theme.accent}});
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
        if (!standing.survivors.empty()) {
            drawMap(canvas, id, rect, standing.survivors);
            continue;
        }
        const bool belady = standing.contestant.kind == Contestant::Kind::Belady;
        const QString why = belady ? RacePicture::tr("No map: at the end, no key has a future.") : QString();
        canvas.box(id, rect, canvas.theme.window)
            .label(textWidth(why, Type::Small) < rect.width() - 4 ? why : u"–"_s, Type::Small, canvas.theme.muted)
            .explain(why);
    }
}

void drawTable(Canvas& canvas, const QRectF& area, const RaceResult& result, bool withButtons)
{
    // The right edge of each figure, as a share of the width.
    constexpr std::array edges{0.0, 0.52, 0.62, 0.72, 0.81, 0.895};
    const Theme& theme = canvas.theme;
    const std::vector<QStringList> rows = standingsTable(result);
    const qreal pitch = area.height() / static_cast<qreal>(rows.size());
    const qreal stretch = withButtons ? area.width() : area.width() / edges.back();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const QString id = u"row.%1."_s.arg(index);
        const QRectF row(area.left(), area.top() + static_cast<qreal>(index) * pitch, area.width(), pitch);
        const Type type = index == 0 ? Type::Small : Type::Body;
        const QColor ink = index == 0 ? theme.muted : theme.text;
        canvas.text(id + u"name"_s, {row.left() + 22, row.top(), stretch * 0.3 - 28, pitch}, rows[index][0], type, ink)
            .overflowing(Shape::Overflow::CutEnd);
        for (std::size_t column = 1; column < edges.size(); ++column)
            canvas.text(id + QString::number(column), {row.left() + edges[column] * stretch - 90, row.top(), 90, pitch},
                        rows[index][static_cast<qsizetype>(column)], column == 1 && index > 0 ? Type::Strong : type,
                        ink, flushRight);
        if (index == 0)
            continue;
        const RaceStanding& standing = result.main().standings[index - 1];
        canvas.line(id + u"rule"_s, row.topLeft(), row.topRight(), theme.line);
        drawBadge(canvas, id + u"badge"_s, {row.left() + 7.5, row.center().y()}, index - 1);
        canvas.bar(id + u"bar"_s, {row.left() + stretch * 0.3, row.center().y() - 4, stretch * 0.15, 8},
                   standing.hitRatio(), contestantColour(theme, index - 1));
        if (withButtons && standing.endState)
            canvas.button(id + u"open"_s, {row.right() - 80, row.top() + 2, 80, pitch - 4},
                          RacePicture::tr("To sandbox"), SetKnob{u"open"_s, static_cast<qint64>(index - 1)});
    }
}

struct Verdict {
    Verdict(const RaceShot& shot, qreal width)
    {
        const RaceResult& result = shot.run.result;
        QStringList sentences{RacePicture::tr("Racing…"),
                              RacePicture::tr("Dashed lines are reference policies, which Redis does not have. belady "
                                              "runs last, as it needs the whole future.")};
        if (result.finished)
            sentences = verdictOf(result) + caveatsOf(result) + shot.run.notes;
        headline = sentences.takeFirst();
        details = sentences.join(u' ');
        const QRectF room(0, 0, width - 2 * verdictInset, 0);
        detailsHeight =
            details.isEmpty()
                ? 0
                : QFontMetricsF(fontFor(Type::Body)).boundingRect(room, Qt::TextWordWrap, details).height() + 2;
    }

    qreal height() const { return 38 + detailsHeight; }

    void draw(Canvas& canvas, const QRectF& rect) const
    {
        const QRectF inside = rect.adjusted(verdictInset, 7, -verdictInset, 0);
        canvas.box(u"verdict.box"_s, rect, canvas.theme.accentSoft).round(9);
        const Type type = textWidth(headline, Type::Heading) <= inside.width() ? Type::Heading : Type::Strong;
        canvas.text(u"verdict"_s, {inside.topLeft(), QSizeF(inside.width(), 24)}, headline, type, canvas.theme.text)
            .overflowing(Shape::Overflow::CutEnd);
        if (!details.isEmpty())
            canvas.paragraph(u"verdict.details"_s, inside.adjusted(0, 25, 0, 0), details);
    }

    QString headline;
    QString details;
    qreal detailsHeight = 0;
};

qreal rowCount(const RaceShot& shot)
{
    return static_cast<qreal>(shot.run.result.main().standings.size() + 1);
}

} // namespace

void layOutRace(Canvas& canvas, const RaceShot& shot, bool withButtons)
{
    const RaceResult& result = shot.run.result;
    const QRectF area = canvas.area();
    canvas
        .text(u"title"_s, {area.topLeft(), QSizeF(area.width(), 24)}, workloadTitle(shot.choices), Type::Heading,
              canvas.theme.text)
        .overflowing(Shape::Overflow::CutEnd);
    canvas.note(u"conditions"_s, area.topLeft() + QPointF(0, 23), area.width(), conditionsText(result));

    // Short of room, the rows close up first; then the maps go, and last the charts.
    const Verdict verdict(shot, area.width());
    qreal room = area.height() - headingHeight - verdict.height() - 2 * gap;
    const qreal tableHeight =
        std::clamp(room - leastChartHeight - leastMapsHeight - gap, rowCount(shot) * 17, rowCount(shot) * rowHeight);
    room -= tableHeight;
    const qreal mapsHeight =
        room < leastChartHeight + 60 ? 0 : std::min(std::max(room * 0.36, leastMapsHeight), room - leastChartHeight);
    QRectF charts(area.left(), area.top() + headingHeight, area.width(),
                  room - mapsHeight - (mapsHeight > 0 ? gap : 0));
    if (mapsHeight > 0)
        drawMaps(canvas, {area.left(), charts.bottom() + gap, area.width(), mapsHeight}, result);
    if (charts.height() > leastChartHeight / 2) {
        if (result.heats.size() > 1) {
            drawChart(canvas, u"memory"_s, charts.adjusted(area.width() * 0.55 + gap, 0, 0, 0), memoryChart(result));
            charts.setWidth(area.width() * 0.55 - gap);
        }
        drawChart(canvas, u"time"_s, charts, timeChart(result));
    }
    const qreal verdictTop = area.bottom() - verdict.height();
    drawTable(canvas, {area.left(), verdictTop - gap / 2 - tableHeight, area.width(), tableHeight}, result,
              withButtons);
    verdict.draw(canvas, {area.left(), verdictTop, area.width(), verdict.height()});
}

qreal raceHeight(const RaceShot& shot, qreal width)
{
    constexpr qreal chartsAndMaps = 440;
    return headingHeight + chartsAndMaps + rowCount(shot) * rowHeight +
           Verdict(shot, width - 2 * Canvas::margin).height();
}

} // namespace keyglass
