#include "app/gui/scene/scenepainter.h"

#include "app/gui/scene/typesetter.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace keyglass {
namespace {

QPen penFor(const Shape& shape)
{
    if (shape.strokeWidth <= 0)
        return Qt::NoPen;
    QPen pen(shape.stroke, shape.strokeWidth, Qt::SolidLine, Qt::FlatCap);
    if (shape.dashed)
        pen.setDashPattern({4 / shape.strokeWidth, 3 / shape.strokeWidth});
    return pen;
}

void paintHatch(QPainter& painter, const Shape& shape)
{
    constexpr qreal pitch = 7;
    const QRectF rect = shape.rect.adjusted(1, 1, -1, -1);
    painter.setPen(QPen(shape.stroke, 1.3));
    for (int stripe = 1; stripe * pitch < rect.width() + rect.height(); ++stripe) {
        const qreal reach = stripe * pitch;
        const qreal down = std::min(reach, rect.height());
        const qreal across = std::min(reach, rect.width());
        painter.drawLine(rect.topLeft() + QPointF(reach - down, down),
                         rect.topLeft() + QPointF(across, reach - across));
    }
}

// Qt's rasteriser hands any smooth shape taller than some 30 pixels to other threads, which costs far more than it
// saves. So on a screen, only a box's rounded ends are drawn smooth, and the rest as a plain rectangle.
bool fillInPieces(QPainter& painter, const Shape& shape)
{
    const QTransform transform = painter.transform();
    const QRectF exact = transform.mapRect(shape.rect);
    const qreal radius = shape.radius * transform.m11();
    const int end = qCeil(radius);
    // The pieces meet without a seam only on whole pixels.
    const bool hasWholePixels = painter.paintEngine()->type() == QPaintEngine::Raster &&
                                std::fmod(painter.device()->devicePixelRatio(), 1) == 0;
    if (!hasWholePixels || exact.height() < 24 + 2 * end || exact.width() < 2 * end + 2)
        return false;
    const QRect box(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1));
    painter.setTransform({});
    painter.fillRect(box.adjusted(0, end, 0, -end), shape.fill);
    QPainterPath cap;
    cap.moveTo(0, end);
    cap.arcTo(0, 0, 2 * radius, 2 * radius, 180, -90);
    cap.arcTo(box.width() - 2 * radius, 0, 2 * radius, 2 * radius, 90, -90);
    cap.lineTo(box.width(), end);
    for (const auto& [top, way] : {std::pair{box.top(), 1}, {box.bottom() + 1, -1}}) {
        painter.setTransform(QTransform(1, 0, 0, way, box.left(), top));
        painter.fillPath(cap, shape.fill);
    }
    painter.setTransform(transform);
    return true;
}

void paintBox(QPainter& painter, const Shape& shape)
{
    if (shape.rect.width() <= 0)
        return;
    const bool fills = shape.fill.alpha() > 0 && !fillInPieces(painter, shape);
    if (fills || shape.strokeWidth > 0) {
        painter.setPen(penFor(shape));
        painter.setBrush(fills ? QBrush(shape.fill) : QBrush());
        painter.drawRoundedRect(shape.rect, shape.radius, shape.radius);
    }
    if (shape.hatched)
        paintHatch(painter, shape);
    if (!shape.text.isEmpty())
        drawText(painter, shape);
}

// The curve's first part, by de Casteljau's construction.
std::array<QPointF, 4> leadingPart(const std::array<QPointF, 4>& curve, qreal share)
{
    const auto between = [share](QPointF from, QPointF to) { return from + (to - from) * share; };
    const QPointF first = between(curve[0], curve[1]);
    const QPointF middle = between(curve[1], curve[2]);
    const QPointF second = between(first, middle);
    return {curve[0], first, second, between(second, between(middle, between(curve[2], curve[3])))};
}

void paintCurve(QPainter& painter, const Shape& shape)
{
    auto [start, leave, approach, end] = leadingPart(shape.curve, shape.drawnShare);
    if (shape.kind == Shape::Kind::Arrow) {
        constexpr qreal headLength = 8;
        const QLineF back(end, approach == end ? start : approach);
        if (back.length() < 0.01)
            return;
        const QPointF along = (back.p2() - back.p1()) / back.length() * headLength;
        const QPointF across(along.y() * 0.45, -along.x() * 0.45);
        painter.setPen(Qt::NoPen);
        painter.setBrush(shape.stroke);
        painter.drawPolygon(QPolygonF({end, end + along + across, end + along - across}));
        end += along * 0.8;
    }
    QPainterPath path(start);
    path.cubicTo(leave, approach, end);
    painter.strokePath(path, penFor(shape));
}

// Snapped to device pixels, so that thousands of tiles stay crisp and quick.
void paintMosaic(QPainter& painter, const Shape& shape)
{
    const qsizetype rows = (shape.tiles.size() + shape.columns - 1) / shape.columns;
    const QSizeF pitch(shape.rect.width() / shape.columns, shape.rect.height() / static_cast<qreal>(rows));
    const qreal gap = std::min(pitch.width(), pitch.height()) > 4 ? 1 : 0;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int index = 0; index < shape.tiles.size(); ++index) {
        const auto [row, column] = std::div(index, shape.columns);
        const QPointF corner = shape.rect.topLeft() + QPointF(column * pitch.width(), row * pitch.height());
        painter.fillRect(QRectF(corner, pitch - QSizeF(gap, gap)), QColor(shape.tiles[index]));
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void paintScene(QPainter& painter, const Scene& scene)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Shape& shape : scene) {
        if (shape.opacity <= 0)
            continue;
        painter.setOpacity(shape.opacity);
        if (shape.kind == Shape::Kind::Box)
            paintBox(painter, shape);
        else if (shape.kind == Shape::Kind::Mosaic)
            paintMosaic(painter, shape);
        else
            paintCurve(painter, shape);
    }
    painter.setOpacity(1);
}

} // namespace keyglass
