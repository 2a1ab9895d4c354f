#include "tests/app/programs.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

#include <fcntl.h>
#include <pty.h>
#include <unistd.h>
#include <utmp.h>

namespace keyglass {

testing::AssertionResult mentions(const QString& text, const QString& part)
{
    if (text.contains(part))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << part.toStdString() << "\" is not in: " << text.toStdString();
}

bool eventually(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(std::chrono::seconds(30));
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QThread::usleep(100);
        QCoreApplication::processEvents();
    }
    return true;
}

QByteArray SocketClient::ask(const QByteArray& request, int lines)
{
    write(request);
    QByteArray reply;
    for (; lines > 0 && eventually([this] { return canReadLine(); }); --lines)
        reply += readLine();
    return reply;
}

QByteArray SocketClient::lastWords(const QByteArray& request)
{
    write(request);
    EXPECT_TRUE(eventually([this] { return state() == UnconnectedState; }));
    return readAll();
}

Finished runProgram(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    EXPECT_TRUE(eventually([&] { return process.state() == QProcess::NotRunning; }));
    EXPECT_EQ(process.error(), QProcess::UnknownError) << process.errorString().toStdString();
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

ServeProcess::ServeProcess(const QString& clock)
{
    m_process.start(KEYGLASS_CLI, {"serve", "--port", "0", "--clock", clock, "--lang", "en"});
    EXPECT_TRUE(m_process.waitForReadyRead());
    m_port = QString(m_process.readLine()).section(':', 1).section('.', 0, 0).toUShort();
}

ServeProcess::~ServeProcess()
{
    m_process.terminate();
    m_process.waitForFinished();
}

PseudoTerminal::PseudoTerminal(const QString& program, const QStringList& arguments)
{
    const winsize size{.ws_row = 24, .ws_col = 80};
    int programSide = -1;
    EXPECT_EQ(openpty(&m_terminal, &programSide, nullptr, nullptr, &size), 0);
    fcntl(m_terminal, F_SETFL, O_NONBLOCK); // NOLINT(cppcoreguidelines-pro-type-vararg): POSIX has no other way
    // NOLINTNEXTLINE(concurrency-mt-unsafe): it runs in the forked child, which has one thread
    m_process.setChildProcessModifier([programSide] { login_tty(programSide); });
    m_process.start(program, arguments);
    close(programSide);
}

PseudoTerminal::~PseudoTerminal()
{
    m_process.kill();
    m_process.waitForFinished();
    close(m_terminal);
}

testing::AssertionResult PseudoTerminal::sees(const QByteArray& text)
{
    eventually([&] {
        std::array<char, 4096> bytes{};
        m_unseen.append(bytes.data(), std::max<ssize_t>(read(m_terminal, bytes.data(), bytes.size()), 0));
        return m_unseen.contains(text);
    });
    const testing::AssertionResult seen = mentions(m_unseen, text);
    m_unseen.remove(0, m_unseen.indexOf(text) + text.size());
    return seen;
}

testing::AssertionResult PseudoTerminal::typesAndSees(std::string_view keys, const QByteArray& text)
{
    EXPECT_EQ(write(m_terminal, keys.data(), keys.size()), std::ssize(keys));
    return sees(text);
}

bool PseudoTerminal::endsNormally()
{
    return eventually([this] { return m_process.state() == QProcess::NotRunning; }) &&
           m_process.exitStatus() == QProcess::NormalExit;
}

} // namespace keyglass
