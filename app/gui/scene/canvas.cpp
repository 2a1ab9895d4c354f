#include "app/gui/scene/canvas.h"

#include "app/gui/scene/contrast.h"
#include "app/gui/scene/typesetter.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace keyglass {

Shape& Shape::label(QString content, Type style, QColor colour, Qt::Alignment placing)
{
    text = std::move(content);
    type = style;
    ink = fill.alpha() == 255 ? readableInk(colour, fill) : colour;
    alignment = placing;
    return *this;
}

Shape& Shape::outline(QColor colour, qreal width)
{
    stroke = colour;
    strokeWidth = width;
    return *this;
}

Shape& Shape::dash()
{
    dashed = true;
    return *this;
}

Shape& Shape::hatch(QColor colour)
{
    hatched = true;
    return outline(colour);
}

Shape& Shape::round(qreal corner)
{
    radius = corner;
    return *this;
}

Shape& Shape::overflowing(Overflow how)
{
    overflow = how;
    return *this;
}

Shape& Shape::trailing()
{
    trails = true;
    return *this;
}

Shape& Shape::from(QString originId)
{
    origin = std::move(originId);
    return *this;
}

Shape& Shape::leaving(QPointF move)
{
    exitMove = move;
    return *this;
}

Shape& Shape::explain(QString explanation)
{
    tip = std::move(explanation);
    return *this;
}

Shape& Shape::onClick(Action what)
{
    action = std::move(what);
    return *this;
}

Shape& Canvas::box(const QString& id, const QRectF& rect, const QColor& fill)
{
    return m_scene.emplace_back(Shape{.id = id, .rect = rect, .fill = fill});
}

Shape& Canvas::text(const QString& id, const QRectF& rect, const QString& content, Type type, const QColor& ink,
                    Qt::Alignment alignment)
{
    return box(id, rect).label(content, type, ink, alignment);
}

Shape& Canvas::title(const QString& id, QPointF topLeft, qreal width, const QString& content)
{
    return text(id, {topLeft, QSizeF(width, lineHeight)}, content, Type::Strong, theme.text);
}

Shape& Canvas::note(const QString& id, QPointF topLeft, qreal width, const QString& content)
{
    return text(id, {topLeft, QSizeF(width, lineHeight)}, content, Type::Small, theme.muted);
}

Shape& Canvas::paragraph(const QString& id, const QRectF& rect, const QString& content)
{
    return text(id, rect, content, Type::Body, theme.muted, Qt::AlignLeft | Qt::AlignTop)
        .overflowing(Shape::Overflow::Wrap);
}

Shape& Canvas::line(const QString& id, QPointF start, QPointF end, const QColor& colour)
{
    return m_scene.emplace_back(Shape{.id = id, .kind = Shape::Kind::Line, .curve = {start, start, end, end}})
        .outline(colour);
}

Shape& Canvas::arrow(const QString& id, QPointF start, QPointF leave, QPointF end, QPointF approach,
                     const QColor& colour)
{
    return m_scene
        .emplace_back(Shape{.id = id, .kind = Shape::Kind::Arrow, .curve = {start, start + leave, end + approach, end}})
        .outline(colour, 1.6);
}

Shape& Canvas::mosaic(const QString& id, const QRectF& rect, QList<QRgb> tiles, int columns)
{
    return m_scene.emplace_back(
        Shape{.id = id, .kind = Shape::Kind::Mosaic, .rect = rect, .tiles = std::move(tiles), .columns = columns});
}

Shape& Canvas::button(const QString& id, const QRectF& rect, const QString& label, Action action,
                      std::optional<bool> chosen)
{
    const auto* command = std::get_if<TypeCommand>(&action);
    if (!clickable && (!chosen || command == nullptr))
        return m_leftOut;
    const bool on = chosen.value_or(false);
    Shape& shape = box(id, rect, on ? theme.accent : theme.card);
    return shape.explain(clickable && command != nullptr ? command->line : QString())
        .outline(on ? theme.accent : theme.line)
        .round(6)
        .label(label, Type::Small, on ? theme.onAccent : theme.text)
        .onClick(std::move(action));
}

void Canvas::bar(const QString& id, const QRectF& rect, qreal share, const QColor& colour)
{
    box(id + u".track"_s, rect, theme.neutral);
    box(id, {rect.topLeft(), QSizeF(rect.width() * std::clamp(share, 0.0, 1.0), rect.height())}, colour);
}

std::vector<QRectF> Canvas::fields(const QString& id, const QRectF& rect, const std::vector<Field>& parts)
{
    constexpr qreal gap = 2;
    qreal total = 0;
    for (const Field& part : parts)
        total += part.weight;

    std::vector<QRectF> rects;
    qreal left = rect.left();
    for (const Field& part : parts) {
        const qreal pitch = (rect.width() + gap) * part.weight / total;
        const QRectF& place = rects.emplace_back(left, rect.top(), std::max(pitch - gap, 1.0), rect.height());
        const QString partId = id + u'.' + part.id;
        Shape& shape = box(partId, place, part.fill.isValid() ? part.fill : theme.card);
        shape.label(part.text, part.type, theme.text).overflowing(part.overflow).explain(part.tip);
        if (!part.fill.isValid())
            shape.hatch(theme.line);
        if (!part.caption.isEmpty())
            text(partId + u".caption"_s, {left - 4, rect.bottom() + 1, pitch + 6, 16}, part.caption, Type::Small,
                 theme.muted, Qt::AlignCenter);
        left += pitch;
    }
    return rects;
}

void Canvas::legend(const QString& id, QPointF topLeft, const std::vector<LegendItem>& items)
{
    for (const LegendItem& item : items) {
        const QString itemId = id + u'.' + QString::number(&item - items.data());
        Shape& swatch = box(itemId, {topLeft + QPointF(0, 3), QSizeF(12, 12)}, item.fill).outline(item.stroke, 1.6);
        swatch.dashed = item.dashed;
        swatch.hatched = item.hatched;
        swatch.trails = &item != items.data();
        const qreal width = textWidth(item.text, Type::Small);
        note(itemId + u".text"_s, topLeft + QPointF(17, 0), width + 1, item.text).trailing();
        topLeft.rx() += width + 31;
    }
}

Grid Grid::fitting(const QRectF& area, int count, qreal aspect, qreal tallest, qreal gap)
{
    const QSizeF room = area.size() + QSizeF(gap, gap);
    const int fewest = std::max(1, static_cast<int>(room.width() / (tallest * aspect + gap)));
    const auto rowsWith = [count](int columns) { return std::max(1, (count + columns - 1) / columns); };
    int columns = fewest;
    while (rowsWith(columns) * room.width() / columns / aspect > room.height() * 1.1)
        ++columns;
    const qreal width = room.width() / columns;
    const qreal height = std::min({width / aspect, room.height() / rowsWith(columns), tallest + gap});
    return {area.topLeft(), {width, height}, gap, columns};
}

QRectF Grid::cell(int index) const
{
    const auto [row, column] = std::div(index, columns);
    return {origin + QPointF(column * pitch.width(), row * pitch.height()), pitch - QSizeF(gap, gap)};
}

QRectF Grid::bounds(int count) const
{
    const int rows = (count + columns - 1) / columns;
    return {origin, QSizeF(columns * pitch.width() - gap, rows * pitch.height() - gap)};
}

} // namespace keyglass
