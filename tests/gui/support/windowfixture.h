#pragma once

#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"
#include "tests/gui/support/scenechecks.h"

#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace keyglass::test {

// The real window at 1280x720, driven by keyboard and mouse. Each action waits until the sandbox has answered.
// The clock is paused, and steps play only while a test waits.
class WindowTest : public testing::Test {
public:
    WindowTest();
    ~WindowTest() override;

protected:
    // Closes the window and opens a new one on the same data folder.
    void reopen();
    MainWindow& window() const { return *m_window; }
    // The one on screen.
    SandboxPage& page() const;
    Player& player() const { return page().player(); }
    QString dataFolder() const { return m_data.path(); }

    void settle() const;
    void type(const QString& text) const;
    // Types the line and Enter, and pauses at its first step.
    void enter(const QString& line) const;
    // As enter, and then goes to the last step.
    void run(const QString& line) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::NoModifier) const;
    void click(const QString& widgetName) const;
    void click(const Shape* shape) const;

    const Scene& scene() const;
    QString viewName() const;
    QString input() const;
    QString transcript() const;
    // Of a visible label.
    QString textOf(const QString& labelName) const;

private:
    QWidget& visibleChild(const QString& name) const;

    QTemporaryDir m_data;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace keyglass::test
