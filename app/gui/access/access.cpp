#include "app/gui/access/access.h"

#include "app/glossary/glossary.h"
#include "app/gui/access/introduction.h"
#include "app/gui/access/shortcutsheet.h"
#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/termmarks.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPointer>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

template <typename Widget>
QList<Widget*> onScreen(const QWidget& window)
{
    QList<Widget*> widgets = window.findChildren<Widget*>();
    widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
    return widgets;
}

// The terms on screen come first: those of the captions and the lesson, then those of the picture.
QList<LookupRow> glossaryFor(const QWidget& window)
{
    QList<const Term*> listed;
    QList<LookupRow> rows;
    const auto add = [&](const QString& heading, const std::vector<const Term*>& some) {
        for (const Term* term : some) {
            if (!listed.contains(term)) {
                listed.push_back(term);
                rows.push_back({heading, term->name(), term->meaning()});
            }
        }
    };
    const QString shown = AccessText::tr("On screen now");
    for (const QLabel* label : onScreen<QLabel>(window))
        add(shown, termsOf(*label));
    for (const SceneView* view : onScreen<SceneView>(window)) {
        for (const Shape& shape : view->scene())
            add(shown, termsOf(shape));
    }
    const QString rest = rows.isEmpty() ? AccessText::tr("All terms") : AccessText::tr("Other terms");
    for (const Term& term : terms())
        add(rest, {&term});
    return rows;
}

// These are no actions: the controls read them as they read typing.
QList<LookupRow> typingKeys(const QWidget& window)
{
    const QString heading = AccessText::tr("Moving about, and typing");
    QList<LookupRow> rows{
        {heading, u"Tab, Shift+Tab"_s, AccessText::tr("The next or previous control; Space presses a button")}};
    if (!onScreen<CommandEdit>(window).isEmpty()) {
        rows.append({{heading, u"Tab"_s, AccessText::tr("In a command: complete the word")},
                     {heading, u"↑, ↓"_s, AccessText::tr("In the console: earlier lines")},
                     {heading, u"←, →, Space"_s,
                      onScreen<Console>(window).isEmpty()
                          ? AccessText::tr("On an empty line: go back, go on, go on")
                          : AccessText::tr("On an empty line: a step back, a step forward, play")}});
    }
    rows.append({heading, u"F1"_s, AccessText::tr("This sheet, unless a lesson has a hint to give")});
    return rows;
}

class Access : public QObject {
public:
    explicit Access(MainWindow& window) : QObject(&window), m_window(window) { window.installEventFilter(this); }

    void showShortcuts()
    {
        showLookup(m_window, AccessText::tr("Keyboard shortcuts"), shortcutsOf(m_window) + typingKeys(m_window));
    }

    // Through each picture on screen, and then back to where the focus was.
    void visitPicture()
    {
        const QList<SceneView*> views = onScreen<SceneView>(m_window);
        const qsizetype here = views.indexOf(m_window.focusWidget());
        if (here < 0)
            m_before = m_window.focusWidget();
        if (here + 1 < views.size())
            views[here + 1]->setFocus(Qt::ShortcutFocusReason);
        else if (m_before != nullptr && m_before->isVisible())
            m_before->setFocus(Qt::ShortcutFocusReason);
        else
            m_window.currentPage()->setFocus(Qt::ShortcutFocusReason);
    }

    // F1 is no shortcut of the window's, as a lesson has it for its hint. It gets here if nothing else took it.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (key == nullptr || key->keyCombination() != Qt::Key_F1)
            return false;
        showShortcuts();
        return true;
    }

private:
    MainWindow& m_window;
    QPointer<QWidget> m_before;
};

} // namespace

QAction& addAccess(MainWindow& window)
{
    auto* access = new Access(window);
    QObject::connect(qApp, &QApplication::focusChanged, access, [](QWidget* /*before*/, QWidget* now) {
        if (now != nullptr)
            introduce(*now);
    });
    QAction* motion =
        addCommand(&window, [] { return AccessText::tr("Reduce motion"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, [] {});
    motion->setCheckable(true);
    motion->setChecked(isMotionReduced());
    QObject::connect(motion, &QAction::toggled, setMotionReduced);
    QMenu& menu = window.viewMenu();
    menu.addSeparator();
    menu.addActions({addCommand(
                         &window, [] { return AccessText::tr("Go to the picture, or back"); }, {Qt::CTRL | Qt::Key_G},
                         [access] { access->visitPicture(); }),
                     motion});
    menu.addSeparator();
    menu.addActions({addCommand(
                         &window, [] { return AccessText::tr("Glossary"); }, {Qt::Key_F3},
                         [&window] { showLookup(window, AccessText::tr("Glossary"), glossaryFor(window)); }),
                     addCommand(
                         &window, [] { return AccessText::tr("Keyboard shortcuts"); }, {Qt::CTRL | Qt::Key_Slash},
                         [access] { access->showShortcuts(); })});
    return *motion;
}

} // namespace keyglass
