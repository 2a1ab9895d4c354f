#include "app/core/textfile.h"
#include "app/gui/sandbox/journal.h"
#include "app/gui/widgets/filemenu.h"
#include "tests/engine/support/statechecks.h"
#include "tests/gui/export/fulldisk.h"
#include "tests/gui/present/presentfixture.h"

namespace keyglass::test {
namespace {

class Continuing : public PresentTest {
protected:
    void compare(const QString& line) const
    {
        settle();
        click("compare");
        key(Qt::Key_F5);
        say(line);
    }

    void expectTheSameSandboxNextTime()
    {
        const std::uint64_t state = fingerprint(window().sandboxPage().player().present());
        reopen();
        click("resume");
        EXPECT_EQ(fingerprint(player().present()), state);
    }

    QString recentWork() const
    {
        auto* menu = window().findChild<QMenu*>("recentWork");
        Q_EMIT menu->aboutToShow();
        QString listed;
        for (const QAction* action : menu->actions())
            listed += action->text() + '\n';
        return listed;
    }
};

TEST_F(Continuing, BringsBackTheSandboxAndLeavesALaterComparisonInRecentWork)
{
    run("SET mine 1");
    compare("SET compared 1");
    expectTheSameSandboxNextTime();
    EXPECT_TRUE(recentWork().section("Talks and comparisons", 1).contains("SET compared 1"));
}

TEST_F(Continuing, BringsBackAScriptThatWasOnlyOpenedAndPresented)
{
    run("SET earlier 1");
    window().fileMenu().open(":/scenarios/lazy-expiry.redis");
    settle();
    key(Qt::Key_F5);
    key(Qt::Key_PageDown, {}, 3);
    expectTheSameSandboxNextTime();
    EXPECT_TRUE(recentWork().contains("SET earlier 1"));
}

TEST_F(Continuing, BringsBackATalkThatWasQuitOnTheStageWithWhatWasTypedAndItsClosingWords)
{
    const QString path = dataFolder() + "/talk.redis";
    ASSERT_EQ(writeFile(path, "# One.\nSET a 1\n# Two.\nSET b 2\n# Bye.\n"), "");
    window().fileMenu().open(path);
    key(Qt::Key_F5);
    key(Qt::Key_PageDown);
    say("SET typed 1");
    // Before any quitting, as after a crash.
    const QFileInfoList talks = Journal::files(Journal::talksIn(window().journalFolder()));
    ASSERT_EQ(talks.size(), 1);
    const QString whole = "# One. SET a 1 SET typed 1 # Two. SET b 2";
    const auto wordsIn = [](const QString& file) { return QString(readFile(file).bytes).simplified(); };
    EXPECT_TRUE(wordsIn(talks.front().filePath()).endsWith(whole + " # Bye."));

    window().close();
    reopen();
    click("resume");
    EXPECT_EQ(player().present().keyCount(), 3U);
    run("SET c 3");
    EXPECT_TRUE(wordsIn(window().fileMenu().lastWork()).endsWith(whole + " SET c 3 # Bye."));
}

TEST_F(Continuing, IsStillOfferedAfterAWindowInWhichNothingWasDone)
{
    run("SET mine 1");
    reopen();
    reopen();
    click("resume");
    EXPECT_EQ(player().present().keyCount(), 1U);
}

TEST_F(Continuing, AComparisonSaysWhenItCannotBeKept)
{
    (FullDisk(0), compare("SET compared 1"));
    EXPECT_TRUE(shown("summary").contains("not being kept"));
}

} // namespace
} // namespace keyglass::test
