#include "app/gui/widgets/assistance.h"

#include <QAccessible>
#include <QApplication>
#include <QWidget>

namespace keyglass {
namespace {

constexpr const char* reducedProperty = "keyglassReducedMotion";

} // namespace

void announce(const QWidget& source, const QString& text)
{
    QWidget* focused = source.window()->focusWidget();
    if (!source.isVisible() || focused == nullptr || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(focused, text);
    QAccessible::updateAccessibility(&event);
#else
    // Older versions have no announcements, but they report a change to the focused control's description.
    focused->setAccessibleDescription(text);
#endif
}

bool isMotionReduced()
{
    return QApplication::instance()->property(reducedProperty).toBool();
}

void setMotionReduced(bool reduced)
{
    QApplication::instance()->setProperty(reducedProperty, reduced);
    // Menus, lists and tips that slide or fade in.
    QApplication::setEffectEnabled(Qt::UI_General, !reduced);
}

} // namespace keyglass
