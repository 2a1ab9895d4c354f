#pragma once

#include "app/gui/scene/scene.h"

#include <QFont>

class QPainter;

// Measures and draws the scenes' text, always as plain text. For the window's thread only.
namespace keyglass {

QFont fontFor(Type type);
qreal textWidth(const QString& text, Type type);
// False if a label of our own would be cut.
bool textFits(const Shape& shape);
void drawText(QPainter& painter, const Shape& shape);

} // namespace keyglass
