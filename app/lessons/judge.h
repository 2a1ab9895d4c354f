#pragma once

#include "app/lessons/play.h"

// Judging what a learner types, answers and achieves.
namespace keyglass::lessons {

bool isQuestion(Task task);

// Command names and keywords may be in any letter case.
bool isSameCommand(const Arguments& typed, const Arguments& wanted);

struct Marking {
    // False for an answer of the wrong sort, such as a word for a number.
    bool understood = false;
    bool right = false;
    // The author's words on this wrong answer, if there are any.
    Text why;
};

// The answer is a choice's place counting from 1, a number, or a key's name.
Marking judgeAnswer(const PlayedStep& played, const QString& answer);
// The right one, as judgeAnswer takes it.
QString answerText(const PlayedStep& played);
// What to tell a learner whose answer was not right, in the current language.
Text feedbackOn(const Marking& marking, Task task);

// Only the state counts, and those of the learner's commands that succeeded. The trial runs on a copy.
Standing judgeGoal(const LessonStep& step, const Scope& opened, const Simulation& sim, std::vector<Arguments> typed);
Scope attemptScope(Scope opened, const Simulation& sim, std::vector<Arguments> typed);

} // namespace keyglass::lessons
