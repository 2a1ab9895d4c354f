#include "app/core/textfile.h"
#include "app/gui/course/coursepage.h"
#include "app/gui/course/lessonrun.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/stage.h"
#include "tests/gui/present/presentfixture.h"

namespace keyglass::test {
namespace {

constexpr const char* prepared = "# Bookmark: One\n# A <b>key</b>.\nSET a 41\n"
                                 "# Bookmark: Two\n# Predict: What next?\n# One more.\nINCR a\n"
                                 "GET a\n# Bye.\n";

class Talks : public PresentTest {
protected:
    void start(const char* script = prepared) const
    {
        ASSERT_EQ(writeFile(path(), script), "");
        window().fileMenu().open(path());
        key(Qt::Key_F5);
    }

    QString path() const { return dataFolder() + "/talk.redis"; }

    CoursePage& openLesson(const char* id) const
    {
        addCoursePage(window(), {});
        CoursePage& course = showCourse(window());
        EXPECT_EQ(course.open(id), "");
        waitFor(course);
        return course;
    }

    void waitFor(const CoursePage& course) const
    {
        while (course.run()->isBusy())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        wait();
    }
};

TEST_F(Talks, AScriptStartsAtItsBeginningAndItsCommentsStayText)
{
    start();
    EXPECT_TRUE(window().isFullScreen());
    EXPECT_EQ(onStage().shownState().keyCount(), 0U);
    key(Qt::Key_PageDown);
    EXPECT_EQ(shown("words"), "A <b>key</b>.");
    EXPECT_EQ(onStage().position(), 0U);
    key(Qt::Key_PageDown);
    EXPECT_EQ(onStage().position(), 1U);
    key(Qt::Key_Escape);
    EXPECT_FALSE(window().isFullScreen());
    EXPECT_TRUE(player().isAtEnd());
}

TEST_F(Talks, APredictionHidesItsReplyAndAnswerUntilRevealedAndAgainOnTheWayBack)
{
    start();
    key(Qt::Key_2, Qt::AltModifier);
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(shown("words"), "What next?");
        EXPECT_EQ(shown("echo"), "INCR a");
        EXPECT_EQ(onStage().recording().number, 1U);
        key(Qt::Key_PageDown);
        EXPECT_EQ(shown("words"), "What next? One more.");
        EXPECT_TRUE(shown("echo").endsWith("(integer) 42"));
        key(Qt::Key_PageUp);
    }
}

TEST_F(Talks, TheClickerReachesTheClosingWordsAndTheStartAgain)
{
    start();
    key(Qt::Key_PageDown, {}, 20);
    EXPECT_EQ(shown("words"), "Bye.");
    key(Qt::Key_PageUp, {}, 20);
    EXPECT_EQ(onStage().recording().number, 0U);
}

TEST_F(Talks, ATypedCommandJoinsTheScriptWhichIsSavedWithItsComments)
{
    start();
    key(Qt::Key_PageDown, {}, 20);
    key(Qt::Key_1, Qt::AltModifier);
    say("INCRBY a 100");
    EXPECT_TRUE(shown("echo").endsWith("141"));
    key(Qt::Key_Right, Qt::AltModifier);
    key(Qt::Key_PageDown);
    EXPECT_TRUE(shown("echo").endsWith("142"));
    key(Qt::Key_Escape);
    window().fileMenu().saveAs(path());
    settle();
    for (const QString& file : {path(), window().fileMenu().lastWork()}) {
        const Script saved = loadScript(file);
        ASSERT_EQ(saved.lines.size(), 4U);
        EXPECT_EQ(saved.lines[1].text, "INCRBY a 100");
        EXPECT_EQ(saved.lines[2].annotation().question, "What next?");
    }
    EXPECT_EQ(loadScript(path()).closingComments, "# Bye.");
}

TEST_F(Talks, ATypedSandboxIsShownAsItStandsAndGetsItsPictureBack)
{
    run("SET a 1");
    key(Qt::Key_F5);
    EXPECT_TRUE(shown("echo").startsWith("SET a 1"));
    key(Qt::Key_PageUp, {}, 10);
    say("SET b 2");
    key(Qt::Key_Escape);
    EXPECT_EQ(player().present().keyCount(), 2U);
    EXPECT_TRUE(page().stage().sceneView().isVisible());
}

TEST_F(Talks, ThePicturesLabelsGrowOnTheStageAndInASmallWindow)
{
    run("SET a 1");
    const auto growth = [this] { return shapeWithId(page().stage().sceneView().scene(), "ladder")->lettering.growth; };
    key(Qt::Key_F5);
    EXPECT_GT(growth(), 3);
    key(Qt::Key_Escape);
    EXPECT_EQ(growth(), 0);
    window().resize(1024, 600);
    settle();
    EXPECT_GT(growth(), 1);
}

TEST_F(Talks, AShortReplyStaysInTheBarBesideALongCommand)
{
    start();
    say("SET long " + QString(300, 'x'));
    key(Qt::Key_PageDown, Qt::ControlModifier);
    EXPECT_TRUE(shown("echo").endsWith("→ OK"));
    EXPECT_TRUE(window().findChild<QLabel*>("longReply")->isHidden());
}

TEST_F(Talks, ThePlaceSurvivesAChangeOfServer)
{
    start();
    key(Qt::Key_PageDown);
    key(Qt::Key_Escape);
    player().switchServer(*findProfile("redis-8.8"));
    settle();
    key(Qt::Key_F5, Qt::ShiftModifier);
    EXPECT_EQ(presenter.talk()->exchange(0).command, "SET a 41");
}

TEST_F(Talks, ALiveStageSaysWhenItShowsThePast)
{
    run("SET a 1");
    player().sandbox().listen(0);
    key(Qt::Key_F5);
    EXPECT_EQ(textOf("place"), QString("127.0.0.1:%1").arg(player().sandbox().port()));
    key(Qt::Key_Home, Qt::ControlModifier);
    EXPECT_TRUE(shown("summary").contains("This is the past"));
    key(Qt::Key_End, Qt::ControlModifier);
    EXPECT_FALSE(player().isInPast());
}

TEST_F(Talks, ATasksPictureIsFromAfterItsSetUp)
{
    CoursePage& course = openLesson("lazy-deletion");
    key(Qt::Key_F5);
    key(Qt::Key_6, Qt::AltModifier);
    waitFor(course);
    EXPECT_TRUE(shown("words").contains("are dead"));
    EXPECT_TRUE(shown("summary").contains("dead keys 3"));
}

TEST_F(Talks, TheExampleSaysTheSameInBothLanguages)
{
    const Script english = loadScript(":/scenarios/talk.redis");
    const Script chinese = loadScript(":/scenarios/talk-zh.redis");
    ASSERT_FALSE(english.lines.empty());
    EXPECT_TRUE(std::ranges::equal(english.lines, chinese.lines, [](const ScriptLine& one, const ScriptLine& other) {
        return one.arguments == other.arguments &&
               one.annotation().answer.isEmpty() == other.annotation().answer.isEmpty() &&
               one.annotation().bookmark.isEmpty() == other.annotation().bookmark.isEmpty();
    }));
}

TEST_F(Talks, ALessonsQuestionIsAPredictionAndTheClickerFinishesTheLesson)
{
    const CoursePage& course = openLesson("emptied-cache");
    key(Qt::Key_F5);
    EXPECT_TRUE(shown("words").contains("Where did they go?"));
    EXPECT_FALSE(shown("words").contains("evictions"));
    key(Qt::Key_PageDown);
    EXPECT_TRUE(shown("words").contains("evictions"));
    for (int presses = 0; presses < 200 && !presenter.talk()->isAtEnd(); ++presses) {
        key(Qt::Key_PageDown);
        waitFor(course);
    }
    EXPECT_TRUE(course.run()->isOnLastStep());
}

TEST_F(Talks, AnIncidentDoesNotListTheCommandsThatCausedIt)
{
    openLesson("emptied-cache");
    EXPECT_FALSE(transcript().contains("SETBIT"));
    page().console().run("DBSIZE");
    settle();
    EXPECT_TRUE(transcript().contains("> DBSIZE"));
}

} // namespace
} // namespace keyglass::test
