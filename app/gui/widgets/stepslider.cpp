#include "app/gui/widgets/stepslider.h"

#include "app/gui/widgets/look.h"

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
    setCursor(Qt::PointingHandCursor);
}

void StepSlider::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal middle = height() / 2.0;
    painter.fillRect(QRectF(inset, middle - 2, width() - 2 * inset, 4), theme.line);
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
    setValue(QStyle::sliderValueFromPosition(0, maximum(), qRound(event->position().x()) - inset, width() - 2 * inset));
}

qreal StepSlider::placeOf(int step) const
{
    return inset + (width() - 2 * inset) * (maximum() == 0 ? 1 : step / static_cast<qreal>(maximum()));
}

} // namespace keyglass
