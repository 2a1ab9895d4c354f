#include "app/cli/wallclock.h"
#include "app/core/textfile.h"
#include "tests/app/support.h"

#include <QDateTime>
#include <QProcess>
#include <QTemporaryDir>

namespace keyglass {
namespace {

Finished runCli(const QStringList& arguments, const QByteArray& input = {})
{
    return runProgram(KEYGLASS_CLI, arguments, input);
}

qint64 secondsOnServer(SocketClient& client)
{
    return client.ask("SET clock x EX 100\r\nEXPIRETIME clock\r\n", 2).split(':').back().trimmed().toLongLong() - 100;
}

TEST(Cli, RunPrintsOnlyTheReplies)
{
    const Finished run = runCli({"run", "-"}, "SET 键 值 EX 2\nMGET 键 b\nSIM ADVANCE 3s\nGET 键\nGET\n");
    EXPECT_EQ(run.output,
              "OK\n1) \"值\"\n2) (nil)\nOK\n(nil)\n(error) ERR wrong number of arguments for 'get' command\n");
    EXPECT_EQ(run.errors, "");
    EXPECT_EQ(run.status, 0);
}

TEST(Cli, StepsAreToldInEitherLanguage)
{
    const QString english = runCli({"run", "-", "--steps"}, "SET user:1 hello").output;
    EXPECT_TRUE(english.startsWith("keyglass> SET user:1 hello\n  · "));
    EXPECT_TRUE(english.endsWith("\nOK\n"));
    EXPECT_TRUE(mentions(english, "embstr"));
    EXPECT_TRUE(mentions(runCli({"run", "-", "--steps", "--lang", "zh"}, "SET user:1 hello").output, "字节"));
    EXPECT_TRUE(mentions(runCli({"run", "--lang=zh", "--help"}).output, "随机种子"));
}

TEST(Cli, ABadScriptRunsNothing)
{
    const Finished run = runCli({"run", "-"}, "PING\nSET k “v”\n");
    EXPECT_EQ(run.output, "");
    EXPECT_TRUE(mentions(run.errors, "Line 2: “ is a curly quote"));
    EXPECT_EQ(run.status, 1);
}

TEST(Cli, BadOptionsAreNamed)
{
    for (const QString option : {"--seed", "--lang", "--profile", "--config", "--nosuch"}) {
        const Finished run = runCli({"run", "-", option, "wrong"});
        EXPECT_NE(run.status, 0);
        EXPECT_TRUE(mentions(run.errors, "wrong"));
    }
    EXPECT_TRUE(mentions(runCli({"serve", "--port", "70000"}).errors, "70000"));
}

TEST(Cli, HelpAndVersionSucceedWithoutTheRequiredArguments)
{
    EXPECT_TRUE(runCli({"--version"}).output.startsWith("Keyglass "));
    EXPECT_EQ(runCli({"serve", "--version"}).status, 0);
    EXPECT_TRUE(mentions(runCli({"serve", "--help"}).output, "--clock"));
}

TEST(Cli, OptionsWinOverTheScriptsHeaderOneByOne)
{
    const QTemporaryDir folder;
    ASSERT_EQ(writeFile(folder.filePath("redis.conf"), "hz 30\nport 1\n"), "");
    const QByteArray header = "# keyglass-script: 1\n# seed: 5\n# config: hz 20\n# config: maxmemory 1mb\n";
    const Finished run = runCli({"run", "-", "--profile", "redis-7.2", "--config", folder.filePath("redis.conf")},
                                header + "CONFIG GET hz\nCONFIG GET maxmemory\n");
    EXPECT_EQ(run.output, "1) \"hz\"\n2) \"30\"\n1) \"maxmemory\"\n2) \"1048576\"\n");
    EXPECT_TRUE(mentions(run.errors, "skipped as not modelled: 1"));

    const QByteArray listing = "DEBUG POPULATE 20\nKEYS *\n";
    const QString seededWithSix = runCli({"run", "-", "--seed", "6"}, listing).output;
    EXPECT_EQ(runCli({"run", "-", "--seed", "6"}, header + listing).output, seededWithSix);
    EXPECT_NE(runCli({"run", "-"}, header + listing).output, seededWithSix);
}

TEST(Cli, TheConsoleReadsAPipeAndGoesOnAfterABadLine)
{
    const Finished run = runCli({"--no-steps", "--clock", "manual"}, "SET k v PX 5\nGET \"k\nPTTL k\nexit\nPING\n");
    EXPECT_EQ(run.output, "OK\nA quote is opened and never closed.\n(integer) 5\n");
}

TEST(Cli, AManualServerClockMovesOnlyWhenTold)
{
    const ServeProcess server("manual");
    SocketClient client(server.port());
    EXPECT_EQ(secondsOnServer(client), 1'735'689'600);
    EXPECT_EQ(client.ask("SIM ADVANCE 1500ms\r\nPTTL clock\r\n", 2), "+OK\r\n:98500\r\n");
}

TEST(Cli, ARealServerClockRunsOnAfterAJumpAndReturnsAfterAReset)
{
    const ServeProcess server("real");
    SocketClient client(server.port());
    const qint64 start = QDateTime::currentSecsSinceEpoch();
    EXPECT_EQ(client.ask("SIM ADVANCE 1d\r\nSET k v PX 20\r\n", 2), "+OK\r\n+OK\r\n");
    EXPECT_GE(secondsOnServer(client), start + 86'400);
    EXPECT_TRUE(eventually([&] { return client.ask("EXISTS k\r\n") == ":0\r\n"; }));

    // Not Qt's clock, which newer versions round up.
    const Milliseconds beforeReset = WallClock().reading();
    const QByteArray reply = client.ask("SIM RESET\r\nSET k v PX 9000\r\nPEXPIRETIME k\r\n", 3);
    const qint64 serverTime = reply.split(':').back().trimmed().toLongLong() - 9000;
    EXPECT_GE(serverTime, beforeReset);
    EXPECT_LE(serverTime, WallClock().reading());
}

} // namespace
} // namespace keyglass
