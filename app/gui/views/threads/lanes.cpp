#include "app/gui/scene/typesetter.h"
#include "app/gui/views/threads/panels.h"
#include "app/gui/views/threads/spans.h"
#include "app/narration/figures.h"

#include <QCoreApplication>

#include <ranges>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// Assumed, to turn a stall into a queue. The simulation has no such clients.
constexpr std::int64_t requestsPerSecond = 10'000;
constexpr qreal labelWidth = 136;
constexpr qreal barHeight = 30;
constexpr qreal tagHeight = 17;
constexpr qreal pilePitch = 9;

std::int64_t requestsDuring(Nanoseconds stall)
{
    return stall / (1000 * cost::millisecond / requestsPerSecond);
}

class Lanes {
    Q_DECLARE_TR_FUNCTIONS(Lanes)

public:
    Lanes(Canvas& canvas, const QRectF& area, const ThreadLog& log, const Simulation& sim)
        : m_canvas(canvas), m_theme(canvas.theme), m_sim(sim), m_area(area), m_schedule(scheduleOf(log, sim)),
          m_background(area.left() + labelWidth, area.bottom() - tagHeight - barHeight, area.width() - labelWidth,
                       barHeight),
          m_main(m_background.translated(0, -barHeight - 2 * tagHeight - 4)),
          m_clients(QPointF(m_main.left(), area.top() + 26), m_main.topRight() - QPointF(0, 5)),
          m_axis(m_schedule, m_main.left() + 4, m_main.width() - 8)
    {
    }

    void draw()
    {
        drawHeading();
        drawLane(u"clients"_s, m_clients, tr("waiting clients"),
                 tr("if %1 requests/s").arg(numberText(requestsPerSecond)));
        drawLane(u"main"_s, m_main, tr("main thread"), tr("one thing at a time"));
        drawLane(u"background"_s, m_background, tr("background thread"), u"bio_lazy_free"_s);
        drawGaps();
        drawPiles();
        for (const HandOver& handOver : m_schedule.background | std::views::reverse)
            drawJob(handOver);
        // The newest and the longest have first call on the room for tags.
        std::vector<Bar> bars(m_schedule.main.rbegin(), m_schedule.main.rend());
        if (!bars.empty())
            std::ranges::sort(bars | std::views::drop(1), std::greater(),
                              [](const Bar& bar) { return std::pair(bar.span.duration, bar.start); });
        for (const Bar& bar : bars)
            drawBar(bar, m_main, m_theme.*styleOf(bar.span).fill, 2);
    }

private:
    void drawHeading()
    {
        m_canvas.note(u"lanes.note"_s, m_area.topLeft(), 520,
                      tr("Time runs to the right, with idle time cut out. All durations are estimates."));
        std::vector<LegendItem> legend;
        qreal width = 0;
        for (const SpanStyle& style : spanStyles()) {
            legend.push_back({style.title(), m_theme.*style.fill});
            width += textWidth(style.title(), Type::Small) + 31;
        }
        m_canvas.legend(u"lanes.legend"_s, m_area.topRight() - QPointF(width - 12, 0), legend);
    }

    void drawLane(const QString& id, const QRectF& lane, const QString& title, const QString& remark)
    {
        const QPointF corner(m_area.left(), lane.center().y() - 17);
        m_canvas.box(id, lane, mix(m_theme.card, m_theme.neutral, 0.4));
        m_canvas.title(id + u".title"_s, corner, labelWidth - 4, title);
        m_canvas.note(id + u".remark"_s, corner + QPointF(0, 16), labelWidth - 4, remark);
    }

    void drawGaps()
    {
        for (int index = 0; const TimeAxis::Gap& gap : m_axis.gaps()) {
            const double milliseconds = gap.duration / cost::millisecond;
            const QString idle = milliseconds < 1 ? workText(static_cast<Nanoseconds>(gap.duration))
                                                  : durationText(static_cast<Milliseconds>(milliseconds));
            m_canvas
                .text(u"gap"_s + QString::number(index++), {gap.left, m_main.top(), gap.right - gap.left, barHeight},
                      u"⋮"_s, Type::Small, m_theme.muted, Qt::AlignCenter)
                .overflowing(Shape::Overflow::CutEnd)
                .explain(tr("Both threads were idle for %1.").arg(idle));
        }
    }

    QRectF placeOf(const Bar& bar, const QRectF& lane) const
    {
        return {m_axis.x(bar.start), lane.top(), std::max(m_axis.x(bar.end) - m_axis.x(bar.start) - 1, 3.0), barHeight};
    }

    void drawPiles()
    {
        const auto longest =
            std::ranges::max_element(m_schedule.main, {}, [](const Bar& bar) { return bar.span.duration; });
        const std::int64_t most = longest == m_schedule.main.end() ? 0 : requestsDuring(longest->span.duration);
        if (most == 0) {
            m_canvas.text(u"pile.none"_s, m_clients,
                          tr("Nobody waits: each job is done before the next request comes."), Type::Small,
                          m_theme.muted, Qt::AlignCenter);
            return;
        }
        for (const Bar& bar : m_schedule.main)
            drawPile(bar, most);
        const QRectF place = placeOf(*longest, m_main);
        const QString text = tr("requests held up: %1").arg(numberText(most));
        const qreal width = textWidth(text, Type::Strong) + 2;
        const qreal left =
            std::clamp(place.right() - width - place.width() * 0.35, m_clients.left() + 6, m_clients.right() - width);
        m_canvas.text(u"pile.count"_s, {left, m_clients.top() + 1, width, tagHeight}, text, Type::Strong,
                      m_theme.victim);
    }

    // Requests keep coming while the bar lasts, and none is served.
    void drawPile(const Bar& bar, std::int64_t most)
    {
        const std::int64_t requests = requestsDuring(bar.span.duration);
        const QRectF place = placeOf(bar, m_main);
        const auto columns =
            std::min(requests, std::max<std::int64_t>(static_cast<std::int64_t>(place.width() / pilePitch), 1));
        const qreal perRequest = std::min((m_clients.height() - tagHeight - 2) / static_cast<qreal>(most), 4.0);
        const qreal peak = perRequest * static_cast<qreal>(requests);
        for (std::int64_t column = 0; column < columns; ++column) {
            const qreal pitch = place.width() / static_cast<qreal>(columns);
            const qreal height = std::max(peak * static_cast<qreal>(column + 1) / static_cast<qreal>(columns), 1.5);
            m_canvas
                .box(bar.id + u".pile"_s + QString::number(column),
                     {place.left() + static_cast<qreal>(column) * pitch, m_clients.bottom() - height,
                      std::max(pitch - 2, 2.0), height},
                     mix(m_theme.victimSoft, m_theme.victim, 0.55))
                .round(1)
                .explain(tr("Requests waiting by now: %1. The first of them waits %2 in all.")
                             .arg(numberText(requests * (column + 1) / columns), workText(bar.span.duration)));
        }
    }

    void drawJob(const HandOver& handOver)
    {
        const Bar& job = handOver.job;
        const QRectF place = placeOf(job, m_background);
        const double progress = progressOf(job.span, m_sim);
        m_canvas.box(job.id + u".done"_s, {place.topLeft(), QSizeF(place.width() * progress, barHeight)},
                     m_theme.*styleOf(job.span).fill);
        drawBar(job, m_background, Qt::transparent, 1).outline(m_theme.ideal, 1.2).dashed = progress < 1;
        if (!handOver.queuedAt)
            return;
        const QPointF start(m_axis.x(*handOver.queuedAt) - 2, m_main.bottom());
        const QPointF end(place.left() + 1, m_background.top() - 1);
        m_canvas.arrow(job.id + u".handed"_s, start, {0, 20}, end, {0, -20}, m_theme.accent);
        m_tags.emplace_back(start.x() - 2, start.y(), 5, 2 * tagHeight);
    }

    Shape& drawBar(const Bar& bar, const QRectF& lane, const QColor& fill, int tagRows)
    {
        const QRectF place = placeOf(bar, lane);
        const QString text = spanText(bar.span) + u"  "_s + workText(bar.span.duration);
        const qreal width = textWidth(text, Type::Small) + 4;
        Shape& shape = m_canvas.box(bar.id, place, fill).outline(mix(fill, m_theme.text, 0.35)).round(2).explain(text);
        if (width <= place.width())
            shape.label(text, Type::Small, m_theme.text);
        else
            drawTag(bar.id, place, text, tagRows);
        return shape;
    }

    // Below the bar, wherever no other tag is. If there is no such place, the bar has only its tip.
    void drawTag(const QString& id, const QRectF& bar, const QString& text, int rows)
    {
        const qreal width = textWidth(text, Type::Small) + 2;
        const qreal start = bar.left() + 1;
        for (int row = 0; row < rows; ++row) {
            for (const auto& [stem, left] :
                 {std::pair{start, start + 6}, {bar.right() - 1, bar.right() + 5}, {start, start - 4 - width}}) {
                const QRectF tag(left, bar.bottom() + 1 + row * tagHeight, width, tagHeight);
                if (tag.left() < m_main.left() || tag.right() > m_main.right() ||
                    std::ranges::any_of(m_tags, [&](const QRectF& other) { return other.intersects(tag); }))
                    continue;
                m_canvas.line(id + u".stem"_s, {stem, bar.bottom()}, {stem, tag.bottom() - 2}, m_theme.muted);
                m_canvas.text(id + u".tag"_s, tag, text, Type::Small, m_theme.text);
                m_tags.insert(m_tags.end(),
                              {tag.adjusted(-8, 0, 16, 0), QRectF(stem, bar.bottom(), 1, tag.bottom() - bar.bottom())});
                return;
            }
        }
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Simulation& m_sim;
    QRectF m_area;
    Schedule m_schedule;
    QRectF m_background;
    QRectF m_main;
    QRectF m_clients;
    TimeAxis m_axis;
    std::vector<QRectF> m_tags;
};

} // namespace

void drawLanes(Canvas& canvas, const QRectF& area, const ThreadLog& log, const Simulation& sim)
{
    Lanes(canvas, area, log, sim).draw();
}

} // namespace keyglass
