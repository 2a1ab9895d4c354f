#pragma once

#include "app/gui/scene/theme.h"

#include <QObject>

#include <functional>

class QLabel;
class QWidget;

// The theme and the language, as every widget follows them.
namespace keyglass {

const Theme& currentTheme();
void setTheme(const Theme& theme);

// Both call the function now, and again after each change.
void onLanguage(QWidget* widget, std::function<void()> retranslate);
void onTheme(QWidget* widget, std::function<void()> recolour);

// It never reads its text as markup. The role picks its style.
QLabel* plainLabel(QWidget* parent, const char* role = "");
// A tooltip that shows the text as it is.
QString plainTip(const QString& text);

} // namespace keyglass
