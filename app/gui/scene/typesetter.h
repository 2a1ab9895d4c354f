#pragma once

#include "app/gui/scene/scene.h"

#include <QFont>

class QPainter;

// Measures and draws the scenes' text, always as plain text. For the window's thread only.
namespace keyglass {

int typeSize(Type type, Lettering lettering = {});
QFont fontFor(Type type);
QFont fontOfSize(Type type, int pixels);
qreal textWidth(const QString& text, Type type);
// Where in its shape the text may go.
QRectF textRect(const Shape& shape);
// What the letters would cover if nothing were cut.
QRectF inkOf(const Shape& shape, Lettering lettering);
// False if a label of our own would be cut.
bool textFits(const Shape& shape);
void drawText(QPainter& painter, const Shape& shape);

} // namespace keyglass
