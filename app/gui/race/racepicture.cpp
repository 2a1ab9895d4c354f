#include "app/gui/race/racepicture.h"

#include "app/gui/race/racechart.h"
#include "app/gui/race/racemaps.h"
#include "app/gui/race/racetable.h"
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
// More maps than this would be too narrow side by side.
constexpr std::size_t mostMapsAbreast = 6;

// The shortest round duration of which the span has fewer than five.
std::uint64_t tickStepFor(qreal span)
{
    constexpr std::uint64_t second = 1000;
    constexpr std::uint64_t minute = 60 * second;
    constexpr std::uint64_t hour = 60 * minute;
    constexpr std::uint64_t day = 24 * hour;
    for (const auto& [unit, nextUnit] :
         {std::pair(std::uint64_t{1}, second), {second, minute}, {minute, hour}, {hour, day}, {day, 1000 * day}}) {
        for (const std::uint64_t count : {1U, 2U, 5U, 10U, 20U, 50U, 100U, 200U, 500U}) {
            if (2 * count * unit <= nextUnit && span < 5 * static_cast<qreal>(count * unit))
                return count * unit;
        }
    }
    return 1000 * day;
}

// At round times, so that they stay put while a race runs. The marks lie evenly, at the times given.
std::vector<RaceChart::Tick> timeTicks(const std::vector<std::uint64_t>& times, qreal markWidth)
{
    constexpr qreal leastSpacing = 0.15;
    std::vector<RaceChart::Tick> ticks{{0, u"0"_s}};
    if (times.empty())
        return ticks;
    const std::uint64_t step =
        tickStepFor(static_cast<qreal>(times.back()) / (markWidth * static_cast<qreal>(times.size())));
    for (std::uint64_t time = step; time <= times.back(); time += step) {
        const auto next = std::ranges::lower_bound(times, time);
        const std::uint64_t earlier = next == times.begin() ? 0 : *(next - 1);
        const qreal share = static_cast<qreal>(time - earlier) / static_cast<qreal>(*next - earlier);
        if (const qreal x = (static_cast<qreal>(next - times.begin()) + share) * markWidth;
            x - ticks.back().x > leastSpacing)
            ticks.push_back({x, durationText(static_cast<Milliseconds>(time))});
    }
    return ticks;
}

RaceChart timeChart(const RaceResult& result)
{
    RaceChart chart{.title = RacePicture::tr("Hit ratio over time")};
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
    chart.ticks = timeTicks(result.times.marks(), xAt(result.times.stride()));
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

void drawCharts(Canvas& canvas, QRectF area, const RaceResult& result, const RaceLook& look)
{
    const auto draw = [&](const QString& id, const QRectF& rect, RaceChart chart) {
        for (std::size_t index = 0; index < chart.lines.size(); ++index) {
            if (nameOf(result.main().standings[index].contestant) == look.highlighted)
                chart.highlighted = index;
        }
        drawChart(canvas, id, rect, chart);
    };
    if (result.heats.size() > 1) {
        draw(u"memory"_s, area.adjusted(area.width() * 0.52 + gap, 0, 0, 0), memoryChart(result));
        area.setWidth(area.width() * 0.52 - gap);
    }
    draw(u"time"_s, area, timeChart(result));
}

QStringList whileRacing(const RaceResult& result)
{
    const auto anyIs = [&result](const auto& holds) {
        return std::ranges::any_of(result.main().standings, holds, &RaceStanding::contestant);
    };
    QStringList sentences{RacePicture::tr("Racing…"), RacePicture::tr("Every contestant gets the same requests.")};
    if (anyIs([](const Contestant& each) { return !each.isRedis(); }))
        sentences += RacePicture::tr("Dashed lines are references, which Redis does not have.");
    if (anyIs([](const Contestant& each) { return each.kind == Contestant::Kind::Belady; }))
        sentences += RacePicture::tr("belady runs last, as it needs the future.");
    return sentences;
}

struct Verdict {
    Verdict(const RaceShot& shot, qreal width)
    {
        const RaceResult& result = shot.run.result;
        QStringList sentences =
            result.finished ? verdictOf(result) + caveatsOf(result) + shot.run.notes : whileRacing(result);
        headline = sentences.takeFirst();
        details = joinSentences(sentences);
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

void layOutRace(Canvas& canvas, const RaceShot& shot, const RaceLook& look)
{
    const RaceResult& result = shot.run.result;
    const QRectF area = canvas.area();
    canvas
        .text(u"title"_s, {area.topLeft(), QSizeF(area.width(), 24)}, workloadTitle(shot.choices), Type::Heading,
              canvas.theme.text)
        .overflowing(Shape::Overflow::CutEnd);
    canvas.note(u"conditions"_s, area.topLeft() + QPointF(0, 23), area.width(), conditionsText(result));

    // Short of room, the rows close up first; then the maps move into the table, and last the charts go.
    const Verdict verdict(shot, area.width());
    qreal room = area.height() - headingHeight - verdict.height() - 2 * gap;
    const qreal leastTable = rowCount(shot) * 17;
    const bool strips =
        result.main().standings.size() > mostMapsAbreast || room < leastTable + leastChartHeight + leastMapsHeight;
    const qreal tableHeight = std::clamp(room - leastChartHeight - gap - leastMapsHeight / (strips ? 2 : 1), leastTable,
                                         rowCount(shot) * rowHeight);
    room -= tableHeight;
    const qreal mapsHeight = strips ? 0 : std::min(std::max(room * 0.36, leastMapsHeight), room - leastChartHeight);
    const QRectF charts(area.left(), area.top() + headingHeight, area.width(), room - (strips ? 0 : mapsHeight + gap));
    if (!strips)
        drawMaps(canvas, {area.left(), charts.bottom() + gap, area.width(), mapsHeight}, result);
    if (charts.height() > leastChartHeight / 2)
        drawCharts(canvas, charts, result, look);
    const qreal verdictTop = area.bottom() - verdict.height();
    drawTable(canvas, {area.left(), verdictTop - gap / 2 - tableHeight, area.width(), tableHeight}, result, look,
              strips);
    verdict.draw(canvas, {area.left(), verdictTop, area.width(), verdict.height()});
}

QString describeRace(const RaceShot& shot)
{
    const RaceResult& result = shot.run.result;
    QStringList lines = QStringList{workloadTitle(shot.choices), conditionsText(result)} + verdictOf(result) +
                        caveatsOf(result) + shot.run.notes;
    const auto addTable = [&](const std::vector<QStringList>& rows) {
        for (const QStringList& row : std::span(rows).subspan(1)) {
            QStringList cells;
            for (qsizetype column = 0; column < row.size(); ++column)
                cells += rows.front()[column] + u' ' + row[column];
            lines += cells.join(u"; "_s);
        }
    };
    addTable(standingsTable(result));
    if (result.heats.size() > 1)
        addTable(sweepTable(result));
    for (const RaceStanding& standing : result.main().standings) {
        if (!standing.survivors.empty())
            lines += mapText(standing);
    }
    return lines.join(u'\n');
}

qreal raceHeight(const RaceShot& shot, qreal width)
{
    constexpr qreal chartsAndMaps = 440;
    return headingHeight + chartsAndMaps + rowCount(shot) * rowHeight +
           Verdict(shot, width - 2 * Canvas::margin).height();
}

} // namespace keyglass
