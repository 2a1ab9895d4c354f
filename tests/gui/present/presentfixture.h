#pragma once

#include "app/gui/present/presenter.h"
#include "app/gui/present/talk.h"
#include "tests/gui/support/windowfixture.h"

#include <QApplication>
#include <QLabel>
#include <QTextDocumentFragment>

namespace keyglass::test {

class PresentTest : public WindowTest {
protected:
    void wait() const
    {
        settle();
        while (presenter.isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        settle();
    }

    void key(Qt::Key pressed, Qt::KeyboardModifiers modifiers = Qt::NoModifier, int times = 1) const
    {
        for (int count = 0; count < times; ++count) {
            press(pressed, modifiers);
            wait();
        }
    }

    void say(const QString& line) const
    {
        type(line);
        key(Qt::Key_Return);
    }

    // What the audience reads in that label.
    QString shown(const char* name) const { return QTextDocumentFragment::fromHtml(textOf(name)).toPlainText(); }
    Player& onStage(std::size_t side = 0) const { return presenter.talk()->sides()[side].player; }

    Presenter& presenter = addPresenting(window());
};

} // namespace keyglass::test
