#pragma once

#include "tests/gui/access/accessfixture.h"

namespace keyglass::test {

QString describe(const QWidget& widget);

// The whole program's window.
class Tour : public AccessTest {
protected:
    Tour();

    // Inspects each page, dialog and stage.
    void tour();
    // The top is the window, or the dialog that is open.
    virtual void inspect(QWidget& top, const QString& place) = 0;
    void key(Qt::Key pressed, Qt::KeyboardModifiers modifiers = Qt::NoModifier) const;
    void waitUntil(const std::function<bool()>& ready) const;

    template <typename Worker>
    void waitFor(const Worker* worker) const
    {
        waitUntil([worker] { return !worker->isBusy(); });
    }

    Faults faults;

private:
    void tourSandbox();
    void tourLessons();
    void stopAt(const QString& place);
    void stopAtDialog(const QString& place);
};

} // namespace keyglass::test
