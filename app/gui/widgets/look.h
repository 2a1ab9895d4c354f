#pragma once

#include "app/gui/scene/theme.h"

#include <QFont>
#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QLabel;
class QWidget;

// The theme and the language, as every widget follows them.
namespace keyglass {

const Theme& currentTheme();
void setTheme(const Theme& theme);
// For text that is not in its widget's own font, which the zoom sees to.
QFont zoomed(QFont font);

// Both call the function now, and again after each change.
void onLanguage(QWidget* widget, std::function<void()> retranslate);
void onTheme(QWidget* widget, std::function<void()> recolour);

// Keeps the page's style sheet in the theme's colours. The further rules apply in a large window, where the pictures
// grow, and the words that explain them must not end up smaller than their labels.
void stylePage(QWidget* page, QString (*sheet)(), const QString& rulesWhenLarge);

// Its keys work while the owner is on screen, and its title follows the language.
QAction* addCommand(QWidget* owner, std::function<QString()> title, const QList<QKeySequence>& keys,
                    std::function<void()> run);

// It never reads its text as markup. The role picks its style.
QLabel* plainLabel(QWidget* parent, const char* role = "");
// A tooltip that shows the text as it is.
QString plainTip(const QString& text);

} // namespace keyglass
