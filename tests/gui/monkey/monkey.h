#pragma once

#include "engine/base/random.h"
#include "tests/engine/support/commandgenerator.h"

#include <QTimer>
#include <QWidget>

namespace keyglass::test {

// Uses whatever the window shows, without waiting for workers or animations, as an impatient user does.
// It cancels every dialog, so it opens no file and no port.
class Monkey {
public:
    Monkey(QWidget& window, std::uint64_t seed);

    void act();

private:
    int number(qsizetype bound);
    template <typename Items>
    auto oneOf(const Items& items);
    // Null if none is on screen.
    template <typename Widget>
    Widget* anyVisible();
    QWidget& front() const;
    // In its window's coordinates, and not scrolled out of sight.
    QPoint pointIn(const QWidget& widget);

    void typeCommand();
    void typeIntoField();
    void pressKey();
    void clickButton();
    void clickAnywhere(QWidget* widget);
    void scrub();
    void choose();
    void triggerAction();

    QWidget& m_window;
    Random m_random;
    CommandGenerator m_commands;
    QTimer m_dialogCloser;
};

} // namespace keyglass::test
