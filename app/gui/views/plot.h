#pragma once

#include <QColor>
#include <QList>
#include <QPointF>

namespace keyglass {

// A small chart as plain data: an area from zero, and an optional dashed line on the same scale.
struct Plot {
    QString title;
    QColor colour;
    QList<QPointF> points;
    QString secondTitle;
    QColor secondColour;
    QList<QPointF> secondPoints;
    qreal top = 1;
    // Says what the top is.
    QString scale;

    bool operator==(const Plot&) const = default;
};

} // namespace keyglass
