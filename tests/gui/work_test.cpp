#include "app/gui/sandbox/journal.h"
#include "app/gui/widgets/filemenu.h"
#include "tests/engine/support/statechecks.h"
#include "tests/gui/support/windowfixture.h"

#include <QDir>
#include <QMenu>
#include <QTest>

namespace keyglass::test {
namespace {

class WorkTest : public WindowTest {
protected:
    QFileInfoList journals() const { return Journal::files(dataFolder() + "/sandboxes"); }

    static QString contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    void letTheClockRun() const
    {
        const Milliseconds start = player().present().elapsed();
        press(Qt::Key_F7);
        ASSERT_TRUE(QTest::qWaitFor([&] { return player().present().elapsed() > start + 200; }, 60'000));
        press(Qt::Key_F7);
    }
};

TEST_F(WorkTest, ASavedSandboxOpensAsTheSameStateAndPicture)
{
    run("SIM FILL 3 TTL 1h-2h");
    letTheClockRun();
    run(R"(SET "two words" "\x00\xff" EX 100)");
    letTheClockRun();
    const std::uint64_t state = fingerprint(player().present());
    const Scene picture = scene();
    const QString path = dataFolder() + "/saved.redis";
    window().fileMenu().saveAs(path);
    settle();

    reopen();
    window().fileMenu().open(path);
    settle();
    EXPECT_EQ(fingerprint(player().present()), state);
    EXPECT_EQ(shapeWithId(scene(), "ttl.deadline")->text, shapeWithId(picture, "ttl.deadline")->text);
}

TEST_F(WorkTest, EachCommandIsOnDiskBeforeItsReplyShows)
{
    enter("SET k v");
    ASSERT_EQ(journals().size(), 1);
    EXPECT_TRUE(contentOf(journals().front().filePath()).endsWith("\nSET k v\n"));
}

TEST_F(WorkTest, TheNextWindowOffersToContinue)
{
    run("SET k v EX 100");
    letTheClockRun();
    const std::uint64_t state = fingerprint(player().present());
    reopen();
    EXPECT_EQ(player().present().keyCount(), 0U);
    click("resume");
    EXPECT_EQ(fingerprint(player().present()), state);
}

TEST_F(WorkTest, ABranchLeavesTheDroppedCommandsInAJournalOfTheirOwn)
{
    run("SET a 1");
    run("SET b 2");
    press(Qt::Key_PageUp, Qt::ControlModifier);
    run("SET c 3");
    QStringList endings;
    for (const QFileInfo& journal : journals())
        endings << contentOf(journal.filePath()).right(16);
    endings.sort();
    EXPECT_EQ(endings, QStringList({"SET a 1\nSET b 2\n", "SET a 1\nSET c 3\n"}));
}

TEST_F(WorkTest, AScriptThatCannotBeReadLeavesTheSandboxAlone)
{
    run("SET k v");
    QFile bad(dataFolder() + "/bad.redis");
    ASSERT_TRUE(bad.open(QIODevice::WriteOnly));
    bad.write("FLUSHALL\nSET a \"open\n");
    bad.close();
    window().fileMenu().open(bad.fileName());
    settle();
    EXPECT_TRUE(transcript().contains("bad.redis, line 2")) << transcript().toStdString();
    EXPECT_EQ(player().present().keyCount(), 1U);
}

TEST_F(WorkTest, AJournalThatCannotBeWrittenIsReportedOnce)
{
    QFile obstacle(dataFolder() + "/sandboxes");
    ASSERT_TRUE(obstacle.open(QIODevice::WriteOnly));
    run("SET a 1");
    run("SET b 2");
    EXPECT_EQ(transcript().count("Your work is not being kept"), 1);
    EXPECT_EQ(player().present().keyCount(), 2U);
}

TEST_F(WorkTest, EveryScenarioOpensAndPlaysItsLastCommand)
{
    const QList<QAction*> actions = window().findChild<QMenu*>("scenarios")->actions();
    ASSERT_GE(actions.size(), 12);
    for (QAction* action : actions) {
        SCOPED_TRACE(action->text().toStdString());
        action->trigger();
        settle();
        EXPECT_EQ(transcript().contains("(error) ERR"), player().present().killed);
        EXPECT_TRUE(player().isPlaying() || player().recording().moments.size() > 1);
        EXPECT_EQ(findFlaw(player().recording()), "");
    }
}

} // namespace
} // namespace keyglass::test
