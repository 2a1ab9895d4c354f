#include "app/cli/terminal.h"

#include "app/cli/clitext.h"

#include <QTextBoundaryFinder>

#include <csignal>
#include <cwchar>
#include <sys/ioctl.h>
#include <unistd.h>

namespace keyglass {
namespace {

using namespace Qt::StringLiterals;

constexpr qint64 progressIntervalMs = 200;
constexpr int barColumns = 24;
constexpr auto eraseLine = "\r\033[K"_L1;

QLatin1StringView attributesOf(Style style)
{
    constexpr std::array codes{"0"_L1, "36"_L1, "2"_L1, "31"_L1, "33"_L1};
    return codes[static_cast<std::size_t>(style)];
}

// 0 if standard output is not a terminal.
int screenColumns()
{
    winsize size{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size); // NOLINT(cppcoreguidelines-pro-type-vararg): POSIX has no other way
    return size.ws_col;
}

} // namespace

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

bool isCapableTerminal(std::FILE* stream)
{
    return isTerminal(stream) && qgetenv("TERM") != "dumb";
}

int columnsOf(const QString& text)
{
    const std::wstring wide = text.toStdWString();
    return wcswidth(wide.data(), wide.size());
}

QString paragraph(const QString& lead, const QString& text)
{
    const int room = screenColumns() - columnsOf(lead);
    if (room <= 0)
        return lead + text;
    QString lines = lead;
    int used = 0;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype start = 0; breaks.toNextBoundary() >= 0; start = breaks.position()) {
        const QString word = text.sliced(start, breaks.position() - start);
        if (used > 0 && used + columnsOf(word) > room) {
            lines += u'\n' + QString(columnsOf(lead), u' ');
            used = 0;
        }
        lines += word;
        used += columnsOf(word);
    }
    return lines;
}

QString styled(const QString& text, Style style)
{
    static const bool colours = isCapableTerminal(stdout) && qEnvironmentVariableIsEmpty("NO_COLOR");
    return colours && style != Style::Plain ? "\033["_L1 + attributesOf(style) + u'm' + text + "\033[0m"_L1 : text;
}

void print(std::FILE* stream, const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stream);
}

void printLine(const QString& line, Style style)
{
    print(stdout, styled(line, style));
    std::fputc('\n', stdout);
}

void printNote(const QString& line)
{
    std::fflush(stdout);
    print(stderr, line + u'\n');
}

int failWith(const QString& message)
{
    printNote(message);
    return EXIT_FAILURE;
}

void catchInterrupts()
{
    std::signal(SIGINT, [](int /*signal*/) { interrupted() = true; });
}

std::atomic<bool>& interrupted()
{
    static std::atomic<bool> flag = false;
    return flag;
}

void ProgressLine::show(double done)
{
    if (!m_sinceDrawn.isValid())
        m_sinceDrawn.start();
    if (!m_sinceDrawn.hasExpired(progressIntervalMs))
        return;
    m_sinceDrawn.start();
    if (isCapableTerminal(stderr)) {
        std::fflush(stdout);
        const QString bar = QString(static_cast<int>(done * barColumns), u'#').leftJustified(barColumns, u'.');
        print(stderr, eraseLine + u'[' + bar + "] "_L1 +
                          CliText::tr("%1% done. Ctrl-C cancels.").arg(static_cast<int>(done * 100)));
        m_visible = true;
    }
}

void ProgressLine::clear()
{
    if (std::exchange(m_visible, false))
        print(stderr, eraseLine);
}

} // namespace keyglass
