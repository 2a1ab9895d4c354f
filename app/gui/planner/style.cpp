#include "app/gui/planner/style.h"

#include "app/gui/widgets/look.h"

#include <QStyle>
#include <QVariant>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace keyglass::planner {

QString plannerStyleSheet()
{
    const Theme& theme = currentTheme();
    return uR"(
        QScrollArea, #inputs, #fragment { background: transparent; }
        QLabel[role="field"] { font-size: 12px; }
        QLabel[role="meaning"] { font-size: 11px; color: %1; }
        QLabel[wrong="true"] { color: %4; }
        QLabel:disabled, QLineEdit:disabled { color: %2; }
        QLineEdit { border: 1px solid %2; border-radius: 6px; padding: 0 5px; }
        QLineEdit:disabled { background: %6; border-color: %6; }
        QLineEdit:focus { border-color: %3; }
        QLineEdit[wrong="true"] { border-color: %4; background: %5; }
        #fragment { border: 1px solid transparent; border-radius: 6px; font-size: 12px; }
        #fragment:focus { border-color: %3; }
        #caption[wrong="true"] { background: %5; }
        #addGroup, #removeGroup { padding: 5px 9px; }
        #copy:disabled { background: %2; border-color: %2; }
    )"_s.arg(theme.muted.name(), mix(theme.line, theme.muted, 0.3).name(), theme.accent.name(), theme.victim.name(),
             theme.victimSoft.name(), theme.window.name());
}

void markWrong(QWidget& widget, bool wrong)
{
    if (widget.property("wrong").toBool() == wrong)
        return;
    widget.setProperty("wrong", wrong);
    widget.style()->polish(&widget);
    widget.update();
}

} // namespace keyglass::planner
