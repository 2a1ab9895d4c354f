#include "tests/app/support.h"

#include <QDeadlineTimer>

namespace keyglass {
namespace {

// keyglass-cli on a pseudo-terminal.
class TerminalUser : public PseudoTerminal {
public:
    explicit TerminalUser(const QStringList& arguments = {}) : PseudoTerminal(KEYGLASS_CLI, arguments)
    {
        EXPECT_TRUE(sees("keyglass> "));
    }

    ~TerminalUser()
    {
        EXPECT_TRUE(typesAndSees("\x04", "\n"));
        EXPECT_TRUE(endsNormally());
    }

    // Waits for the prompt too, as keys typed before it would not reach the line editor.
    testing::AssertionResult entersAndSees(const std::string& line, const QByteArray& text)
    {
        const testing::AssertionResult seen = typesAndSees(line + '\r', text);
        return seen ? sees("keyglass> ") : seen;
    }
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

TEST(Repl, HistoryKeepsLaterLinesToo)
{
    {
        TerminalUser user;
        EXPECT_TRUE(user.entersAndSees("ECHO first", "\"first\""));
        EXPECT_TRUE(user.entersAndSees("ECHO second", "\"second\""));
    }
    EXPECT_TRUE(TerminalUser().entersAndSees("\033[A", "\"second\""));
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
