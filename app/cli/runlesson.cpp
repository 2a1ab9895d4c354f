#include "app/cli/clitext.h"
#include "app/cli/lineeditor.h"
#include "app/cli/modes.h"
#include "app/cli/session.h"
#include "app/cli/terminal.h"
#include "app/core/assist.h"
#include "app/core/consoleline.h"
#include "app/lessons/judge.h"
#include "app/lessons/library.h"
#include "app/lessons/progress.h"
#include "engine/commands/command.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <QTextStream>

namespace keyglass {
namespace {

using namespace Qt::StringLiterals;
using namespace lessons;

// Both unwind the step in hand.
struct Left : std::exception {};
struct Restarted : std::exception {};

void say(const QString& text, Style style = Style::Plain, const QString& lead = {})
{
    for (const QString& part : text.split(u'\n', Qt::SkipEmptyParts))
        printLine(paragraph(lead, part), style);
}

// Leads a learner through the steps, one line of input at a time.
class Tutor {
public:
    Tutor(const Setup& setup, bool narrated) : m_session(setup, narrated), m_narrated(narrated)
    {
        if (isTerminal(stdin))
            m_editor.emplace(m_session.sim());
    }

    void teach(const LessonStep& step, const PlayedStep& played, const Simulation& before)
    {
        m_played = &played;
        m_session.sim() = before;
        show(played.opening.lines);
        if (played.task == Task::Myth)
            tellMyth();
        else if (!played.holdAt)
            say(played.opening.text.plain());

        std::optional<Text> closing;
        if (played.task == Task::Type)
            takeTyping();
        else if (played.task == Task::Goal)
            closing = pursueGoal(step);
        else if (isQuestion(played.task))
            ask();
        show(played.closing.lines);
        say(closing.value_or(played.closing.text).plain());
        pause(CliText::tr("Press Enter to go on."));
    }

private:
    // Deals with the words that every step understands. Nothing means that the solution was asked for.
    std::optional<QString> read()
    {
        for (;;) {
            std::fflush(stdout);
            const QString line = m_editor ? m_editor->read().value_or(u"quit"_s) : m_pipe.readLine();
            const QString word = line.trimmed().toLower();
            if ((line.isNull() && !m_editor) || word == "quit"_L1 || word == "exit"_L1)
                throw Left();
            if (word == "restart"_L1)
                throw Restarted();
            if (word == "solution"_L1)
                return std::nullopt;
            if (word != "hint"_L1)
                return line.trimmed();
            say(m_played->hint.empty() ? CliText::tr("This step has no hint.") : m_played->hint.plain(), Style::Hint);
        }
    }

    // Returns the command if it succeeded.
    Arguments enter(const QString& line)
    {
        const auto [arguments, error] = parseLine(line);
        say(error, Style::Error);
        if (arguments.empty())
            return {};
        const Reply reply = m_session.run(arguments);
        say(errorHint(arguments, reply), Style::Hint);
        return reply.isError() ? Arguments() : arguments;
    }

    void pause(const QString& prompt)
    {
        say(prompt, Style::Faint);
        for (auto line = read(); line && !line->isEmpty(); line = read())
            enter(*line);
    }

    void echo(const ScriptLine& line) { printLine(promptFor(m_session.sim()) + line.text, Style::Step); }

    // A long run of commands shows its first few and its last, and only the last is narrated.
    void show(std::span<const ScriptLine> lines, bool narrateLast = true)
    {
        constexpr std::size_t mostShown = 12;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const bool last = index + 1 == lines.size();
            if (index >= mostShown && !last) {
                say(index == mostShown ? u"…"_s : QString());
                execute(m_session.sim(), lines[index].arguments);
                continue;
            }
            echo(lines[index]);
            m_session.setNarrated(m_narrated && last && narrateLast && lines[index].arguments[0] != "SIM");
            m_session.run(lines[index].arguments);
        }
        m_session.setNarrated(m_narrated);
    }

    void tellMyth()
    {
        const Myth& myth = m_played->myth;
        say(CliText::tr("Commonly said: %1").arg(myth.said.plain()), Style::Hint);
        say(u"[%1] %2"_s.arg(titleOf(myth.verdict), m_played->opening.text.plain()));
        if (!myth.recorded.empty())
            say(CliText::tr("Recorded from a real server (%1): %2").arg(myth.recordedOn, myth.recorded.plain()));
        if (m_played->action.empty())
            return;
        pause(CliText::tr("Press Enter to run the proof."));
        m_session.sim() = m_played->opened.sim;
        show(m_played->action);
    }

    // The command runs on the lesson's own state, so that nothing typed before it matters.
    void takeTyping()
    {
        for (const ScriptLine& wanted : m_played->action) {
            const Simulation before = m_session.sim();
            say(CliText::tr("Type: %1").arg(wanted.text), Style::Hint);
            auto line = read();
            for (; line && !isSameCommand(parseLine(*line).arguments, wanted.arguments); line = read()) {
                enter(*line);
                say(CliText::tr("Type: %1").arg(wanted.text), Style::Hint);
            }
            m_session.sim() = before;
            if (!line)
                echo(wanted);
            m_session.run(wanted.arguments);
        }
    }

    void ask()
    {
        const std::span action(m_played->action);
        if (m_played->holdAt) {
            show(action.first(action.size() - 1), false);
            echo(action.back());
            m_session.foretell(action.back().arguments, *m_played->holdAt + 1);
            say(m_played->opening.text.plain());
        }
        for (std::size_t index = 0; index < m_played->choices.size(); ++index)
            say(m_played->choices[index].text.plain(), Style::Plain, u"  %1) "_s.arg(index + 1));
        const Simulation before = m_session.sim();
        takeAnswer();
        m_session.sim() = before;
        if (m_played->holdAt)
            m_session.run(action.back().arguments, *m_played->holdAt + 1);
        else
            show(action);
    }

    // There is no picture to look at, so commands may be used to look around.
    void takeAnswer()
    {
        while (const auto line = read()) {
            const Marking marking = judgeAnswer(*m_played, *line);
            if (marking.right) {
                say(CliText::tr("Right."), Style::Step);
                return;
            }
            if (const Arguments words = parseLine(*line).arguments; !words.empty() && findCommand(words) != nullptr)
                enter(*line);
            else
                say(feedbackOn(marking, m_played->task).plain(), Style::Hint, u"✗ "_s);
        }
        say(CliText::tr("The answer is %1.").arg(answerText(*m_played)), Style::Step);
    }

    std::optional<Text> pursueGoal(const LessonStep& step)
    {
        std::vector<Arguments> typed;
        for (;;) {
            const Standing standing = judgeGoal(step, m_played->opened, m_session.sim(), typed);
            for (const Standing::Part& part : standing.parts)
                say(part.text.plain(), Style::Step, part.met ? u"  [x] "_s : u"  [ ] "_s);
            for (const Text& rule : standing.brokenRules)
                say(CliText::tr("%1 (restart undoes your commands.)").arg(rule.plain()), Style::Hint);
            if (standing.met) {
                say(CliText::tr("Goal reached."), Style::Step);
                show(standing.trial);
                return standing.closing;
            }
            const auto line = read();
            if (!line)
                break;
            if (Arguments command = enter(*line); !command.empty())
                typed.push_back(std::move(command));
        }
        m_session.sim() = m_played->opened.sim;
        show(m_played->action);
        show(m_played->trial);
        return std::nullopt;
    }

    Session m_session;
    bool m_narrated;
    std::optional<LineEditor> m_editor;
    QTextStream m_pipe{stdin};
    const PlayedStep* m_played = nullptr;
};

void takeLesson(const Lesson& lesson, bool narrated, Progress& progress)
{
    say(lesson.title.plain(), Style::Step);
    say(CliText::tr("This lesson runs on %1.").arg(titleOf(*lesson.setup.profile)), Style::Faint);
    say(CliText::tr("At any point, type a command, or hint, solution, restart or quit."), Style::Faint);
    Tutor tutor(lesson.setup, narrated);
    Scope scope(lesson.setup);
    for (std::size_t index = 0; index < lesson.steps.size();) {
        PlayedStep played = playStep(lesson.steps[index], scope);
        printLine({});
        say(CliText::tr("Step %1 of %2").arg(index + 1).arg(lesson.steps.size()), Style::Faint);
        try {
            tutor.teach(lesson.steps[index], played, scope.sim);
        } catch (const Restarted&) {
            continue;
        } catch (const Left&) {
            return;
        }
        scope = std::move(played.closed);
        progress.reachStep(lesson.id, ++index);
    }
    progress.finish(lesson.id);
    say(CliText::tr("You have finished this lesson."), Style::Step);
}

} // namespace

int runLesson(const QString& idOrPath, bool narrated)
{
    const Library course = loadLibrary();
    const LessonFile* builtIn = course.findAsked(idOrPath);
    if (builtIn == nullptr && !QFileInfo::exists(idOrPath))
        return failWith(course.unknownId(idOrPath) + u'\n' + CliText::tr("keyglass-cli lessons list shows them all."));
    const LessonFile file = builtIn != nullptr ? *builtIn : loadLesson(idOrPath);
    if (!file.lesson)
        return failWith(file.mistakes.front().in(file.path));

    Progress progress(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    try {
        takeLesson(*file.lesson, narrated, progress);
    } catch (const Mistake& mistake) {
        return failWith(mistake.in(file.path));
    }
    std::ranges::for_each(progress.takeNotices(), printNote);
    return EXIT_SUCCESS;
}

} // namespace keyglass
