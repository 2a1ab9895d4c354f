#pragma once

class QWidget;

namespace keyglass {

// Mends what Qt would tell a screen reader about a control that has just got the focus.
void introduce(QWidget& control);

} // namespace keyglass
