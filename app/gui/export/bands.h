#pragma once

#include "app/gui/export/drawing.h"
#include "app/gui/export/handout.h"

// Text and pictures as strips that stack down a page. A page may end between two bands, never inside one.
namespace keyglass {

struct Band {
    qreal height = 0;
    // From the band's top left corner.
    std::function<void(QPainter&)> paint;
    // Dropped at the top of a page.
    qreal gapAbove = 0;
    bool keepsWithNext = false;
    bool endsPage = false;
};

using Bands = QList<Band>;

struct TextStyle {
    Type face = Type::Body;
    int pixels = 17;
    QColor ink;
    qreal gapAbove = 0;
    qreal inset = 0;
};

// A band for each line, and none for an empty text. A word that is too long is broken.
Bands textBands(const QString& text, const TextStyle& style, qreal width);
// As one band, on a rounded panel.
Band panelOf(const Bands& bands, const QColor& fill, qreal width, qreal gapAbove);
// These two refer to the slide.
Band pictureBand(const Slide& slide);
Band captionBand(const Slide& slide, const Theme& theme);

qreal heightOf(const Bands& bands);
void paintBands(QPainter& painter, const Bands& bands);

// It refers to the still.
Drawing stepDrawing(const Still& still, const Theme& theme);

} // namespace keyglass
