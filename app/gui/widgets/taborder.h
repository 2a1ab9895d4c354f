#pragma once

class QWidget;

namespace keyglass {

// Moves the window's focus as Tab or Shift+Tab does, and returns the control that has it then, if any.
// Qt's own way stops at each container that passes its focus on, which skips some controls and circles among others.
QWidget* focusNeighbour(QWidget& window, bool next);

} // namespace keyglass
