#include "tests/app/support.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <fcntl.h>
#include <pty.h>
#include <unistd.h>
#include <utmp.h>

namespace keyglass {
namespace {

// keyglass-cli on a pseudo-terminal.
class TerminalUser {
public:
    explicit TerminalUser(const QStringList& arguments = {})
    {
        const winsize size{.ws_row = 24, .ws_col = 80};
        int programSide = -1;
        EXPECT_EQ(openpty(&m_terminal, &programSide, nullptr, nullptr, &size), 0);
        fcntl(m_terminal, F_SETFL, O_NONBLOCK); // NOLINT(cppcoreguidelines-pro-type-vararg): POSIX has no other way
        // NOLINTNEXTLINE(concurrency-mt-unsafe): it runs in the forked child, which has one thread
        m_process.setChildProcessModifier([programSide] { login_tty(programSide); });
        m_process.start(KEYGLASS_CLI, arguments);
        close(programSide);
        EXPECT_TRUE(sees("keyglass> "));
    }

    ~TerminalUser()
    {
        EXPECT_TRUE(typesAndSees("\x04", "\n"));
        EXPECT_TRUE(m_process.state() == QProcess::NotRunning || m_process.waitForFinished());
        EXPECT_EQ(m_process.exitStatus(), QProcess::NormalExit);
        close(m_terminal);
    }

    testing::AssertionResult typesAndSees(std::string_view keys, const QByteArray& text)
    {
        EXPECT_EQ(write(m_terminal, keys.data(), keys.size()), std::ssize(keys));
        return sees(text);
    }

    // Waits for the prompt too, as keys typed before it would not reach the line editor.
    testing::AssertionResult entersAndSees(const std::string& line, const QByteArray& text)
    {
        const testing::AssertionResult seen = typesAndSees(line + '\r', text);
        return seen ? sees("keyglass> ") : seen;
    }

    // Looks only at what came after the last text seen.
    testing::AssertionResult sees(const QByteArray& text)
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

private:
    int m_terminal = -1;
    QProcess m_process;
    QByteArray m_unseen;
};

TEST(Repl, ItHintsCompletesAndNarrates)
{
    TerminalUser user;
    EXPECT_TRUE(user.typesAndSees("SETEX ", "key seconds value"));
    EXPECT_TRUE(user.entersAndSees("用户:1 100 hello", "embstr"));
    EXPECT_TRUE(user.entersAndSees("strl\t用\t", "(integer) 5"));
    EXPECT_TRUE(user.entersAndSees("GTE k", "Did you mean GET?"));
}

TEST(Repl, LongMessagesBreakBetweenWords)
{
    EXPECT_TRUE(TerminalUser().entersAndSees("GET “k”", "in its place, \r\nor put straight quotes"));
}

TEST(Repl, CtrlCEmptiesTheLine)
{
    TerminalUser user;
    EXPECT_TRUE(user.typesAndSees("GET", "key"));
    EXPECT_TRUE(user.typesAndSees("\x03", "keyglass> "));
    EXPECT_TRUE(user.entersAndSees("PING", "PONG"));
}

TEST(Repl, HistoryOutlivesTheProgram)
{
    EXPECT_TRUE(TerminalUser().entersAndSees("ECHO remembered", "\"remembered\""));
    EXPECT_TRUE(TerminalUser().entersAndSees("\033[A", "\"remembered\""));
}

TEST(Repl, TheClockRunsBetweenCommands)
{
    TerminalUser user({"--no-steps"});
    EXPECT_TRUE(user.entersAndSees("SET k v PX 20", "OK"));
    const QDeadlineTimer pause(50);
    eventually([&] { return pause.hasExpired(); });
    EXPECT_TRUE(user.entersAndSees("GET k", "(nil)"));
}

TEST(Repl, CtrlCUndoesALongCommand)
{
    TerminalUser user({"--no-steps"});
    EXPECT_TRUE(user.entersAndSees("SET k v", "OK"));
    EXPECT_TRUE(user.typesAndSees("DEBUG POPULATE 15000000\r", "% done"));
    EXPECT_TRUE(user.typesAndSees("\x03", "Cancelled") && user.sees("keyglass> "));
    EXPECT_TRUE(user.entersAndSees("DBSIZE", "(integer) 1\r"));
}

} // namespace
} // namespace keyglass
