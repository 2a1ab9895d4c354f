#include "app/gui/race/racechart.h"

#include "app/race/contestantlist.h"

#include <QLineF>

#include <cmath>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qreal badgeSize = 15;
constexpr qreal lineWidth = 1.8;
constexpr qreal dashLength = 5;
// More badges than this may need two columns.
constexpr std::size_t fewBadges = 6;

// In whole percent.
struct Scale {
    int bottom = 0;
    int top = 100;
    int step = 25;
};

Scale scaleFor(const RaceChart& chart)
{
    qreal least = 100;
    qreal most = 0;
    for (const RaceChart::Line& line : chart.lines) {
        for (const QPointF& point : line.points) {
            least = std::min(least, point.y() * 100);
            most = std::max(most, point.y() * 100);
        }
    }
    for (const int step : {1, 2, 5, 10, 20}) {
        const int bottom = std::min(static_cast<int>(least / step) * step, 100 - step);
        const int top = std::max(static_cast<int>(std::ceil(most / step)) * step, bottom + step);
        if (least <= most && top - bottom <= 5 * step)
            return {bottom, top, step};
    }
    return {};
}

class ChartDrawer {
public:
    ChartDrawer(Canvas& canvas, QString id, const QRectF& area, const RaceChart& chart)
        : m_canvas(canvas), m_id(std::move(id)), m_chart(chart),
          m_plot(area.adjusted(38, 30, chart.lines.size() > fewBadges ? -50 : -32, -22)), m_scale(scaleFor(chart))
    {
        canvas.title(nextId(), area.topLeft(), area.width(), chart.title);
    }

    void draw()
    {
        drawAxes();
        for (std::size_t index = m_chart.lines.size(); index > 0; --index) {
            if (index - 1 != m_chart.highlighted)
                drawLine(m_chart.lines[index - 1], colourOf(index - 1));
        }
        if (const std::optional<std::size_t> index = m_chart.highlighted)
            drawLine(m_chart.lines[*index], colourOf(*index));
        drawBadges();
    }

private:
    QString nextId() { return m_id + u'.' + QString::number(m_shapes++); }

    QColor colourOf(std::size_t contestant) const
    {
        const Theme& theme = m_canvas.theme;
        return m_chart.highlighted.value_or(contestant) == contestant ? contestantColour(theme, contestant)
                                                                      : theme.line;
    }

    QPointF placeOf(QPointF point) const
    {
        const qreal share = (point.y() * 100 - m_scale.bottom) / (m_scale.top - m_scale.bottom);
        return {m_plot.left() + point.x() * m_plot.width(), m_plot.bottom() - share * m_plot.height()};
    }

    void drawAxes()
    {
        const Theme& theme = m_canvas.theme;
        for (int percent = m_scale.bottom; percent <= m_scale.top; percent += m_scale.step) {
            const QPointF left = placeOf({0, percent / 100.0});
            m_canvas.line(nextId(), left, {m_plot.right(), left.y()}, theme.line);
            m_canvas.text(nextId(), {left - QPointF(42, 8), QSizeF(36, 16)}, u"%1%"_s.arg(percent), Type::Small,
                          theme.muted, flushRight);
        }
        for (const RaceChart::Tick& tick : m_chart.ticks) {
            const qreal x = placeOf({tick.x, 0}).x();
            if (tick.chosen)
                m_canvas.line(nextId(), {x, m_plot.top()}, {x, m_plot.bottom()}, theme.muted).dash();
            m_canvas.text(nextId(), {x - 42, m_plot.bottom() + 7, 84, 16}, tick.text, Type::Small,
                          tick.chosen ? theme.text : theme.muted, Qt::AlignCenter);
        }
    }

    void drawLine(const RaceChart::Line& line, const QColor& colour)
    {
        qreal travelled = 0;
        for (qsizetype index = 1; index < line.points.size(); ++index) {
            const QLineF segment(placeOf(line.points[index - 1]), placeOf(line.points[index]));
            if (line.dashed)
                drawDashes(segment, travelled, colour);
            else
                m_canvas.line(nextId(), segment.p1(), segment.p2(), colour).strokeWidth = lineWidth;
            travelled += segment.length();
        }
        for (qsizetype index = 0; index < line.tips.size(); ++index)
            m_canvas.box(nextId(), {placeOf(line.points[index]) - QPointF(3, 3), QSizeF(6, 6)}, colour)
                .explain(line.tips[index]);
    }

    // A pen's dashes would start afresh in each segment, and most segments are shorter than a dash.
    void drawDashes(const QLineF& segment, qreal travelled, const QColor& colour)
    {
        constexpr qreal period = dashLength + 3;
        const qreal length = segment.length();
        const qreal phase = std::fmod(travelled, period);
        for (int dash = 0; length > 0 && dash * period - phase < length; ++dash) {
            const qreal from = std::max(dash * period - phase, 0.0);
            const qreal to = std::min(dash * period - phase + dashLength, length);
            if (from < to)
                m_canvas.line(nextId(), segment.pointAt(from / length), segment.pointAt(to / length), colour)
                    .strokeWidth = lineWidth;
        }
    }

    // In the order of the lines' ends, pushed apart and tied to them; in two staggered columns if one is too short.
    void drawBadges()
    {
        std::vector<std::pair<QPointF, std::size_t>> ends;
        for (std::size_t index = 0; index < m_chart.lines.size(); ++index) {
            if (!m_chart.lines[index].points.isEmpty())
                ends.emplace_back(placeOf(m_chart.lines[index].points.back()), index);
        }
        std::ranges::sort(ends, {}, [](const auto& end) { return std::pair(end.first.y(), end.second); });
        const bool staggered = static_cast<qreal>(ends.size()) * (badgeSize + 1) > m_plot.height() + badgeSize;
        const qreal pitch = (badgeSize + 1) / (staggered ? 2 : 1);
        qreal above = -badgeSize;
        std::vector<QPointF> centres;
        for (std::size_t rank = 0; rank < ends.size(); ++rank) {
            const auto& [end, contestant] = ends[rank];
            const qreal lowest = m_plot.bottom() - 3 - static_cast<qreal>(ends.size() - rank - 1) * pitch;
            above = std::min(std::max(end.y(), above + pitch), lowest);
            const qreal indent = staggered && rank % 2 == 1 ? badgeSize + 1 : 0;
            centres.emplace_back(end.x() + 22 + indent, above);
            m_canvas.line(nextId(), end, centres.back() - QPointF(badgeSize / 2 + indent, 0), colourOf(contestant));
        }
        for (std::size_t rank = 0; rank < ends.size(); ++rank)
            drawBadge(m_canvas, nextId(), centres[rank], ends[rank].second);
    }

    Canvas& m_canvas;
    QString m_id;
    const RaceChart& m_chart;
    QRectF m_plot;
    Scale m_scale;
    int m_shapes = 0;
};

} // namespace

void drawChart(Canvas& canvas, const QString& id, const QRectF& area, const RaceChart& chart)
{
    ChartDrawer(canvas, id, area, chart).draw();
}

void drawBadge(Canvas& canvas, const QString& id, QPointF centre, std::size_t contestant)
{
    const QRectF rect(centre - QPointF(badgeSize, badgeSize) / 2, QSizeF(badgeSize, badgeSize));
    canvas.box(id, rect, contestantColour(canvas.theme, contestant)).round(4);
    canvas.text(id + u".number"_s, rect, QString::number(contestant + 1), Type::SmallCode, canvas.theme.onAccent,
                Qt::AlignCenter);
}

QColor contestantColour(const Theme& theme, std::size_t contestant)
{
    constexpr std::array<QRgb, mostContestants> onLight{0x1f5be0, 0xc2570c, 0x8e3fa8, 0x007a58, 0x0b7f9e, 0xb8235a,
                                                        0x826a00, 0x4a5368, 0xd41f1f, 0x4c8200, 0x14246e, 0xc81ec0,
                                                        0x6b3a1a, 0x6a5cf0, 0x0a4440, 0x15171c};
    constexpr std::array<QRgb, mostContestants> onDark{0x7aa8ff, 0xff9759, 0xd49bf0, 0x3fd4a0, 0x5fd0ee, 0xff8fb5,
                                                       0xe3c84f, 0xb9c1d4, 0xff6464, 0xa5e04a, 0xc4d8ff, 0xf56cf0,
                                                       0xc9a27e, 0x9a88ff, 0xb0f5dc, 0xffffff};
    return (theme.dark ? onDark : onLight).at(contestant);
}

} // namespace keyglass
