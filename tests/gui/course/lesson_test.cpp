#include "app/gui/widgets/transportactions.h"
#include "tests/gui/course/coursefixture.h"

#include <QLabel>

namespace keyglass::test {
namespace {

class InALesson : public CourseTest {
protected:
    const Shape* shapeOfKey(const QString& name) const
    {
        const auto& shapes = scene();
        const auto found = std::ranges::find_if(shapes, [&](const Shape& shape) {
            const auto* key = std::get_if<KeyRef>(&shape.action);
            return key != nullptr && key->name == name.toStdString();
        });
        return found == shapes.end() ? nullptr : &*found;
    }
};

TEST_F(InALesson, TheKeyboardAloneGetsToTheEnd)
{
    open("one-key");
    for (const char* line : {"set k hello", "", "MEMORY USAGE k", "", "64", "", ""})
        say(line);
    key(Qt::Key_Return);
    EXPECT_FALSE(state().marking) << "one Enter too many picks no choice";
    key(Qt::Key_1);
    EXPECT_TRUE(shows("feedback", "fixed sizes"));
    key(Qt::Key_2);
    say("");
    key(Qt::Key_F1);
    EXPECT_TRUE(shows("hintText", "20 of the 32"));
    key(Qt::Key_F2);
    for (int presses = 0; presses < 3; ++presses)
        say("");
    EXPECT_TRUE(shows("notice", "You have finished"));
    EXPECT_TRUE(textOf("tally").startsWith("1 of "));
}

TEST_F(InALesson, TheSandboxKeepsItsWork)
{
    run("SET mine 1");
    open("approximate-lru");
    EXPECT_EQ(player().present().keyCount(), 60U);
    click("sandbox");
    EXPECT_EQ(player().present().keyCount(), 1U);
}

TEST_F(InALesson, AStrayCommandCostsNothing)
{
    open("one-key");
    say("SET oops 1");
    EXPECT_TRUE(shows("feedback", "No harm done"));
    EXPECT_TRUE(shows("task", "SET k hello"));
    say("SET k hello");
    EXPECT_TRUE(isDone());
    EXPECT_EQ(player().present().keyCount(), 1U);
    EXPECT_EQ(transcript(), "> GET k\n(nil)\n> SET k hello\nOK\nBack on the lesson's own commands.");
}

TEST_F(InALesson, TheClockStandsStill)
{
    open("one-key");
    key(Qt::Key_F7);
    player().setClockSpeed(10);
    EXPECT_FALSE(player().isClockOn());
}

TEST_F(InALesson, APredictionIsNotGivenAwayUntilTheKeyIsClicked)
{
    open("approximate-lru", 3);
    for (const Qt::Key pressed : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_F8})
        key(pressed);
    EXPECT_NE(player().moment().step.as<step::EvictionSample>(), nullptr);
    EXPECT_TRUE(transcript().endsWith("> SET item:61 hello"));
    EXPECT_EQ(viewName(), "eviction");

    click(shapeOfKey("item:0"));
    EXPECT_TRUE(shows("feedback", "no sample has found it"));
    click(shapeOfKey(answerText(*state().played)));
    EXPECT_TRUE(isDone());
    EXPECT_NE(player().moment().step.as<step::VictimChosen>(), nullptr);
    EXPECT_TRUE(transcript().endsWith("> SET item:61 hello\nOK"));
}

TEST_F(InALesson, AGoalTakesTheLearnersOwnSolutionAndFigures)
{
    open("approximate-lru", 6);
    say("CONFIG SET maxmemory-policy allkeys-random");
    EXPECT_TRUE(shows("feedback", "Keep the policy"));
    tap("restart");
    say("CONFIG SET maxmemory-smaples 20");
    EXPECT_FALSE(isDone());
    say("CONFIG SET maxmemory-samples 20");
    EXPECT_TRUE(shows("outcome", "With 20 samples"));
    EXPECT_GT(player().present().stats.evictedKeys, 0U) << "the trial is played on screen";
}

TEST_F(InALesson, AMythsProofRunsInOneClick)
{
    open("approximate-lru", 7);
    EXPECT_TRUE(shows("lessonText", "Not true."));
    tap("proceed");
    EXPECT_TRUE(transcript().endsWith("(integer) 64"));
    EXPECT_TRUE(shows("outcome", "25%"));
}

TEST_F(InALesson, TheLanguageChangesInPlace)
{
    open("one-key", 3);
    say("6");
    tap("language");
    EXPECT_TRUE(shows("feedback", "这只是键名和值"));
    EXPECT_EQ(textOf("hint"), "提示");
}

TEST_F(InALesson, TextStaysTextAndTheTaskStaysInSight)
{
    open(saveLesson("- type: SET <b>k</b> v\n  en: <img src=x> " + QByteArray("word ").repeated(600)));
    EXPECT_TRUE(shows("lessonText", "<img src=x>"));
    EXPECT_TRUE(shows("task", "SET <b>k</b> v"));
    const auto* task = window().findChild<QLabel*>("task");
    EXPECT_EQ(task->visibleRegion().boundingRect(), task->rect());
    EXPECT_EQ(window().size(), QSize(1280, 720));
}

TEST_F(InALesson, NoWayBackReachesAnIncidentsSetUp)
{
    open(saveLesson("- {run: [SET cause 1, SET other 2], en: Look.}\nchapter: incidents\n"));
    say("DBSIZE");
    for (const auto& [pressed, modifiers] : {std::pair{Qt::Key_PageUp, Qt::NoModifier},
                                             {Qt::Key_PageUp, Qt::ControlModifier},
                                             {Qt::Key_Home, Qt::ControlModifier}}) {
        key(Qt::Key_End, Qt::ControlModifier);
        for (int presses = 0; presses < 4; ++presses)
            key(pressed, modifiers);
        player().showStep(0);
        EXPECT_EQ(player().shownState().keyCount(), 2U);
    }
    open("one-key");
    key(Qt::Key_Home, Qt::ControlModifier);
    EXPECT_EQ(player().recording().number, 0U);
}

TEST_F(InALesson, AStepsKeyIsShownAlthoughItsLastCommandIsAboutAnother)
{
    open(saveLesson("- {run: [SET J 1, SET Q 1, SET Z 1], key: J, view: object, en: Look.}\n"));
    const auto isShown = [this](const QString& letter) {
        return std::ranges::find(scene(), letter, &Shape::text) != scene().end();
    };
    for (const Qt::Key pressed : {Qt::Key_End, Qt::Key_PageUp}) {
        key(pressed, Qt::ControlModifier);
        key(Qt::Key_End, Qt::ControlModifier);
        EXPECT_TRUE(isShown("J"));
    }
    say("TYPE Q");
    key(Qt::Key_End, Qt::ControlModifier);
    EXPECT_TRUE(isShown("Q"));
}

TEST_F(InALesson, EveryStepOfTheCourseCanBeTakenOnScreen)
{
    for (const lessons::LessonFile& file : lessons::loadLibrary().files) {
        ASSERT_TRUE(file.lesson);
        open(file.lesson->id);
        for (const lessons::LessonStep& step : file.lesson->steps) {
            SCOPED_TRACE(file.path.toStdString() + ", line " + std::to_string(step.line));
            ASSERT_EQ(state().trouble, "");
            player().goToPresent();
            if (step.task == lessons::Task::Click)
                click(shapeOfKey(answerText(*state().played)));
            else if (!isDone())
                click(step.task == lessons::Task::Myth ? "proceed" : "solution");
            wait();
            ASSERT_TRUE(isDone());
            EXPECT_EQ(player().present().usedMemory(), state().played->closed.sim.usedMemory());
            EXPECT_EQ(player().present().stats, state().played->closed.sim.stats);
            tap("proceed");
        }
    }
}

} // namespace
} // namespace keyglass::test
