#include "app/gui/widgets/assistance.h"

#include <QAccessibleObject>
#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace keyglass {
namespace {

constexpr const char* reducedProperty = "keyglassReducedMotion";
constexpr const char* waitingProperty = "keyglassUnspoken";
// A reader drops what comes amid a page's other changes, and a move of the focus cuts it short.
constexpr std::chrono::milliseconds settlingTime(400);

#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
// Older versions have no announcements, but a reader speaks a notification that appears. This one is never drawn.
class Notification : public QAccessibleObject {
public:
    Notification(QWidget* window, QString text) : QAccessibleObject(new QObject(window)), m_text(std::move(text))
    {
        // The reader comes for the text later. Qt deletes an interface with its object.
        QTimer::singleShot(std::chrono::seconds(30), object(), &QObject::deleteLater);
    }

    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(object()->parent()); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QString text(QAccessible::Text kind) const override { return kind == QAccessible::Name ? m_text : QString(); }
    QAccessible::Role role() const override { return QAccessible::Notification; }
    QAccessible::State state() const override { return {}; }

private:
    QString m_text;
};
#endif

void say(QWidget& window, const QString& text)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(window.focusWidget() != nullptr ? window.focusWidget() : &window, text);
#else
    auto* notification = new Notification(&window, text);
    QAccessible::registerAccessibleInterface(notification);
    QAccessibleEvent event(notification->object(), QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace

void announce(const QWidget& source, const QString& text)
{
    if (!QAccessible::isActive() || !source.isVisible() || !source.isActiveWindow() || text.isEmpty())
        return;
    QWidget* window = source.window();
    QStringList waiting = window->property(waitingProperty).toStringList();
    if (waiting.isEmpty()) {
        QTimer::singleShot(settlingTime, window, [window] {
            say(*window, window->property(waitingProperty).toStringList().join(u'\n'));
            window->setProperty(waitingProperty, {});
        });
    }
    if (!waiting.contains(text))
        window->setProperty(waitingProperty, waiting << text);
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
