#pragma once

#include <QColor>
#include <QList>
#include <QPointF>

namespace keyglass {

// A small chart as plain data: an area from zero, and an optional dashed line on the same scale.
struct Plot {
    // An area of its own colour, from zero. Later ones lie in front.
    struct Layer {
        QColor colour;
        QList<QPointF> points;

        bool operator==(const Layer&) const = default;
    };

    QString title;
    QColor colour;
    QList<QPointF> points;
    QString secondTitle;
    QColor secondColour;
    QList<QPointF> secondPoints;
    qreal top = 1;
    // Says what the top is.
    QString scale;
    // If there are any, they take the place of the plain area.
    QList<Layer> layers;

    bool operator==(const Plot&) const = default;
};

} // namespace keyglass
