#include "app/gui/program/preferences.h"
#include "tests/gui/course/coursefixture.h"
#include "tests/gui/export/fulldisk.h"

#include <QMessageBox>

namespace keyglass::test {
namespace {

using OnAFullDisk = CourseTest;

TEST_F(OnAFullDisk, PreferencesStayWholeAndAreSavedOnceThereIsRoom)
{
    const QString path = dataFolder() + "/keyglass.conf";
    const QByteArray old = "[General]\nchinese=true\nzoom=125\n";
    writeFile(path, old);
    Preferences preferences(path);
    for (const bool dark : {false, true})
        (FullDisk(10), preferences.keep("dark", dark, window()));
    const QList<QMessageBox*> boxes = window().findChildren<QMessageBox*>();
    ASSERT_EQ(boxes.size(), 1);
    EXPECT_TRUE(boxes.front()->text().startsWith("Cannot save " + path));
    EXPECT_EQ(readFile(path).bytes, old);

    preferences.keep("zoom", 150, window());
    const Preferences next(path);
    EXPECT_TRUE(next.value("chinese").toBool());
    EXPECT_TRUE(next.value("dark").toBool());
    EXPECT_EQ(next.value("zoom").toInt(), 150);
}

TEST_F(OnAFullDisk, AFinishedLessonSaysThatItIsNotSavedAndIsSavedOnQuitting)
{
    open(saveLesson("- en: One.\n- en: Two.\n"));
    {
        const FullDisk full(0);
        tap("proceed");
        tap("proceed");
    }
    EXPECT_TRUE(shows("notice", "Cannot save"));
    reopen();
    EXPECT_TRUE(lessons::Progress(dataFolder()).isFinished("own"));
}

} // namespace
} // namespace keyglass::test
