#include "tests/gui/monkey/monkey.h"

#include "app/core/quoting.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/sceneview.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTest>

using namespace Qt::StringLiterals;

namespace keyglass::test {
namespace {

void closeDialogs()
{
    for (QWidget* widget : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (widget != nullptr)
            widget->close();
    }
}

} // namespace

Monkey::Monkey(QWidget& window, std::uint64_t seed) : m_window(window), m_random(seed), m_commands(seed)
{
    // A dialog runs an event loop of its own, so only a timer gets to close it.
    QObject::connect(&m_dialogCloser, &QTimer::timeout, closeDialogs);
    m_dialogCloser.start(5);
}

int Monkey::number(qsizetype bound)
{
    return static_cast<int>(m_random.below(static_cast<std::uint64_t>(std::max<qsizetype>(bound, 1))));
}

template <typename Items>
auto Monkey::oneOf(const Items& items)
{
    return *(items.begin() + number(std::ssize(items)));
}

template <typename Widget>
Widget* Monkey::anyVisible()
{
    QList<Widget*> widgets = front().findChildren<Widget*>();
    widgets.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->visibleRegion().isEmpty();
    });
    return widgets.isEmpty() ? nullptr : oneOf(widgets);
}

QWidget& Monkey::front() const
{
    QWidget* active = QApplication::activeWindow();
    return active != nullptr && active->isVisible() ? *active : m_window;
}

QPoint Monkey::pointIn(const QWidget& widget)
{
    const QRect area = widget.visibleRegion().boundingRect();
    const int x = number(area.width());
    return widget.mapTo(widget.window(), area.topLeft() + QPoint(x, number(area.height())));
}

void Monkey::act()
{
    const int choice = number(200);
    if (choice < 50)
        typeCommand();
    else if (choice < 100)
        pressKey();
    else if (choice < 130)
        clickButton();
    else if (choice < 150)
        clickAnywhere(anyVisible<SceneView>());
    else if (choice < 165)
        clickAnywhere(anyVisible<QWidget>());
    else if (choice < 180)
        scrub();
    else if (choice < 186)
        choose();
    else if (choice < 192)
        typeIntoField();
    else if (choice < 197)
        triggerAction();
    else if (!m_window.isFullScreen())
        m_window.resize(QSize{1024 + number(900), 680 + number(400)});
    closeDialogs();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Monkey::typeCommand()
{
    if (auto* edit = anyVisible<CommandEdit>()) {
        edit->setText(formatCommand(m_commands.next().arguments).left(2000));
        QTest::keyClick(edit, Qt::Key_Return);
    }
}

void Monkey::typeIntoField()
{
    static const QStringList texts{{},        u"0"_s,     u"-1"_s,    u"7"_s,           u"300"_s,
                                   u"1e99"_s, u"2mb"_s,   u"50%"_s,   u"1h"_s,          u"键"_s,
                                   u"<b>"_s,  u"hz 50"_s, u"10-20"_s, u"maxmemory 1"_s, u"99999999999999999999"_s};
    if (auto* field = anyVisible<QLineEdit>()) {
        field->selectAll();
        field->insert(oneOf(texts));
        QTest::keyClick(field, Qt::Key_Return);
    }
}

void Monkey::pressKey()
{
    constexpr std::array plain{Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_Left, Qt::Key_Right,
                               Qt::Key_Up,     Qt::Key_Down,     Qt::Key_Space,    Qt::Key_Tab,  Qt::Key_Return,
                               Qt::Key_F4,     Qt::Key_F6,       Qt::Key_F7,       Qt::Key_F8,   Qt::Key_F9,
                               Qt::Key_Escape, Qt::Key_Escape};
    constexpr std::array withControl{Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End, Qt::Key_End,
                                     Qt::Key_1,      Qt::Key_2,        Qt::Key_3,    Qt::Key_4,   Qt::Key_5,
                                     Qt::Key_6,      Qt::Key_7,        Qt::Key_8};
    const int choice = number(100);
    if (choice == 0)
        QTest::keyClick(front().windowHandle(), Qt::Key_F5);
    else if (choice < 65)
        QTest::keyClick(front().windowHandle(), oneOf(plain));
    else
        QTest::keyClick(front().windowHandle(), oneOf(withControl), Qt::ControlModifier);
}

// The pages' tabs and the switches for language and theme are among them.
void Monkey::clickButton()
{
    if (auto* button = anyVisible<QAbstractButton>())
        button->click();
}

void Monkey::clickAnywhere(QWidget* widget)
{
    if (widget != nullptr)
        QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {}, pointIn(*widget));
}

void Monkey::scrub()
{
    auto* slider = anyVisible<QAbstractSlider>();
    if (slider == nullptr)
        return;
    QWindow* window = slider->window()->windowHandle();
    const std::array points{pointIn(*slider), pointIn(*slider), pointIn(*slider)};
    QTest::mousePress(window, Qt::LeftButton, {}, points[0]);
    QTest::mouseMove(window, points[1]);
    QTest::mouseRelease(window, Qt::LeftButton, {}, points[2]);
}

void Monkey::choose()
{
    if (auto* box = anyVisible<QComboBox>())
        QTest::keyClick(box, number(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
}

void Monkey::triggerAction()
{
    QList<QAction*> actions = front().findChildren<QAction*>();
    actions.removeIf([](const QAction* action) { return !action->isEnabled() || !action->isVisible(); });
    if (!actions.isEmpty())
        oneOf(actions)->trigger();
}

} // namespace keyglass::test
