#include "app/core/textfile.h"
#include "app/gui/course/coursepage.h"
#include "app/gui/export/exportmenu.h"
#include "app/gui/widgets/stage.h"
#include "tests/gui/support/windowfixture.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>

namespace keyglass::test {
namespace {

class ExportMenu : public WindowTest {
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

TEST_F(ExportMenu, SaysSoIfTheEndingIsUnknown)
{
    run("SET a 1");
    EXPECT_EQ(saved(Qt::Key_S, "a.jpg"), "");
    EXPECT_TRUE(transcript().contains("Nothing was saved"));
}

} // namespace
} // namespace keyglass::test
