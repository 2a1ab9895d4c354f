#include "app/cli/clitext.h"
#include "app/cli/lineeditor.h"
#include "app/cli/modes.h"
#include "app/cli/session.h"
#include "app/cli/terminal.h"
#include "app/cli/wallclock.h"
#include "app/core/assist.h"
#include "app/core/consoleline.h"
#include "app/core/quoting.h"
#include "engine/commands/arguments.h"

#include <QFile>

namespace keyglass {
namespace {

using namespace Qt::StringLiterals;

class Repl {
public:
    Repl(const Setup& setup, Clock clock, bool narrated) : m_session(setup, narrated), m_clock(clock) {}

    void runAtTerminal()
    {
        catchInterrupts();
        m_cancellable = true;
        const LineEditor editor(m_session.sim());
        greet();
        while (!m_finished) {
            const std::optional<QString> typed = editor.read();
            if (!typed)
                return;
            for (const QStringView line : QStringView(*typed).tokenize(u'\n')) {
                if (!m_finished && !interrupted())
                    enter(line);
            }
            interrupted() = false;
        }
    }

    // Answers each line as it arrives, for a program at the other end of a pipe.
    void runFromPipe()
    {
        QFile input;
        m_finished = !input.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered);
        while (!m_finished) {
            const QByteArray line = input.readLine();
            m_finished = line.isEmpty();
            enter(QString::fromUtf8(line));
            std::fflush(stdout);
        }
    }

private:
    void greet()
    {
        printLine(CliText::tr("Keyglass %1 simulates %2. Nothing is saved, and no server is involved.")
                      .arg(QLatin1StringView(KEYGLASS_VERSION), displayText(m_session.sim().profile().title)));
        printLine(CliText::tr("Try SET user:1 hello. HELP lists the commands, Tab completes and Ctrl-D leaves."),
                  Style::Faint);
    }

    void enter(QStringView line)
    {
        const auto [arguments, error] = parseLine(line);
        if (!error.isEmpty())
            printLine(paragraph({}, error), Style::Error);
        if (arguments.empty())
            return;
        if (isKeyword(arguments[0], "quit") || isKeyword(arguments[0], "exit"))
            m_finished = true;
        else if (arguments.size() == 1 && isKeyword(arguments[0], "clear"))
            print(stdout, isCapableTerminal(stdout) ? u"\033[H\033[2J"_s : QString());
        else
            runOrUndo(arguments);
    }

    void runOrUndo(const Arguments& arguments)
    {
        std::optional<Simulation> before;
        const auto remember = [&] {
            if (m_cancellable)
                before = m_session.sim();
        };
        try {
            if (m_clock == Clock::Real) {
                remember();
                m_session.letTimePass(m_wall.takeElapsed());
            }
            remember();
            if (const QString hint = errorHint(arguments, m_session.run(arguments)); !hint.isEmpty())
                printLine(paragraph({}, hint), Style::Hint);
        } catch (const Cancelled&) {
            m_session.sim() = std::move(*before);
            printLine(CliText::tr("Cancelled. Everything is as it was before the command."), Style::Hint);
        }
        // The clock runs between commands: the time that simulating one takes is not the server's.
        m_wall.takeElapsed();
    }

    Session m_session;
    Clock m_clock;
    WallClock m_wall;
    bool m_cancellable = false;
    bool m_finished = false;
};

} // namespace

int runRepl(const Setup& setup, Clock clock, bool narrated)
{
    Repl repl(setup, clock, narrated);
    if (isTerminal(stdin))
        repl.runAtTerminal();
    else
        repl.runFromPipe();
    return EXIT_SUCCESS;
}

} // namespace keyglass
