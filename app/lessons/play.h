#pragma once

#include "app/lessons/lesson.h"

// Playing a lesson along its author's path. Each step starts from where that path left the one before, whatever the
// learner has typed, so what a learner reads is what the checker has checked.
namespace keyglass::lessons {

// A wrong answer that the author foresaw.
struct Slip {
    Value answer;
    Text why;
};

// How near a learner is to a goal.
struct Standing {
    struct Part {
        Text text;
        bool met = false;
    };

    bool met = false;
    // A command of the trial failed, and the parts were judged at that point.
    bool trialFailed = false;
    // Those that have words.
    std::vector<Part> parts;
    std::vector<Text> brokenRules;
    // Once it is met: the trial, and the closing text with the learner's own figures if it has them all.
    Lines trial;
    std::optional<Text> closing;
};

// A step with its commands spelled out, its figures filled in and its answer known.
struct PlayedStep {
    Task task = Task::Read;
    Shown opening;
    Lines action;
    // A goal's trial, after its solution.
    Lines trial;
    Shown closing;
    Text hint;

    // The step of the action's last command that stays on screen until the answer. Without one, the action waits.
    std::optional<std::size_t> holdAt;
    std::vector<Choice> choices;
    // A number, a list of keys, or the right choice's place counting from 1.
    Value answer;
    double tolerance = 0;
    std::vector<Slip> slips;
    Myth myth;
    Standing unmetGoal;

    // As the learner finds it, and as the next step does.
    Scope opened;
    Scope closed;
};

// Throws a Mistake if the step claims anything that the run does not bear out.
PlayedStep playStep(const LessonStep& step, Scope scope);

} // namespace keyglass::lessons
