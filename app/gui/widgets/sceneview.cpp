#include "app/gui/widgets/sceneview.h"

#include "app/gui/scene/canvas.h"
#include "app/gui/scene/scenepainter.h"
#include "app/gui/widgets/look.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace keyglass {
namespace {

template <typename Wanted>
const Shape* topmostAt(const Scene& scene, QPointF point, const Wanted& wanted)
{
    const auto found = std::find_if(scene.rbegin(), scene.rend(),
                                    [&](const Shape& shape) { return shape.rect.contains(point) && wanted(shape); });
    return found == scene.rend() ? nullptr : &*found;
}

} // namespace

SceneView::SceneView(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(480, 200);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

QSizeF SceneView::logicalSize() const
{
    return QSizeF(size()) / scale();
}

QRectF SceneView::placeOf(const Shape& shape) const
{
    return {shape.rect.topLeft() * scale(), shape.rect.size() * scale()};
}

void SceneView::animateTo(Scene scene, int milliseconds)
{
    m_from = milliseconds > 0 ? m_tween.at(progress()) : Scene();
    m_tween = Tween(m_from, std::move(scene));
    m_animation.stop();
    if (milliseconds > 0) {
        m_animation.setDuration(milliseconds);
        m_animation.start();
    }
    update();
}

void SceneView::refresh(Scene scene)
{
    if (scene == m_tween.target())
        return;
    m_tween = Tween(m_from, std::move(scene));
    update();
}

bool SceneView::event(QEvent* event)
{
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help != nullptr && event->type() == QEvent::ToolTip) {
        QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
        return true;
    }
    return QWidget::event(event);
}

void SceneView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), currentTheme().card);
    painter.scale(scale(), scale());
    if (isAnimating())
        paintScene(painter, m_tween.at(progress()));
    else
        paintScene(painter, m_tween.target());
}

void SceneView::resizeEvent(QResizeEvent* /*event*/)
{
    Q_EMIT resized();
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(actionAt(event->position()) == Action() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        Q_EMIT triggered(actionAt(event->position()));
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Action action = actionAt(event->position());
    if (const auto* key = std::get_if<KeyRef>(&action))
        Q_EMIT opened(*key);
    else
        mousePressEvent(event);
}

qreal SceneView::scale() const
{
    return std::min(width() / Canvas::minimumSize.width(), height() / Canvas::minimumSize.height());
}

qreal SceneView::progress() const
{
    return isAnimating() ? m_animation.currentValue().toReal() : 1;
}

Action SceneView::actionAt(QPointF point) const
{
    const Shape* shape =
        topmostAt(scene(), point / scale(), [](const Shape& candidate) { return candidate.action != Action(); });
    return shape != nullptr ? shape->action : Action();
}

QString SceneView::tipAt(QPointF point) const
{
    const Shape* shape =
        topmostAt(scene(), point / scale(), [](const Shape& candidate) { return !candidate.tip.isEmpty(); });
    return shape != nullptr ? shape->tip : QString();
}

} // namespace keyglass
