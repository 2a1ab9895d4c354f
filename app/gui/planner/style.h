#pragma once

#include <QString>

class QWidget;

namespace keyglass::planner {

// For the current theme.
QString plannerStyleSheet();
// Gives a field, its label or the caption the look of a mistake, or takes it away.
void markWrong(QWidget& widget, bool wrong);

} // namespace keyglass::planner
