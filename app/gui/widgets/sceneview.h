#pragma once

#include "app/gui/scene/tween.h"

#include <QVariantAnimation>
#include <QWidget>

class QScrollBar;

namespace keyglass {

// Shows a scene scaled to fit, and animates to the next. Hovering explains a shape, and clicking triggers its action.
// Zoomed beyond its room, it scrolls, and brings what each step is about into sight.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(QWidget* parent);

    // The size to lay scenes out for.
    QSizeF logicalSize() const;
    qreal scale() const;
    const Scene& scene() const { return m_tween.target(); }
    // Where a shape is on the widget, once it has arrived.
    QRectF placeOf(const Shape& shape) const;
    bool isAnimating() const { return m_animation.state() == QAbstractAnimation::Running; }

    // With no time it jumps.
    void animateTo(Scene scene, int milliseconds);
    // Changes the destination without restarting a running animation.
    void refresh(Scene scene);

Q_SIGNALS:
    void triggered(const Action& action);
    void opened(const KeyRef& key);
    void resized();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    // How far the picture is scrolled.
    QPointF offset() const;
    void fitToRoom();
    void revealSubject();
    qreal progress() const;
    Action actionAt(QPointF point) const;
    QString tipAt(QPointF point) const;

    QScrollBar* m_across;
    QScrollBar* m_down;
    Scene m_from;
    Tween m_tween;
    QVariantAnimation m_animation;
};

} // namespace keyglass
