#pragma once

#include "app/lessons/passage.h"

// A lesson as its file gives it. docs/lesson-format.md describes the format.
namespace keyglass::lessons {

constexpr int lessonFormatVersion = 1;
// The claims of the common account are numbered from 1.
constexpr int folkloreClaims = 34;
constexpr std::size_t mostChoices = 6;

enum class Chapter : std::uint8_t { Layout, Expiry, Eviction, Production, Incidents, Newer, Other };
enum class Task : std::uint8_t { Read, Type, Choose, Number, Click, Goal, Myth };

// Where a predicted command waits for the answer.
struct Stop {
    bool after = false;
    QString step;
    int occurrence = 1;
    int line = 0;
};

struct Choice {
    Text text;
    // For a wrong one.
    Text why;
};

// An expression with words for the learner, which a part of a goal may go without.
struct Labelled {
    Expression expression;
    Text text;
};

struct Question {
    std::optional<Stop> stop;
    // The number, the key or keys, or the condition that makes the right choice right.
    Expression answer;
    std::vector<Choice> choices;
    std::size_t rightChoice = 0;
    double tolerance = 0;
    bool toleranceInPercent = false;
    // Likely wrong answers, each with its explanation.
    std::vector<Labelled> slips;
};

struct Goal {
    std::vector<Labelled> parts;
    std::vector<Labelled> rules;
    Commands trial;
    std::vector<Commands> cheats;
};

struct Myth {
    enum class Verdict : std::uint8_t { True, Partly, Dated, False };

    Text said;
    Verdict verdict = Verdict::False;
    std::vector<int> claims;
    // Figures from outside the model, and the server that gave them.
    Text recorded;
    QString recordedOn;
};

struct LessonStep {
    int line = 0;
    Task task = Task::Read;
    Passage opening;
    // What is typed, predicted, the solution or the proof.
    Commands action;
    Passage closing;
    Text hint;
    Question question;
    Goal goal;
    Myth myth;
};

struct Lesson {
    QString id;
    Chapter chapter = Chapter::Other;
    int order = 0;
    int minutes = 0;
    Setup setup;
    Languages languages;
    Text title;
    Text summary;
    std::vector<LessonStep> steps;
};

// With mistakes there is no lesson.
struct LessonFile {
    QString path;
    std::shared_ptr<const Lesson> lesson;
    std::vector<Mistake> mistakes;
    // Changes when the file does.
    std::size_t fingerprint = 0;
};

LessonFile parseLesson(const QByteArray& bytes);
LessonFile loadLesson(const QString& path);

// The parts that other kinds of file share with a lesson's. They throw a Mistake.
Languages readLanguages(const Field& map);
Setup readSetup(const Field& map);
LessonStep readStep(const Field& map, const Languages& languages);

// In the current language.
QString titleOf(Chapter chapter);
QString titleOf(Myth::Verdict verdict);
QString titleOf(const Profile& profile);

} // namespace keyglass::lessons
