#include "app/gui/widgets/stepslider.h"

#include "app/gui/widgets/look.h"
#include "app/gui/widgets/zoom.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace keyglass {
namespace {

constexpr int inset = 10;

} // namespace

StepSlider::StepSlider(QWidget* parent) : QAbstractSlider(parent)
{
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(60, 24);
    setCursor(Qt::PointingHandCursor);
}

void StepSlider::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal zoom = Zoom::instance().factor();
    painter.scale(zoom, zoom);
    const qreal middle = height() / zoom / 2;
    painter.fillRect(QRectF(inset, middle - 2, trackLength(), 4), theme.line);
    painter.fillRect(QRectF(inset, middle - 2, placeOf(value()) - inset, 4), theme.accent);
    for (int step = 0; step <= maximum(); ++step)
        painter.fillRect(QRectF(placeOf(step) - 1, middle - 6, 2, 12), step <= value() ? theme.accent : theme.line);
    painter.setPen(QPen(hasFocus() ? theme.text : theme.card, 2));
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(placeOf(value()), middle), 8, 8);
}

void StepSlider::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void StepSlider::mouseMoveEvent(QMouseEvent* event)
{
    const int margin = Zoom::instance().scaled(inset);
    setValue(
        QStyle::sliderValueFromPosition(0, maximum(), qRound(event->position().x()) - margin, width() - 2 * margin));
}

qreal StepSlider::trackLength() const
{
    return width() / Zoom::instance().factor() - 2 * inset;
}

qreal StepSlider::placeOf(int step) const
{
    return inset + trackLength() * (maximum() == 0 ? 1 : step / static_cast<qreal>(maximum()));
}

} // namespace keyglass
