#pragma once

#include <QColor>
#include <QSizeF>
#include <QString>

#include <functional>

class QImage;
class QPainter;

// Anything painted, as the content of a picture file. For the window's thread only.
namespace keyglass {

struct Drawing {
    QSizeF size;
    QColor background;
    // What a screen reader says of it.
    QString title;
    std::function<void(QPainter&)> paint;
};

// Two pixels to the unit, to stay sharp on a projector.
QImage imageOf(const Drawing& drawing);
QByteArray pngOf(const QImage& image);
// One svg element, which is a whole file and may also stand in an HTML page. The overlay is markup to put on top.
QByteArray svgOf(const Drawing& drawing, const QString& overlay = {});

} // namespace keyglass
