#include "tests/gui/support/windowfixture.h"

#include "app/core/language.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"
#include "app/gui/widgets/transcript.h"

#include <QApplication>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>
#include <QtWidgets/qtestsupport_widgets.h>

namespace keyglass::test {

WindowTest::WindowTest()
{
    reopen();
}

WindowTest::~WindowTest()
{
    m_window.reset();
    setLanguage(Language::English);
    setTheme(Theme::light());
}

void WindowTest::reopen()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(SetupChanges{}, m_data.path());
    m_window->resize(1280, 720);
    m_window->show();
    EXPECT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
}

SandboxPage& WindowTest::page() const
{
    for (SandboxPage* page : m_window->findChildren<SandboxPage*>()) {
        if (page->isVisible())
            return *page;
    }
    return m_window->sandboxPage();
}

void WindowTest::settle() const
{
    QCoreApplication::processEvents();
    while (player().sandbox().isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

void WindowTest::type(const QString& text) const
{
    QTest::keyClicks(QApplication::focusWidget(), text);
    settle();
}

void WindowTest::enter(const QString& line) const
{
    type(line);
    press(Qt::Key_Return);
    player().showStep(0);
}

void WindowTest::run(const QString& line) const
{
    enter(line);
    press(Qt::Key_End, Qt::ControlModifier);
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
    settle();
}

void WindowTest::click(const QString& widgetName) const
{
    QTest::mouseClick(&visibleChild(widgetName), Qt::LeftButton);
    settle();
}

void WindowTest::click(const Shape* shape) const
{
    ASSERT_NE(shape, nullptr);
    SceneView& view = page().stage().sceneView();
    QTest::mouseClick(&view, Qt::LeftButton, {}, view.placeOf(*shape).center().toPoint());
    settle();
}

const Scene& WindowTest::scene() const
{
    return page().stage().sceneView().scene();
}

QString WindowTest::viewName() const
{
    return QString::fromUtf8(page().stage().view().name);
}

QString WindowTest::input() const
{
    return page().console().edit().text();
}

QString WindowTest::transcript() const
{
    return page().console().transcript().toPlainText();
}

QString WindowTest::textOf(const QString& labelName) const
{
    // Without the marks of the glossary's terms. A caption has no other markup.
    const QString text =
        visibleChild(labelName).property("text").toString().remove(QRegularExpression("</?a\\b[^>]*>"));
    const bool caption = labelName == "sentence" || labelName == "reason";
    return caption ? QTextDocumentFragment::fromHtml(text).toRawText() : text;
}

QWidget& WindowTest::visibleChild(const QString& name) const
{
    for (QWidget* child : m_window->findChildren<QWidget*>(name)) {
        if (child->isVisible())
            return *child;
    }
    throw std::runtime_error("no visible widget is called " + name.toStdString());
}

} // namespace keyglass::test
