#include "app/gui/widgets/taborder.h"

#include <QWidget>

namespace keyglass {

QWidget* focusNeighbour(QWidget& window, bool next)
{
    const auto after = [next](const QWidget* widget) {
        return next ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };
    const QWidget* start = window.focusWidget() != nullptr ? window.focusWidget() : &window;
    for (QWidget* widget = after(start); widget != start; widget = after(widget)) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr && widget->isVisible() &&
            widget->isEnabled() && widget->window() == &window) {
            // The style draws focus frames only once the keyboard has moved the focus.
            window.setAttribute(Qt::WA_KeyboardFocusChange);
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return widget;
        }
    }
    return nullptr;
}

} // namespace keyglass
