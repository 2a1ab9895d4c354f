#include "app/gui/widgets/sceneview.h"

#include "app/gui/scene/canvas.h"
#include "app/gui/scene/scenepainter.h"
#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/picturecursor.h"
#include "app/gui/widgets/picturereader.h"
#include "app/gui/widgets/termmarks.h"
#include "app/gui/widgets/zoom.h"

#include <QCoreApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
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

// Puts the place, which is on the widget, in its middle, unless it is in sight.
void reveal(const QRectF& place, const QWidget& view, QScrollBar& across, QScrollBar& down)
{
    if (place.isEmpty() || QRectF(view.rect()).contains(place))
        return;
    const QPoint shift = place.center().toPoint() - view.rect().center();
    across.setValue(across.value() + shift.x());
    down.setValue(down.value() + shift.y());
}

} // namespace

SceneView::SceneView(QWidget* parent)
    : QWidget(parent), m_across(new QScrollBar(Qt::Horizontal, this)), m_down(new QScrollBar(Qt::Vertical, this))
{
    setObjectName(QStringLiteral("picture"));
    exposePictures();
    new PictureCursor(*this, [this](const QRectF& place) { reveal(place, *this, *m_across, *m_down); });
    for (QScrollBar* bar : {m_across, m_down}) {
        bar->setFocusPolicy(Qt::TabFocus);
        bar->setSingleStep(30);
        bar->hide();
        connect(bar, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    }
    onLanguage(this, [this] {
        m_across->setAccessibleName(tr("Move the picture sideways"));
        m_down->setAccessibleName(tr("Move the picture up or down"));
    });
    connect(&Zoom::instance(), &Zoom::changed, this, &SceneView::fitToRoom);
    // It can scroll, so it needs no more room at a higher zoom.
    Zoom::exempt(*this);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(380, 160);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

QSizeF SceneView::logicalSize() const
{
    return (QSizeF(size()) / scale()).expandedTo(Canvas::minimumSize);
}

QRectF SceneView::placeOf(const Shape& shape) const
{
    return {shape.rect.topLeft() * scale() - offset(), shape.rect.size() * scale()};
}

void SceneView::animateTo(Scene scene, int milliseconds)
{
    const bool moving = milliseconds > 0 && !isMotionReduced();
    m_from = moving ? m_tween.at(progress()) : Scene();
    m_tween = Tween(m_from, std::move(scene));
    revealSubject();
    m_animation.stop();
    if (moving) {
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
    painter.translate(-offset());
    painter.scale(scale(), scale());
    if (isAnimating())
        paintScene(painter, m_tween.at(progress()));
    else
        paintScene(painter, m_tween.target());
}

void SceneView::resizeEvent(QResizeEvent* /*event*/)
{
    fitToRoom();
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

void SceneView::wheelEvent(QWheelEvent* event)
{
    const bool sideways = event->modifiers() == Qt::ShiftModifier ||
                          std::abs(event->angleDelta().x()) > std::abs(event->angleDelta().y());
    if (QScrollBar* bar = sideways ? m_across : m_down; bar->isVisible())
        bar->setValue(bar->value() - (event->angleDelta().x() + event->angleDelta().y()) / 2);
    else
        event->ignore();
}

qreal SceneView::scale() const
{
    // Zoomed text takes height from the picture, which must grow all the same.
    const qreal zoom = Zoom::instance().factor();
    const qreal regained = std::max(1.0, zoom * zoom);
    return zoom * std::min(width() / Canvas::minimumSize.width(), regained * height() / Canvas::minimumSize.height());
}

QPointF SceneView::offset() const
{
    return QPoint(m_across->value(), m_down->value());
}

void SceneView::fitToRoom()
{
    const QSize excess = (logicalSize() * scale()).toSize() - size();
    const int thickness = m_down->sizeHint().width();
    m_across->setGeometry(0, height() - thickness, width() - thickness, thickness);
    m_down->setGeometry(width() - thickness, 0, thickness, height() - thickness);
    for (const auto& [bar, hidden, page] :
         {std::tuple{m_across, excess.width(), width()}, {m_down, excess.height(), height()}}) {
        bar->setRange(0, std::max(hidden, 0));
        bar->setPageStep(page);
        bar->setVisible(hidden > 0);
    }
    Q_EMIT resized();
    revealSubject();
    update();
}

void SceneView::revealSubject()
{
    QRectF subject;
    for (const Shape& shape : scene()) {
        if (shape.kind == Shape::Kind::Box && shape.strokeWidth > 1 && shape.stroke == currentTheme().accent)
            subject |= placeOf(shape);
    }
    reveal(subject, *this, *m_across, *m_down);
}

qreal SceneView::progress() const
{
    return isAnimating() ? m_animation.currentValue().toReal() : 1;
}

Action SceneView::actionAt(QPointF point) const
{
    const Shape* shape = topmostAt(scene(), (point + offset()) / scale(),
                                   [](const Shape& candidate) { return candidate.action != Action(); });
    return shape != nullptr ? shape->action : Action();
}

QString SceneView::tipAt(QPointF point) const
{
    const Shape* shape = topmostAt(scene(), (point + offset()) / scale(),
                                   [](const Shape& candidate) { return !fullTipOf(candidate).isEmpty(); });
    return shape != nullptr ? fullTipOf(*shape) : QString();
}

} // namespace keyglass
