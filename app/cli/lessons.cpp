#include "app/cli/clitext.h"
#include "app/cli/modes.h"
#include "app/cli/terminal.h"
#include "app/interview/check.h"
#include "app/lessons/judge.h"
#include "app/lessons/library.h"
#include "app/lessons/stepfacts.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace keyglass {
namespace {

using namespace Qt::StringLiterals;
using namespace lessons;

QString orBuiltIn(const QString& path)
{
    return path.isEmpty() ? builtInFolder() : path;
}

// Returns how many there were.
int reportMistakes(const LessonFile& file)
{
    for (const Mistake& mistake : file.mistakes)
        printNote(mistake.in(file.path));
    return static_cast<int>(file.mistakes.size());
}

void printPart(const QString& label, const QString& text)
{
    if (!text.isEmpty())
        printLine(u"  %1: %2"_s.arg(label, QString(text).replace(u'\n', "\n    "_L1)));
}

void printLines(const Lines& lines)
{
    constexpr std::size_t mostShown = 12;
    for (const ScriptLine& line : std::span(lines).last(std::min(lines.size(), mostShown)))
        printLine("  > "_L1 + line.text, Style::Faint);
}

void printSteps(const Scope& scope)
{
    for (const Step& step : scope.steps)
        printLine(u"    %1: %2"_s.arg(nameOf(step), factsOf(step).toText()), Style::Step);
}

// For the author, so it is labelled with the file's own keys.
void printPlayed(const LessonStep& step, const PlayedStep& played, bool withSteps)
{
    printLine(CliText::tr("Line %1").arg(step.line), Style::Hint);
    printLines(played.opening.lines);
    printPart(u"myth"_s, played.myth.said.plain());
    printPart(u"text"_s, played.opening.text.plain());
    printPart(u"recorded"_s, played.myth.recorded.plain());
    printPart(u"hint"_s, played.hint.plain());
    for (const Choice& choice : played.choices) {
        printPart(u"choice"_s, choice.text.plain());
        printPart(u"  why"_s, choice.why.plain());
    }
    for (const Slip& slip : played.slips)
        printPart("slip "_L1 + slip.answer.toText(), slip.why.plain());
    for (const Standing::Part& part : played.unmetGoal.parts)
        printPart(u"goal"_s, part.text.plain());
    if (isQuestion(played.task))
        printPart(u"answer"_s, played.answer.toText());
    for (const Lines* lines : {&played.action, &played.trial, &played.closing.lines})
        printLines(*lines);
    if (withSteps)
        printSteps(played.closed);
    printPart(u"then"_s, played.closing.text.plain());
}

// Returns the number of mistakes. A folder of lessons need not have a deck.
int checkInterview(const QString& lessonFolder, const Library& library, bool withText)
{
    const QString folder = interview::deckFolderIn(lessonFolder);
    if (!QFileInfo::exists(folder))
        return 0;
    const auto printText = [&](const QString& owner, const Text& text) {
        if (withText)
            printPart(owner, text.plain());
    };
    const interview::Findings findings = interview::checkDeck(interview::loadDeck(folder), library, {}, printText);
    for (const QString& mistake : findings.mistakes)
        printNote(mistake);
    printLine(findings.summary);
    return static_cast<int>(findings.mistakes.size());
}

} // namespace

int listLessons(const QString& path, bool asJson)
{
    const Library library = loadLibrary(orBuiltIn(path));
    if (!library.error.isEmpty())
        return failWith(library.error);
    int mistakes = 0;
    QJsonArray entries;
    std::optional<Chapter> chapter;
    for (const LessonFile& file : library.files) {
        mistakes += reportMistakes(file);
        if (!file.lesson)
            continue;
        const Lesson& lesson = *file.lesson;
        entries.push_back(QJsonObject{{u"id"_s, lesson.id},
                                      {u"title"_s, lesson.title.plain()},
                                      {u"chapter"_s, titleOf(lesson.chapter)},
                                      {u"minutes"_s, lesson.minutes},
                                      {u"profile"_s, QString::fromUtf8(lesson.setup.profile->name)}});
        if (asJson)
            continue;
        if (std::exchange(chapter, lesson.chapter) != lesson.chapter)
            printLine(titleOf(lesson.chapter), Style::Step);
        printLine(u"  %1  %2  %3  %4"_s.arg(lesson.id.leftJustified(20),
                                            QString::number(entries.size()).rightJustified(2),
                                            titleOf(*lesson.setup.profile).leftJustified(10), lesson.title.plain()));
    }
    if (asJson)
        print(stdout, QString::fromUtf8(QJsonDocument(entries).toJson()));
    return mistakes == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

// Each kind of teaching material is checked from here, and adds to the count of mistakes.
int checkLessons(const QString& path, bool withText, bool withSteps)
{
    Library library = loadLibrary(orBuiltIn(path));
    if (!library.error.isEmpty())
        return failWith(library.error);
    int mistakes = 0;
    std::size_t steps = 0;
    const auto onPlayed = [&](const LessonStep& step, const PlayedStep& played) {
        ++steps;
        if (withText || withSteps)
            printPlayed(step, played, withSteps);
    };
    for (LessonFile& file : library.files) {
        if (const auto mistake = file.lesson ? checkLesson(*file.lesson, onPlayed) : std::nullopt)
            file.mistakes.push_back(*mistake);
        if (file.mistakes.empty())
            printLine("ok  "_L1 + file.lesson->id);
        std::fflush(stdout);
        mistakes += reportMistakes(file);
    }
    mistakes += checkInterview(orBuiltIn(path), library, withText);
    printLine(
        CliText::tr("Lessons: %1. Steps played: %2. Mistakes: %3.").arg(library.files.size()).arg(steps).arg(mistakes));
    return mistakes == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace keyglass
