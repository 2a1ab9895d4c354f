#include "app/cli/lineeditor.h"

#include "app/cli/clitext.h"
#include "app/cli/terminal.h"
#include "app/core/assist.h"
#include "app/core/consoleline.h"

#include <QDir>
#include <QStandardPaths>

#include <readline/history.h>
#include <readline/readline.h>

#include <memory>
#include <poll.h>

namespace keyglass {
namespace {

using namespace Qt::StringLiterals;

constexpr int historyLength = 1000;
constexpr int signalCheckMs = 200;

// Readline's callbacks carry no pointer of the caller's.
const Simulation* completedSim = nullptr; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

QString textBeforeCursor()
{
    return QString::fromUtf8(rl_line_buffer, rl_point);
}

void listCandidates(const Completion& completion)
{
    // The first entry stands for the common prefix, and is not shown.
    QByteArrayList words(1);
    int widest = 0;
    for (const QString& candidate : completion.candidates) {
        words += candidate.toUtf8();
        widest = std::max(widest, columnsOf(candidate));
    }
    std::vector<char*> list;
    for (QByteArray& word : words)
        list.push_back(word.data());
    list.push_back(nullptr);
    rl_display_match_list(list.data(), static_cast<int>(completion.candidates.size()), widest);
    if (completion.partial)
        printLine(CliText::tr("There may be more keys than these."), Style::Faint);
    rl_forced_update_display();
}

int completeWord(int /*count*/, int /*key*/)
{
    const QString line = textBeforeCursor();
    const Completion completion = complete(line, *completedSim);
    const QString typed = line.sliced(completion.start);
    if (completion.candidates.empty()) {
        rl_ding();
    } else if (completion.replacement == typed) {
        listCandidates(completion);
    } else {
        const int start = rl_point - static_cast<int>(typed.toUtf8().size());
        rl_delete_text(start, rl_point);
        rl_point = start;
        rl_insert_text(completion.replacement.toUtf8().constData());
    }
    return 0;
}

// As much of the hint as fits on the row, if the cursor is at the end of a command being typed.
QString visibleHint()
{
    if (rl_point != rl_end || RL_ISSTATE(RL_STATE_READCMD) == 0 || !isCapableTerminal(stdout))
        return {};
    int rows = 0;
    int columns = 0;
    rl_get_screen_size(&rows, &columns);
    const QString line = textBeforeCursor();
    const int used = columnsOf(QString::fromUtf8(rl_prompt) + line);
    return used < 0 || used >= columns ? QString() : syntaxHint(line).left(columns - used - 1);
}

// False if a signal came first. One that comes just before poll does not end it, hence the timeout.
bool waitForKey(std::FILE* stream)
{
    pollfd input{.fd = fileno(stream), .events = POLLIN};
    while (rl_pending_signal() == 0 && !interrupted()) {
        if (poll(&input, 1, signalCheckMs) > 0)
            return true;
    }
    return false;
}

// The hint is on screen only while waiting, so readline never has to know of it.
bool waitForKeyShowingHint(std::FILE* stream)
{
    const QString hint = visibleHint();
    if (hint.isEmpty())
        return waitForKey(stream);
    print(stdout, u"\033[2m%1\033[0m\033[%2D"_s.arg(hint, QString::number(hint.size())));
    std::fflush(stdout);
    const bool ready = waitForKey(stream);
    print(stdout, u"\033[K"_s);
    return ready;
}

// Ctrl-C empties the line, or leaves a search of the history.
int readKey(std::FILE* stream)
{
    while (!waitForKeyShowingHint(stream)) {
        rl_check_signals();
        if (interrupted().exchange(false)) {
            if (RL_ISSTATE(RL_STATE_ISEARCH) != 0)
                return ABORT_CHAR;
            rl_clear_visible_line();
            rl_replace_line("", 1);
            rl_forced_update_display();
        }
    }
    return rl_getc(stream);
}

QByteArray historyPath()
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/keyglass"_L1);
    folder.mkpath(u"."_s);
    return QFile::encodeName(folder.filePath(u"history"_s));
}

} // namespace

LineEditor::LineEditor(const Simulation& sim) : m_sim(sim), m_historyPath(historyPath())
{
    rl_readline_name = "keyglass";
    rl_getc_function = readKey;
    rl_initialize();
    rl_bind_key('\t', completeWord);
    stifle_history(historyLength);
    read_history(m_historyPath.constData());
}

std::optional<QString> LineEditor::read() const
{
    completedSim = &m_sim;
    const std::unique_ptr<char, decltype(&rl_free)> typed(readline(promptFor(m_sim).toUtf8().constData()), rl_free);
    if (!typed)
        return std::nullopt;
    QString text = QString::fromUtf8(typed.get());
    if (!text.trimmed().isEmpty())
        keepInHistory(typed.get());
    return text;
}

void LineEditor::keepInHistory(const char* line) const
{
    add_history(line);
    // Writing the whole file creates it and drops its old lines, but takes as long as the file is.
    const char* path = m_historyPath.constData();
    const int error = m_linesKept % historyLength == 0 ? write_history(path) : append_history(1, path);
    m_linesKept = error == 0 ? m_linesKept + 1 : 0;
    if (error != 0 && !std::exchange(m_warned, true))
        printNote(CliText::tr("The history is not being kept in %1: %2")
                      .arg(QFile::decodeName(m_historyPath), qt_error_string(error)));
}

} // namespace keyglass
