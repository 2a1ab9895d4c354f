#include "app/gui/views/charts.h"

#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct ChartText {
    Q_DECLARE_TR_FUNCTIONS(ChartText)
};

constexpr std::size_t mostStairs = 200;
constexpr std::uint64_t ratioPoints = 60;

QString exactSize(std::uint64_t bytes)
{
    return bytes < 1'000'000'000 ? numberText(bytes) + u" B"_s : sizeText(bytes);
}

Figure usedMemory(const Simulation& sim)
{
    return {u"used_memory"_s, exactSize(sim.usedMemory()),
            ChartText::tr("The sum of all blocks of data and tables. A real server adds up to 1 MB of its own; "
                          "CONFIG SET sim-startup-memory yes adds it here.")};
}

Figure withTtl(const Simulation& sim)
{
    return {ChartText::tr("with a TTL"), numberText(sim.countIn(Table::Expires)),
            ChartText::tr("Entries in the expires tables.")};
}

Figure keyCount(const Simulation& sim)
{
    return {ChartText::tr("keys"), numberText(sim.keyCount()),
            ChartText::tr("In all databases. Dead keys count until they are deleted.")};
}

QString roughly(const DeadKeys& dead)
{
    return dead.estimated && dead.count > 0 ? u"≈ "_s : QString();
}

// The value holds from each x to the next.
void addStair(QList<QPointF>& points, qreal x, qreal value)
{
    if (!points.isEmpty() && points.back().y() != value)
        points.push_back({x, points.back().y()});
    points.push_back({x, value});
}

// The latest readings in which one of the gauges moved.
std::vector<Reading> changesIn(std::span<const Reading> readings, const std::vector<Gauge>& gauges)
{
    std::vector<Reading> changes;
    std::ranges::unique_copy(readings, std::back_inserter(changes), [&](const Reading& earlier, const Reading& later) {
        return std::ranges::all_of(gauges, [&](Gauge gauge) { return earlier.*gauge == later.*gauge; });
    });
    changes.erase(changes.begin(), changes.end() - static_cast<std::ptrdiff_t>(std::min(changes.size(), mostStairs)));
    return changes;
}

// The latest stair is kept wide enough to see.
QList<QPointF> stairsOf(const std::vector<Reading>& changes, Gauge gauge)
{
    QList<QPointF> points;
    qreal x = 0;
    for (const Reading& reading : changes)
        addStair(points, x++, static_cast<qreal>(reading.*gauge));
    if (!points.isEmpty())
        points.push_back({x * 1.07, points.back().y()});
    return points;
}

void scaleToBytes(Plot& plot)
{
    qreal top = 0;
    for (const QPointF point : plot.points + plot.secondPoints)
        top = std::max(top, point.y());
    plot.top = std::max(top, 1.0);
    plot.scale = top == 0 ? QString() : ChartText::tr("0 to %1").arg(sizeText(static_cast<std::uint64_t>(top)));
}

} // namespace

Headline dataHeadline(const Simulation& sim)
{
    return {usedMemory(sim),
            {ChartText::tr("your data"), exactSize(sim.payloadBytes),
             ChartText::tr("The lengths of the names and values that you stored.")},
            keyCount(sim),
            withTtl(sim)};
}

Headline expiryHeadline(const Simulation& sim)
{
    const DeadKeys dead = surveyDeadKeys(sim);
    return {usedMemory(sim),
            {ChartText::tr("held by dead keys"), roughly(dead) + sizeText(dead.bytes),
             ChartText::tr("The server itself does not know this figure.")},
            {ChartText::tr("dead keys"), roughly(dead) + numberText(dead.count),
             ChartText::tr("Past their deadline, and not deleted yet.")},
            {u"expired_keys"_s, numberText(sim.stats.expiredKeys),
             ChartText::tr("Deleted by lazy and active expiry together.")}};
}

Headline evictionHeadline(const Simulation& sim)
{
    const std::uint64_t limit = sim.config.maxmemory;
    Figure margin{u"maxmemory"_s, ChartText::tr("no limit"),
                  ChartText::tr("Eviction starts when a command finds used_memory above maxmemory.")};
    if (limit != 0) {
        margin.name =
            sim.usedMemory() > limit ? ChartText::tr("over the limit by") : ChartText::tr("under the limit by");
        margin.value = exactSize(std::max(sim.usedMemory(), limit) - std::min(sim.usedMemory(), limit));
    }
    return {usedMemory(sim),
            margin,
            keyCount(sim),
            {u"evicted_keys"_s, numberText(sim.stats.evictedKeys), ChartText::tr("Deleted to stay under maxmemory.")}};
}

std::vector<Reading> readingsUpTo(std::vector<Reading> history, const Recording& recording, std::size_t position,
                                  const Simulation& shown)
{
    const auto own = std::ranges::lower_bound(history, recording.number, {}, &Reading::input);
    const std::vector<Reading> later(own, history.end());
    history.erase(own, history.end());
    const DeadKeys deadBefore = history.empty() ? DeadKeys() : history.back().dead;
    const bool last = position + 1 == recording.moments.size();
    // Readings taken during the input cover a stretch of time better than its first few steps do.
    const bool timed = later.size() > 1 || (!history.empty() && !later.empty() &&
                                            recording.moments.back().step.as<step::Outcome>() != nullptr);
    for (std::size_t index = 0; index < position && !(last && timed); ++index)
        history.push_back(readingOf(recording.number, recording.moments[index].sim, deadBefore));
    if (last)
        history.insert(history.end(), later.begin(), later.end());
    history.push_back(readingOf(recording.number, shown, history.empty() ? deadBefore : history.back().dead));
    return history;
}

void plotStack(Plot& plot, std::span<const Reading> readings, Gauge top,
               std::initializer_list<std::pair<Gauge, QColor>> layers, std::uint64_t limit)
{
    std::vector<Gauge> gauges{top};
    for (const auto& layer : layers)
        gauges.push_back(layer.first);
    const std::vector<Reading> changes = changesIn(readings, gauges);
    plot.points = stairsOf(changes, top);
    for (const auto& [gauge, colour] : layers)
        plot.layers.push_back({colour, stairsOf(changes, gauge)});
    if (limit != 0 && !plot.points.isEmpty())
        plot.secondPoints = {{0, static_cast<qreal>(limit)}, {plot.points.back().x(), static_cast<qreal>(limit)}};
    scaleToBytes(plot);
}

Plot memoryPlot(std::span<const Reading> readings, const Theme& theme)
{
    const std::vector<Reading> changes = changesIn(readings, {&Reading::usedMemory, &Reading::maxmemory});
    Plot plot{.title = u"used_memory"_s,
              .colour = theme.accent,
              .points = stairsOf(changes, &Reading::usedMemory),
              .secondColour = theme.victim};
    if (!changes.empty() && changes.back().maxmemory != 0) {
        plot.secondTitle = u"maxmemory"_s;
        plot.secondPoints = stairsOf(changes, &Reading::maxmemory);
        // Only since there last was no limit.
        const auto unlimited = std::ranges::find(plot.secondPoints.rbegin(), plot.secondPoints.rend(), 0, &QPointF::y);
        plot.secondPoints.remove(0, plot.secondPoints.rend() - unlimited);
    }
    scaleToBytes(plot);
    return plot;
}

Plot deadKeysPlot(std::span<const Reading> readings, const Simulation& sim, const Theme& theme)
{
    Plot plot{.title = ChartText::tr("dead"),
              .colour = theme.victim,
              .secondTitle = ChartText::tr("bytes"),
              .secondColour = theme.muted};
    // From just before the first dead key, and not from before a reset of the clock.
    std::vector<Reading> shown;
    for (const Reading& reading : readings) {
        if (!shown.empty() && (reading.elapsed < shown.back().elapsed ||
                               (shown.size() == 1 && shown.back().dead.count == 0 && reading.dead.count == 0)))
            shown.clear();
        shown.push_back(reading);
    }
    shown.push_back(readingOf(0, sim, surveyDeadKeys(sim)));

    DeadKeys most;
    for (const Reading& reading : shown) {
        most.count = std::max(most.count, reading.dead.count);
        most.bytes = std::max(most.bytes, reading.dead.bytes);
    }
    plot.top = static_cast<qreal>(std::max<std::uint64_t>(most.count, 1));
    const qreal keysPerByte = plot.top / static_cast<qreal>(std::max<std::uint64_t>(most.bytes, 1));
    for (const Reading& reading : shown) {
        addStair(plot.points, static_cast<qreal>(reading.elapsed), static_cast<qreal>(reading.dead.count));
        addStair(plot.secondPoints, static_cast<qreal>(reading.elapsed),
                 static_cast<qreal>(reading.dead.bytes) * keysPerByte);
    }
    if (most.count > 0)
        plot.scale =
            ChartText::tr("peak %1 (%2), in %3")
                .arg(numberText(most.count), sizeText(most.bytes), durationText(sim.elapsed() - shown.front().elapsed));
    return plot;
}

Plot hitRatioPlot(std::span<const Reading> readings, const Simulation& /*sim*/, const Theme& theme)
{
    Plot plot{.title = ChartText::tr("hit ratio"), .colour = theme.ideal, .scale = ChartText::tr("no reads yet")};
    const auto readsOf = [](const Reading& reading) { return reading.hits + reading.misses; };
    const auto reset = std::ranges::adjacent_find(readings.rbegin(), readings.rend(), std::less(), readsOf);
    readings = readings.last(reset == readings.rend() ? readings.size()
                                                      : static_cast<std::size_t>(reset - readings.rbegin()) + 1);
    if (readings.empty())
        return plot;

    const std::uint64_t window =
        std::max<std::uint64_t>((readsOf(readings.back()) - readsOf(readings.front())) / ratioPoints, 1);
    const Reading* start = &readings.front();
    for (const Reading& reading : readings) {
        const std::uint64_t reads = readsOf(reading) - readsOf(*start);
        if (reads < window)
            continue;
        const qreal ratio =
            static_cast<qreal>(reading.hits - std::min(reading.hits, start->hits)) / static_cast<qreal>(reads);
        if (plot.points.isEmpty())
            plot.points.push_back({static_cast<qreal>(readsOf(*start)), ratio});
        plot.points.push_back({static_cast<qreal>(readsOf(reading)), ratio});
        plot.scale =
            ChartText::tr("%1 lately, after %2 reads").arg(percentText(ratio), numberText(readsOf(readings.back())));
        start = &reading;
    }
    return plot;
}

} // namespace keyglass
