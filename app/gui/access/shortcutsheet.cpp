#include "app/gui/access/shortcutsheet.h"

#include <QAbstractButton>
#include <QMenu>
#include <QRegularExpression>
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// Chinese menus put the mnemonic in brackets after the words.
QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(uR"(\(&\w\)|&(?!&))"_s);
    return text.remove(mnemonic);
}

QString keysText(const QList<QKeySequence>& keys)
{
    QStringList names;
    for (const QKeySequence& key : keys)
        names.push_back(key.toString(QKeySequence::NativeText));
    names.removeDuplicates();
    return names.join(u", "_s);
}

// As Qt decides it: by a widget on screen that has the action, or a menu that leads to it.
bool isWithinReach(const QAction& action)
{
    return std::ranges::any_of(action.associatedObjects(), [](const QObject* holder) {
        if (const auto* menu = qobject_cast<const QMenu*>(holder))
            return isWithinReach(*menu->menuAction());
        const auto* widget = qobject_cast<const QWidget*>(holder);
        return widget != nullptr && widget->isVisible();
    });
}

QString thisPage()
{
    return AccessText::tr("This page");
}

QString headingOf(const QAction& action)
{
    for (const QObject* holder : action.associatedObjects()) {
        if (const auto* menu = qobject_cast<const QMenu*>(holder); menu != nullptr && !menu->title().isEmpty())
            return AccessText::tr("%1 menu").arg(withoutMnemonic(menu->title()));
        if (action.shortcutContext() == Qt::WidgetShortcut)
            return AccessText::tr("With the focus on: %1").arg(holder->property("accessibleName").toString());
    }
    return thisPage();
}

// A bare shortcut is a button's key.
QString titleOf(const QShortcut& shortcut)
{
    const auto* button = qobject_cast<const QAbstractButton*>(shortcut.parent());
    if (button == nullptr)
        return {};
    return button->accessibleName().isEmpty() ? withoutMnemonic(button->text()) : button->accessibleName();
}

} // namespace

QList<LookupRow> shortcutsOf(const QWidget& window)
{
    QList<LookupRow> rows;
    for (const QShortcut* shortcut : window.findChildren<QShortcut*>()) {
        if (shortcut->parent()->property("visible").toBool())
            rows.push_back({thisPage(), keysText(shortcut->keys()), titleOf(*shortcut)});
    }
    for (const QAction* action : window.findChildren<QAction*>()) {
        if (action->shortcuts().isEmpty() || !action->isEnabled() || !isWithinReach(*action))
            continue;
        const LookupRow row{headingOf(*action), keysText(action->shortcuts()), withoutMnemonic(action->text())};
        // Two pictures side by side have the same keys.
        if (std::ranges::none_of(
                rows, [&row](const LookupRow& each) { return each.name == row.name && each.text == row.text; }))
            rows.push_back(row);
    }
    QList<LookupRow> own = rows;
    own.removeIf([](const LookupRow& row) { return row.heading != thisPage(); });
    rows.removeIf([](const LookupRow& row) { return row.heading == thisPage(); });
    return own + rows;
}

} // namespace keyglass
