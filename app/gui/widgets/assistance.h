#pragma once

#include <QString>

class QWidget;

// What every page does for users who cannot see the screen, or whom movement troubles.
namespace keyglass {

// Has a screen reader say it, wherever in the widget's window the focus is. A hidden widget says nothing.
void announce(const QWidget& source, const QString& text);

bool isMotionReduced();
void setMotionReduced(bool reduced);

} // namespace keyglass
