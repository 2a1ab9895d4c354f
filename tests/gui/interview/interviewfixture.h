#pragma once

#include "app/gui/interview/cardpane.h"
#include "app/gui/interview/interviewpage.h"
#include "app/lessons/judge.h"
#include "tests/gui/course/coursefixture.h"

#include <QTimer>

namespace keyglass::test {

// The window on its Interview page. Each action also waits until the deck has been played.
class InterviewTest : public CourseTest {
protected:
    InterviewTest() { visit(); }

    void visit() const
    {
        interview::addInterviewPage(window(), dataFolder());
        settle();
        choose("interview");
    }

    interview::Coach& coach() const { return window().findChild<interview::InterviewPage*>()->coach(); }

    // Null if there is none on screen.
    template <typename Widget = QWidget>
    Widget* onScreen(const QString& name = {}) const
    {
        const QList<Widget*> all = window().findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    const interview::Card& card() const { return *onScreen<interview::CardPane>()->card(); }

    void waitForCoach() const
    {
        while (coach().isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        settle();
    }

    void choose(const QString& widgetName) const
    {
        click(widgetName);
        waitForCoach();
    }

    void hit(Qt::Key pressed, Qt::KeyboardModifiers modifiers = Qt::NoModifier) const
    {
        press(pressed, modifiers);
        waitForCoach();
    }

    // Leaves the focus on the first match.
    void search(const QString& words) const
    {
        hit(Qt::Key_F, Qt::ControlModifier);
        type(words);
        waitForCoach();
        hit(Qt::Key_Return);
    }

    // By keyboard, and goes on.
    void answer(bool right) const
    {
        if (!card().drill) {
            hit(Qt::Key_Return);
            for (std::size_t point = 0; right && point < card().words.points.size(); ++point)
                hit(static_cast<Qt::Key>(Qt::Key_1 + point));
        } else if (const int number = lessons::answerText(*card().drill).toInt(); card().drill->choices.empty()) {
            type(QString::number(right ? number : number + 1));
            hit(Qt::Key_Return);
        } else {
            hit(static_cast<Qt::Key>(Qt::Key_0 + (right ? number : number % 2 + 1)));
        }
        hit(Qt::Key_Return);
    }

    // Fires the pane's clock, instead of waiting for it.
    static void letSecondsPass(const QWidget& pane, int seconds)
    {
        auto* clock = pane.findChild<QTimer*>({}, Qt::FindDirectChildrenOnly);
        for (int second = 0; second < seconds && clock->isActive(); ++second) {
            QTimerEvent tick(clock->timerId());
            QCoreApplication::sendEvent(clock, &tick);
        }
    }
};

} // namespace keyglass::test
