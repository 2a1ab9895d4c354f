#include "app/gui/scene/tween.h"

#include "app/gui/scene/theme.h"

#include <QHash>

#include <cmath>

namespace keyglass {
namespace {

QHash<QString, const Shape*> byId(const Scene& scene)
{
    QHash<QString, const Shape*> index;
    index.reserve(std::ssize(scene));
    for (const Shape& shape : scene)
        index.insert(shape.id, &shape);
    return index;
}

QPointF between(QPointF from, QPointF to, qreal share)
{
    return from + (to - from) * share;
}

// No colour is the other one, made clear. Taken as black it would darken the way there.
QColor blend(QColor from, QColor to, qreal share)
{
    if (from == to)
        return to;
    if (from.alpha() == 0)
        from = QColor(to.red(), to.green(), to.blue(), 0);
    else if (to.alpha() == 0)
        to = QColor(from.red(), from.green(), from.blue(), 0);
    return mix(from, to, share);
}

Shape between(const Shape& from, const Shape& to, qreal share)
{
    Shape shape = to;
    shape.rect = {between(from.rect.topLeft(), to.rect.topLeft(), share),
                  between(from.rect.bottomRight(), to.rect.bottomRight(), share)};
    for (std::size_t point = 0; point < shape.curve.size(); ++point)
        shape.curve[point] = between(from.curve[point], to.curve[point], share);
    shape.fill = blend(from.fill, to.fill, share);
    shape.stroke = blend(from.stroke, to.stroke, share);
    shape.strokeWidth = std::lerp(from.strokeWidth, to.strokeWidth, share);
    shape.opacity = std::lerp(from.opacity, to.opacity, share);
    shape.drawnShare = std::lerp(from.drawnShare, to.drawnShare, share);
    return shape;
}

Shape entranceOf(const Shape& shape, const Shape* origin)
{
    Shape start = shape;
    if (shape.kind == Shape::Kind::Arrow)
        start.drawnShare = 0;
    else if (origin != nullptr)
        start.rect = origin->rect;
    else
        start.opacity = 0;
    return start;
}

} // namespace

Tween::Tween(const Scene& from, Scene to) : m_to(std::move(to))
{
    const auto before = byId(from);
    const auto after = byId(m_to);
    m_starts.reserve(m_to.size());
    for (const Shape& shape : m_to) {
        const Shape* earlier = before.value(shape.id);
        const Shape* origin = shape.origin.isEmpty() ? nullptr : before.value(shape.origin, after.value(shape.origin));
        m_starts.push_back(earlier != nullptr ? *earlier : entranceOf(shape, origin));
    }
    for (const Shape& shape : from) {
        if (!after.contains(shape.id) && shape.opacity > 0.02)
            m_leaving.push_back(shape);
    }
}

Scene Tween::at(qreal progress) const
{
    if (progress >= 1)
        return m_to;
    Scene scene(m_leaving.begin(), m_leaving.end());
    for (Shape& shape : scene) {
        // What merely vanishes does so early, to be out of the way of what replaces it.
        shape.opacity *= std::max(0.0, 1 - progress * (shape.exitMove.isNull() ? 2 : 1));
        shape.rect.translate(shape.exitMove * progress);
    }
    for (std::size_t index = 0; index < m_to.size(); ++index)
        scene.push_back(between(m_starts[index], m_to[index], progress));
    return scene;
}

} // namespace keyglass
