#pragma once

#include <QString>

class QWidget;

namespace keyglass {

// Empty if the user cancels. A name typed without a suffix gets the suggested one's, or the chosen filter's.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& filter);

} // namespace keyglass
