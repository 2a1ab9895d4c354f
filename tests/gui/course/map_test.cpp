#include "tests/gui/course/coursefixture.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QtTest/qtestkeyboard.h>

namespace keyglass::test {
namespace {

class OnTheMap : public CourseTest {
protected:
    void choose(const QString& button, const QString& path) const
    {
        QTimer::singleShot(0, &window(), [&] {
            auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
        tap(button);
    }

    template <typename Condition>
    bool eventually(const Condition& condition) const
    {
        const bool came = QTest::qWaitFor(condition, 20'000);
        wait();
        return came;
    }
};

TEST_F(OnTheMap, EachLessonNamesItsServerAndRunsOnIt)
{
    click("lessons");
    for (const auto& [id, server] : {std::pair{"where-the-key-went", "Redis 8.8"},
                                     {"one-key", "Redis 7.2"},
                                     {"valkey-hash-table", "Valkey 9.1"}}) {
        EXPECT_TRUE(window().findChildren<QWidget*>(QString("lesson-") + id).back()->accessibleName().contains(server));
        tap(QString("lesson-") + id);
        EXPECT_TRUE(textOf("lessonServer").contains(server));
        EXPECT_EQ(player().present().profile().title, server);
        tap("toMap");
    }
}

TEST_F(OnTheMap, ALessonGoesOnWhereItWasLeft)
{
    click("lessons");
    tap("lesson-approximate-lru");
    say("");
    say("SET item:60 hello");
    say("");
    reopen();
    addPage();
    click("lessons");
    EXPECT_EQ(textOf("continue"), "Continue: Approximate LRU");
    key(Qt::Key_Return);
    EXPECT_EQ(textOf("lessonPlace"), "3 / 7");
    key(Qt::Key_L, Qt::ControlModifier);
    EXPECT_EQ(course().run(), nullptr);
}

TEST_F(OnTheMap, ProgressIsImportedAndExported)
{
    const QTemporaryDir folder;
    lessons::Progress elsewhere({});
    elsewhere.finish("one-key");
    elsewhere.exportTo(folder.filePath("in.json"));
    click("lessons");
    choose("import", folder.filePath("in.json"));
    EXPECT_TRUE(textOf("tally").startsWith("1 of "));
    choose("export", folder.filePath("progress.json"));
    EXPECT_TRUE(lessons::Progress(folder.path()).isFinished("one-key"));
}

TEST_F(OnTheMap, AnUnreadableProgressFileIsReported)
{
    writeFile(dataFolder() + "/progress.json", "{");
    click("lessons");
    EXPECT_TRUE(shows("notice", "set aside"));
}

TEST_F(OnTheMap, ATeachersLessonReloadsOnSaveAndNamesItsMistakes)
{
    click("lessons");
    choose("openFile", saveLesson("- en: One.\n- en: Two."));
    tap("proceed");
    saveLesson("- en: One.\n- en: Two.\n  veiw: heap");
    ASSERT_TRUE(eventually([this] { return !state().trouble.isEmpty(); }));
    EXPECT_TRUE(shows("feedback", "own.yaml, line 7: “veiw”"));
    saveLesson("- en: One.\n- en: Second.");
    ASSERT_TRUE(eventually([this] { return isDone(); }));
    EXPECT_TRUE(shows("lessonText", "Second."));
    saveLesson("- en: One.\n- {en: Two., check: hz == 9}");
    ASSERT_TRUE(eventually([this] { return !state().trouble.isEmpty(); }));
    EXPECT_TRUE(shows("feedback", "10 == 9"));
}

TEST_F(OnTheMap, ATeachersFolderIsListedWithItsMistakes)
{
    const QString folder = QFileInfo(saveLesson("- en: One.")).path();
    writeFile(folder + "/bad.yaml", "id: bad");
    open(folder);
    EXPECT_TRUE(shows("mistakes", "bad.yaml, line 1: “title” is missing."));
    tap("lesson-own");
    EXPECT_TRUE(shows("lessonText", "One."));
}

} // namespace
} // namespace keyglass::test
