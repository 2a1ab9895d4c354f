#pragma once

#include "app/gui/course/lessonrun.h"

namespace keyglass {

// The parts of a lesson's card, as markup in the current language and theme. An empty part is not shown.
struct CardText {
    Q_DECLARE_TR_FUNCTIONS(CardText)

public:
    explicit CardText(const LessonRun::State& state);

    QString said;
    QString body;
    QString recorded;
    // What to type, or the goal's checklist.
    QString task;
    QString hint;
    QString feedback;
    QString outcome;

private:
    void describeMyth(const lessons::PlayedStep& played);
    void describeTask(const LessonRun::State& state);
    void describeOutcome(const LessonRun::State& state);
};

// Without the paragraph around it, to go after a mark.
QString inlineHtml(const lessons::Text& text);

} // namespace keyglass
