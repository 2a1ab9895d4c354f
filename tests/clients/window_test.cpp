#include "app/gui/sandbox/reception.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/transcript.h"
#include "tests/clients/fixture.h"
#include "tests/engine/support/statechecks.h"

#include <QAction>
#include <QInputDialog>
#include <QTextBlock>

namespace keyglass::test {
namespace {

Simulation outcomeOf(const Script& script)
{
    EXPECT_EQ(script.error, "");
    Simulation sim(script.setup);
    for (const ScriptLine& line : script.lines)
        apply(sim, {line.arguments});
    return sim;
}

// Returns once all are answered.
void flood(SocketClient& client, int first, int count)
{
    QByteArray commands;
    for (int index = first; index < first + count; ++index)
        commands += "SET key:" + QByteArray::number(index) + " value EX 1000\r\n";
    EXPECT_EQ(client.ask(commands, count).count("+OK"), count);
}

class Listener : public ListeningWindow {
protected:
    bool stageComesToShow(const Arguments& command) const
    {
        return eventually([&] { return player().recording().input.arguments == command; });
    }

    QInputDialog& openDialog() const
    {
        QInputDialog* open = nullptr;
        eventually([&] {
            const auto dialogs = window().findChildren<QInputDialog*>();
            open = dialogs.isEmpty() ? nullptr : dialogs.back();
            return open != nullptr && open->isVisible();
        });
        return *open;
    }
};

TEST_F(Listener, IsOffUntilAskedAndAsksAgainIfThePortIsTaken)
{
    EXPECT_FALSE(player().isListening());
    EXPECT_FALSE(window().findChild<QWidget*>("listenAddress")->isVisible());
    QTcpServer other;
    ASSERT_TRUE(other.listen(QHostAddress::LocalHost));
    const int port = other.serverPort();
    window().findChild<QAction*>("listen")->trigger();
    openDialog().setIntValue(port);
    openDialog().accept();
    EXPECT_TRUE(mentions(openDialog().labelText(), QString("127.0.0.1:%1: another program").arg(port)));
    EXPECT_FALSE(player().isListening());

    other.close();
    openDialog().setIntValue(port);
    openDialog().accept();
    settle();
    EXPECT_EQ(textOf("listenAddress"), QString("Listening on 127.0.0.1:%1").arg(port));
    SocketClient client(player().sandbox().port());
    EXPECT_TRUE(eventually([&] { return textOf("listenStatus") == "Clients connected: 1"; }));
    click("stopListening");
    EXPECT_EQ(QString(client.lastWords({})), "");
    EXPECT_FALSE(window().findChild<QWidget*>("listenAddress")->isVisible());
}

TEST_F(Listener, AClientsCommandIsListedAsItsOwnAndPlays)
{
    SocketClient client(listen());
    client.ask("SELECT 1\r\nSET k \"<b>\"\r\n", 2);
    EXPECT_TRUE(consoleComesToShow("client 1> SELECT 1\nOK\nclient 1> SET k \"<b>\"\nOK"));
    ASSERT_TRUE(stageComesToShow({"SET", "k", "<b>"}));
    EXPECT_GT(player().recording().moments.size(), 1);
    EXPECT_EQ(player().moment().step.focus.database, 1);
    run("EXISTS k");
    EXPECT_TRUE(consoleComesToShow("\n> EXISTS k\n(integer) 0"));
}

TEST_F(Listener, ClientsAndTheirTtlsGoOnWhileTheUserLooksAtThePast)
{
    SocketClient client(listen());
    run("SET first 1");
    const std::size_t first = player().recording().number;
    player().showStep(0);
    EXPECT_EQ(QString(client.ask("SET brief v PX 50\r\n")), "+OK\r\n");
    EXPECT_TRUE(eventually([&] { return player().isInPast(); }));
    EXPECT_TRUE(eventually([&] { return player().present().stats.expiredKeys == 1; }));
    client.ask("SET kept v\r\n");
    EXPECT_TRUE(consoleComesToShow("SET kept v"));
    EXPECT_EQ(player().recording().number, first);
    EXPECT_EQ(player().position(), 0);
    EXPECT_TRUE(mentions(textOf("pastNotice"), "Clients go on in the present"));
    run("EXISTS kept");
    EXPECT_TRUE(consoleComesToShow("> EXISTS kept\n(integer) 1"));
    EXPECT_FALSE(player().isInPast());
}

TEST_F(Listener, PausingTheClockHoldsTtls)
{
    SocketClient client(listen());
    player().setClockOn(false);
    run("SET k v PX 5");
    QElapsedTimer waited;
    waited.start();
    eventually([&] { return waited.hasExpired(20); });
    EXPECT_EQ(QString(client.ask("PTTL k\r\n")), ":5\r\n");
}

TEST_F(Listener, AFloodIsOneLineWhileTheChartsFollowAndSavingRepeatsIt)
{
    SocketClient client(listen());
    SocketClient other(player().sandbox().port());
    other.ask("SELECT 5\r\nMULTI\r\n", 2);
    flood(client, 0, 3000);
    other.ask("SET elsewhere 1\r\nEXEC\r\nNONSENSE\r\nSELECT 6\r\n", 5);
    other.close();
    flood(client, 3000, 3000);
    ASSERT_TRUE(eventually([&] { return player().shownState().keyCount() == 6001; }));
    EXPECT_TRUE(consoleComesToShow("SET 99.9%"));
    EXPECT_TRUE(consoleComesToShow("Errors: 1. The first: ERR unknown command 'NONSENSE'"));
    EXPECT_LT(page().console().transcript().blockCount(), 200);
    EXPECT_EQ(player().place().history.back().usedMemory, player().present().usedMemory());

    player().setClockOn(false);
    click("stopListening");
    const Simulation present = player().present();
    EXPECT_EQ(present.databases[5].keys.size(), 1);
    const QString path = dataFolder() + "/flood.redis";
    window().fileMenu().saveAs(path);
    settle();
    EXPECT_EQ(fingerprint(outcomeOf(loadScript(path))), fingerprint(present));
    EXPECT_EQ(dataFingerprint(outcomeOf(loadScript(window().fileMenu().lastWork()))), dataFingerprint(present));
    player().replay(player().place().previous);
    settle();
    EXPECT_TRUE(player().isInPast());
}

TEST_F(Listener, EscapeCancelsAClientsLongCommand)
{
    SocketClient client(listen());
    bool working = false;
    QObject::connect(&player().sandbox(), &Sandbox::progressed, &client, [&] { working = true; });
    client.write("SIM TRAFFIC 1000000000 UNIFORM KEYS 10\r\n");
    ASSERT_TRUE(eventually([&] { return working; }));
    press(Qt::Key_Escape);
    EXPECT_TRUE(mentions(client.ask({}), "cancelled"));
    EXPECT_EQ(QString(client.ask("DBSIZE\r\n")), ":0\r\n");
}

TEST_F(Listener, OpeningAScriptClosesConnectionsAndLeavesNothingForLaterOnes)
{
    SocketClient early(listen());
    early.ask("SELECT 1\r\n");
    player().open(Player::Opening::ShowEnd, [] { return parseScript("SET k v\nSIM CLIENT 2 MULTI\n"); });
    EXPECT_EQ(QString(early.lastWords({})), "");
    EXPECT_EQ(QString(SocketClient(player().sandbox().port()).ask("EXISTS k\r\n")), ":1\r\n");
}

TEST_F(Listener, AnErrorInsideAnExecReplyIsShownAsAnError)
{
    page().console().run("MULTI\nSET k v\nINCR k\nEXEC\nNONSENSE");
    settle();
    const auto colourOf = [this](const QString& text) {
        return page().console().transcript().document()->find(text).charFormat().foreground().color();
    };
    EXPECT_EQ(colourOf("2) (error)"), colourOf("(error) ERR unknown"));
    EXPECT_NE(colourOf("2) (error)"), colourOf("1) OK"));
}

TEST(EndlessFlood, KeepsTimelineAndJournalBoundedAndStillSavesTheData)
{
    const QTemporaryDir folder;
    Workbench workbench({}, folder.path());
    QStringList warnings;
    const auto tell = [&](const News& news) { warnings << news.warning; };
    Reception reception(workbench, {.tell = tell, .isReady = [] { return true; }}, 16 << 20);
    ASSERT_EQ(reception.server().start(0), "");
    SocketClient client(reception.server().port());
    for (int round = 0; round < 400; ++round)
        client.ask("SET key:" + QByteArray::number(round % 7) + ' ' + QByteArray(60'000, 'a' + round % 26) + "\r\n");
    reception.makeWay();

    const Timeline& timeline = workbench.timeline();
    EXPECT_GT(timeline.forgotten(), 0);
    EXPECT_LT(std::ranges::count_if(timeline.inputs(), &Input::isCommand) * 60'000, 16 << 20);
    EXPECT_LT(Journal::files(folder.path()).front().size(), Journal::keptClientBytes + 100'000);
    EXPECT_EQ(warnings.filter("Use File > Save").size(), 1);
    EXPECT_EQ(dataFingerprint(outcomeOf(workbench.script())), dataFingerprint(timeline.present()));
    EXPECT_TRUE(mentions(workbench.notice(), "rebuilds the keys"));
}

} // namespace
} // namespace keyglass::test
