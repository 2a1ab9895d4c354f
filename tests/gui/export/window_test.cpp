#include "app/core/textfile.h"
#include "app/gui/course/coursepage.h"
#include "app/gui/export/exportmenu.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/stage.h"
#include "tests/gui/present/presentfixture.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>

namespace keyglass::test {
namespace {

class ExportMenu : public PresentTest {
protected:
    ExportMenu() { addExporting(window()); }

    // Presses the shortcut, answers the file dialog, and returns the file.
    QString saved(Qt::Key key, const QString& name)
    {
        const QString path = dataFolder() + '/' + name;
        QTimer answer;
        QObject::connect(&answer, &QTimer::timeout, [&path] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        answer.start(10);
        press(key, Qt::ControlModifier | Qt::ShiftModifier);
        QCoreApplication::processEvents();
        // No window manager hands the focus back.
        window().activateWindow();
        QCoreApplication::processEvents();
        return readFile(path).bytes;
    }
};

TEST_F(ExportMenu, CopiesTheStepOnScreenWithItsCaption)
{
    enter("SET user:1 hello");
    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_GT(QApplication::clipboard()->image().width(), 1960);
    press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_TRUE(QApplication::clipboard()->text().contains(textOf("sentence")));
}

TEST_F(ExportMenu, SavesALessonsStage)
{
    addCoursePage(window(), {});
    showCourse(window()).open(lessons::loadLibrary().files.front().lesson->id);
    settle();
    EXPECT_TRUE(saved(Qt::Key_S, "a.svg").startsWith("<svg"));
    EXPECT_TRUE(transcript().contains("Saved as"));
}

TEST_F(ExportMenu, ExportsTheCommandOnScreenInThePinnedView)
{
    run("SET a 1");
    run("GET a");
    page().stage().pin(*findView("heap"));
    const QString html = saved(Qt::Key_E, "a.html");
    EXPECT_TRUE(html.contains("<kbd>&gt; GET a"));
    EXPECT_FALSE(html.contains("<kbd>&gt; SET"));
    EXPECT_TRUE(html.contains("the Heap view"));
}

TEST_F(ExportMenu, ExportsEveryCommandButNotTheIdleClock)
{
    run("SET a 1");
    player().sandbox().letTimePass(500, true);
    run("GET a");
    EXPECT_EQ(saved(Qt::Key_H, "a.html").count("<kbd>"), 2);
}

TEST_F(ExportMenu, ATalksPicturesHaveItsWordsAndAnOpenQuestionIsNotGivenAway)
{
    const QString path = dataFolder() + "/talk.redis";
    ASSERT_EQ(writeFile(path, "# A <b>key</b>.\nSET a 41\n# Predict: What next?\n# One more.\nINCR a\n# Bye.\n"), "");
    window().fileMenu().open(path);
    key(Qt::Key_F5);
    key(Qt::Key_PageDown);
    const QString first = saved(Qt::Key_S, "first.svg");
    EXPECT_TRUE(first.contains("A &lt;b&gt;key&lt;/b&gt;.") && first.contains(">OK<"));

    key(Qt::Key_PageDown, Qt::ControlModifier, 2);
    const QString asking = saved(Qt::Key_S, "asking.svg");
    EXPECT_TRUE(asking.contains("What next?") && asking.contains("INCR a"));
    EXPECT_FALSE(asking.contains("One more.") || asking.contains("(integer) 42") || asking.contains("SET a"));
    const QString command = saved(Qt::Key_E, "asking.html");
    EXPECT_TRUE(command.contains("What next?") && !command.contains("SET a 41"));
    const QString whole = saved(Qt::Key_H, "whole.html");
    EXPECT_TRUE(whole.contains("SET a 41") && whole.contains("(integer) 42") && whole.contains("Bye."));
}

TEST_F(ExportMenu, AComparisonIsExportedWithBothSides)
{
    window().showPage("compare");
    key(Qt::Key_F5);
    key(Qt::Key_End, Qt::ControlModifier);
    for (const QString& file : {saved(Qt::Key_S, "both.svg"), saved(Qt::Key_E, "both.html")}) {
        for (std::size_t side = 0; side < 2; ++side) {
            EXPECT_TRUE(file.contains(side == 0 ? "maxmemory-policy allkeys-lru" : "maxmemory-policy allkeys-lfu"));
            EXPECT_TRUE(file.contains(QString("(integer) %1").arg(onStage(side).present().stats.hits)));
        }
    }
}

TEST_F(ExportMenu, SaysSoIfTheEndingIsUnknown)
{
    run("SET a 1");
    EXPECT_EQ(saved(Qt::Key_S, "a.jpg"), "");
    EXPECT_TRUE(transcript().contains("Nothing was saved"));
}

} // namespace
} // namespace keyglass::test
