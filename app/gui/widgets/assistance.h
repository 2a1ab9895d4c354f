#pragma once

#include <QString>

class QWidget;

// What every page does for users who cannot see the screen, or whom movement troubles.
namespace keyglass {

// Has a screen reader say it in a moment, wherever in the widget's window the focus is.
// A hidden widget says nothing, nor does a window in the background.
void announce(const QWidget& source, const QString& text);

bool isMotionReduced();
void setMotionReduced(bool reduced);

} // namespace keyglass
