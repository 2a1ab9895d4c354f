#include "app/gui/widgets/console.h"
#include "app/gui/widgets/stepslider.h"
#include "app/gui/widgets/transcript.h"
#include "tests/gui/support/windowfixture.h"

#include <QTest>
#include <QTextBlock>

namespace keyglass::test {
namespace {

constexpr int patience = 60'000;

class PlaybackTest : public WindowTest {
protected:
    QStringList stepsOf(const QString& line) const
    {
        enter(line);
        QStringList sentences{textOf("sentence")};
        while (!player().isAtEnd()) {
            press(Qt::Key_Right);
            sentences << textOf("sentence");
        }
        return sentences;
    }
};

TEST_F(PlaybackTest, TellsTheLifeOfAKeyStepByStep)
{
    run("DEBUG SET-ACTIVE-EXPIRE 0");
    const QStringList set = stepsOf("SET user:1 hello");
    ASSERT_EQ(set.size(), 6);
    EXPECT_EQ(set[1], "Header and text ask for 25 bytes together. jemalloc rounds that up to 32, leaving 7 unused.");
    EXPECT_EQ(textOf("figure0"), "96 B");

    EXPECT_TRUE(stepsOf("EXPIRE user:1 30").back().startsWith("A 24-byte entry in the expires table"));
    EXPECT_EQ(textOf("figure0"), "152 B");
    press(Qt::Key_F8, Qt::ShiftModifier);
    EXPECT_EQ(textOf("clock"), "Clock 01:00.0");
    EXPECT_NE(shapeWithText(scene(), "dead for 30 s"), nullptr);

    EXPECT_EQ(stepsOf("GET user:1").value(1), "user:1 is dead: its deadline passed 30 s ago.");
    EXPECT_TRUE(transcript().endsWith("(nil)"));
    EXPECT_EQ(textOf("figure0"), "64 B");

    run("SET user:2 hello");
    EXPECT_TRUE(stepsOf("UNLINK user:2").contains("The value is freed: 32 bytes."));
}

TEST_F(PlaybackTest, SteppingBackShowsTheSamePicturesAsSteppingForward)
{
    for (const char* line : {"MSET a 1 b 2 c 3 d 4 e 5", "EXPIRE a 1", "SIM ADVANCE 2s", "APPEND b text", "UNLINK c"})
        run(line);
    press(Qt::Key_Home, Qt::ControlModifier);
    page().findChild<QWidget*>("follow")->setProperty("checked", false);
    std::vector<std::pair<Scene, QString>> seen{{scene(), textOf("sentence")}};
    while (!player().isAtEnd()) {
        press(Qt::Key_PageDown);
        seen.emplace_back(scene(), textOf("sentence"));
    }
    ASSERT_GT(seen.size(), 30U);
    for (; !seen.empty(); seen.pop_back()) {
        ASSERT_TRUE(scene() == seen.back().first) << seen.size();
        ASSERT_EQ(textOf("sentence"), seen.back().second);
        press(Qt::Key_PageUp);
    }
}

TEST_F(PlaybackTest, PlaysACommandToItsEndAndSpacePauses)
{
    for (int notch = 0; notch < 3; ++notch)
        press(Qt::Key_BracketRight, Qt::ControlModifier);
    EXPECT_EQ(player().speed(), 8);
    type("SET k v");
    press(Qt::Key_Return);
    EXPECT_TRUE(QTest::qWaitFor([this] { return player().isAtEnd() && !player().isPlaying(); }, patience));
    press(Qt::Key_Space);
    EXPECT_TRUE(player().isPlaying());
    press(Qt::Key_Space);
    EXPECT_FALSE(player().isPlaying());
}

TEST_F(PlaybackTest, AFillGoesStraightToItsSummaryAndItsFirstKeyIsAStepBack)
{
    type("SIM FILL 1000");
    press(Qt::Key_Return);
    EXPECT_EQ(textOf("sentence"), "In all: 1,000 keys added.");
    press(Qt::Key_Left);
    EXPECT_EQ(textOf("figure2"), "1");
}

TEST_F(PlaybackTest, TheSliderScrubs)
{
    enter("SET k v");
    auto* slider = page().findChild<StepSlider*>();
    QTest::mouseClick(slider, Qt::LeftButton, {}, {slider->width() - 2, 5});
    EXPECT_EQ(textOf("position"), "Step 6 of 6");
    QTest::mouseClick(slider, Qt::LeftButton, {}, {2, 5});
    EXPECT_EQ(textOf("position"), "Step 1 of 6");
}

TEST_F(PlaybackTest, ClickingACommandReplaysItAndTypingThereBranches)
{
    run("SET a 1");
    run("SET b 2");
    Transcript& lines = page().console().transcript();
    QTest::mouseClick(lines.viewport(), Qt::LeftButton, {},
                      lines.cursorRect(QTextCursor(lines.document()->begin())).center());
    settle();
    EXPECT_EQ(player().recording().number, 1U);
    EXPECT_TRUE(textOf("pastNotice").contains("branches"));

    run("KEYS *");
    EXPECT_TRUE(transcript().contains("Branched"));
    EXPECT_TRUE(transcript().endsWith("> KEYS *\n1) \"a\""));
    EXPECT_FALSE(player().isInPast());
}

TEST_F(PlaybackTest, ATypoInThePastKeepsTheFuture)
{
    run("SET a 1");
    run("SET b 2");
    press(Qt::Key_Home, Qt::ControlModifier);
    enter("GTE a");
    EXPECT_TRUE(transcript().contains("unknown command"));
    EXPECT_TRUE(player().isInPast());
    EXPECT_EQ(player().present().keyCount(), 2U);
}

TEST_F(PlaybackTest, TheClockRunsQuietlyAndWaitsInThePast)
{
    run("SET k v EX 1000");
    const QString sentence = textOf("sentence");
    press(Qt::Key_F7);
    ASSERT_TRUE(QTest::qWaitFor([this] { return player().present().elapsed() >= 300; }, patience));
    EXPECT_EQ(textOf("sentence"), sentence);
    EXPECT_EQ(player().recording().number, 1U);

    press(Qt::Key_Left);
    const Milliseconds stopped = player().present().elapsed();
    QTest::qWait(300);
    EXPECT_EQ(player().present().elapsed(), stopped);
}

TEST_F(PlaybackTest, ATickThatDeletesAKeyIsPlayed)
{
    run("SET k v PX 100");
    press(Qt::Key_F7);
    ASSERT_TRUE(QTest::qWaitFor([this] { return player().recording().number > 1; }, patience));
    EXPECT_EQ(viewName(), "expiry");
    EXPECT_NE(player().recording().moments.front().step.as<step::ExpiryRound>(), nullptr);
}

TEST_F(PlaybackTest, EscapeCancelsALongCommandAndLeavesTheStateAsItWas)
{
    run("SET k v");
    page().console().run("SET other v\nSIM TRAFFIC 1000000000 UNIFORM KEYS 1000");
    auto* progress = page().findChild<QWidget*>("progress");
    ASSERT_TRUE(QTest::qWaitFor([progress] { return progress->isVisible(); }, patience));
    press(Qt::Key_Escape);
    EXPECT_TRUE(transcript().endsWith("Nothing has changed."));
    run("KEYS *");
    EXPECT_TRUE(transcript().endsWith("\n1) \"k\""));
    EXPECT_EQ(player().present().elapsed(), 0);
}

TEST_F(PlaybackTest, AHeldCommandKeepsItsLaterStepsAndItsReplyBack)
{
    player().holdAt(2);
    run("SET k v");
    press(Qt::Key_PageDown);
    EXPECT_EQ(player().position(), 2U);
    EXPECT_EQ(transcript(), "> SET k v");
    player().release();
    EXPECT_EQ(player().position(), 3U);
    EXPECT_EQ(transcript(), "> SET k v\nOK");
}

} // namespace
} // namespace keyglass::test
