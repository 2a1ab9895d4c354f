#pragma once

#include "app/gui/scene/canvas.h"

namespace keyglass {

// Hit ratios as lines, one for each contestant. Each ends in its number, so that colour is not the only cue.
struct RaceChart {
    struct Line {
        // x runs from 0 to 1 across the chart; y is the ratio.
        QList<QPointF> points;
        QStringList tips;
        bool dashed = false;
    };

    struct Tick {
        qreal x = 0;
        QString text;
        bool chosen = false;
    };

    QString title;
    std::vector<Line> lines;
    std::vector<Tick> ticks;
    // The other lines fade.
    std::optional<std::size_t> highlighted;
};

void drawChart(Canvas& canvas, const QString& id, const QRectF& area, const RaceChart& chart);
// The contestant's number on its colour.
void drawBadge(Canvas& canvas, const QString& id, QPointF centre, std::size_t contestant);
QColor contestantColour(const Theme& theme, std::size_t contestant);

} // namespace keyglass
