#include "app/core/textfile.h"
#include "app/lessons/progress.h"
#include "tests/app/support.h"

#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <thread>

namespace keyglass::lessons {
namespace {

class ProgressFile : public testing::Test {
protected:
    Progress reopened() const { return Progress(folder.path()); }

    QTemporaryDir folder;
    QString path = folder.filePath("progress.json");
};

TEST_F(ProgressFile, KeepsLessonsAndOtherSections)
{
    reopened().reachStep("a", 3);
    reopened().finish("b");
    reopened().reachStep("b", 1);
    reopened().put("review", "q1", {{"box", 2}});
    const Progress progress = reopened();
    EXPECT_EQ(progress.stepReached("a"), 3U);
    EXPECT_FALSE(progress.isFinished("a"));
    EXPECT_TRUE(progress.isFinished("b"));
    EXPECT_EQ(progress.section("review")["q1"].data["box"], 2);
    EXPECT_TRUE(mentions(readFile(path).bytes, "\"keyglass-progress\": 1"));
}

TEST_F(ProgressFile, LosesNothingWhenTwoWindowsWriteAtOnce)
{
    const auto work = [this](const QString& prefix) {
        Progress progress = reopened();
        for (int index = 0; index < 20; ++index)
            progress.put("review", prefix + QString::number(index), {});
    };
    std::thread other(work, "a");
    work("b");
    other.join();
    EXPECT_EQ(reopened().section("review").size(), 40U);
}

TEST_F(ProgressFile, TakesTheLaterOfTwoRecords)
{
    Progress first = reopened();
    first.reachStep("a", 5);
    reopened().reachStep("a", 2);
    first.finish("b");
    EXPECT_EQ(reopened().stepReached("a"), 2U);
}

TEST_F(ProgressFile, SurvivesAKillInMidWrite)
{
    reopened().finish("a");
    const auto dieWriting = [this] {
        const rlimit noCore{0, 0};
        const rlimit smallFiles{1000, 1000};
        setrlimit(RLIMIT_CORE, &noCore);
        setrlimit(RLIMIT_FSIZE, &smallFiles);
        reopened().put("review", "long", {{"text", QString(5000, 'x')}});
    };
    EXPECT_EXIT(dieWriting(), testing::KilledBySignal(SIGXFSZ), "");
    Progress progress = reopened();
    progress.finish("b");
    EXPECT_TRUE(progress.takeNotices().empty());
    EXPECT_TRUE(reopened().isFinished("a") && reopened().isFinished("b"));
}

TEST_F(ProgressFile, IsSetAsideAndReportedIfUnreadable)
{
    int number = 0;
    for (const QByteArray damaged : {"{\"keyglass-prog", "", R"({"keyglass-progress":1,"sections":{"a":{"b":3}}})"}) {
        writeFile(path, damaged);
        Progress progress = reopened();
        progress.finish("a");
        const QString aside = path + ".unreadable-" + QString::number(++number);
        EXPECT_TRUE(mentions(progress.takeNotices().join('\n'), aside));
        EXPECT_EQ(readFile(aside).bytes, damaged);
        EXPECT_TRUE(reopened().isFinished("a"));
    }
}

TEST_F(ProgressFile, IsLeftAloneIfNewer)
{
    const QByteArray newer = R"({"keyglass-progress": 2})";
    writeFile(path, newer);
    Progress progress = reopened();
    progress.finish("a");
    EXPECT_TRUE(progress.isFinished("a"));
    EXPECT_TRUE(mentions(progress.takeNotices().join('\n'), "newer Keyglass"));
    EXPECT_EQ(readFile(path).bytes, newer);
}

TEST_F(ProgressFile, MergesAnImportAndRefusesAnythingElse)
{
    const QString copy = folder.filePath("copy.json");
    Progress elsewhere({});
    elsewhere.finish("a");
    ASSERT_EQ(elsewhere.exportTo(copy), "");
    reopened().finish("b");
    EXPECT_EQ(reopened().importFrom(copy), "");
    writeFile(copy, "[1, 2]");
    EXPECT_TRUE(mentions(reopened().importFrom(copy), "not a progress file"));
    EXPECT_TRUE(reopened().isFinished("a") && reopened().isFinished("b"));
}

} // namespace
} // namespace keyglass::lessons
