#include "app/core/datafolder.h"
#include "app/core/textfile.h"
#include "app/gui/sandbox/journal.h"
#include "tests/gui/export/fulldisk.h"
#include "tests/gui/support/scenechecks.h"

#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace keyglass {
namespace {

TEST(Saving, AFullDiskLeavesTheOldFileWholeAndNothingBesideIt)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("a");
    writeFile(path, "old");
    // Small writes fail only once they are flushed.
    for (const int size : {100, 1'000'000}) {
        const QString error = (FullDisk(10), writeFile(path, QByteArray(size, 'n')));
        EXPECT_TRUE(error.startsWith("Cannot save " + path));
        EXPECT_EQ(QString(readFile(path).bytes), "old");
        EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }
}

TEST(Saving, AFullDiskLeavesWholeLinesInTheJournalWhichRecoversLater)
{
    const QTemporaryDir folder;
    const Comments comments;
    Journal journal(folder.path(), comments);
    Timeline timeline;
    timeline.run({{"SET", "a", "1"}});
    journal.catchUp(timeline);
    const QFileInfo first = Journal::files(folder.path()).front();
    timeline.run({{"SET", "b", "12345678"}});
    EXPECT_TRUE(
        (FullDisk(static_cast<rlim_t>(first.size()) + 9), journal.catchUp(timeline)).contains("not being kept"));
    EXPECT_EQ((FullDisk(0), journal.catchUp(timeline)), "");
    EXPECT_EQ(Journal::files(folder.path()).size(), 1);
    EXPECT_EQ(loadScript(first.filePath()).lines.size(), 1);

    QFile::remove(first.filePath());
    journal.catchUp(timeline);
    EXPECT_EQ(loadScript(Journal::files(folder.path()).value(0).filePath()).lines.size(), 2);
}

TEST(Saving, AFolderThatCannotBeMadeIsNotReportedAsAMissingFile)
{
    const QTemporaryDir folder;
    const QString obstacle = folder.filePath("data");
    QFile::link(folder.filePath("gone"), obstacle);
    const Comments comments;
    for (const QString& error : {keepFile(obstacle + "/a", "new"), Journal(obstacle, comments).catchUp(Timeline())})
        EXPECT_TRUE(error.contains("File exists")) << error.toStdString();
}

class Journals : public testing::Test {
protected:
    Journals() { type("a"); }

    QString type(const char* key)
    {
        timeline.run({{"SET", key, "1"}});
        return journal.catchUp(timeline);
    }

    QString newest() const { return readFile(Journal::files(folder.path()).value(0).filePath()).bytes; }

    QTemporaryDir folder;
    Comments comments;
    Journal journal{folder.path(), comments};
    Timeline timeline;
};

TEST_F(Journals, ABranchIsNewerThanTheFileThatItLeft)
{
    for (int branch = 0; branch < 20; ++branch) {
        timeline.letTimePass(100, Timeline::Detail::Summary);
        journal.close(timeline);
        timeline.dropAfter(1);
        type("b");
        ASSERT_TRUE(newest().endsWith("SET b 1\n"));
    }
}

TEST_F(Journals, TimeThatJoinsAWrittenInputIsKept)
{
    for (const Milliseconds duration : {100, 250}) {
        timeline.letTimePass(duration, Timeline::Detail::Summary);
        journal.catchUp(timeline);
    }
    type("b");
    Timeline reopened;
    for (const ScriptLine& line : parseScript(newest().toUtf8()).lines)
        reopened.run({line.arguments});
    EXPECT_EQ(reopened.present().elapsed(), timeline.present().elapsed());
}

TEST_F(Journals, AFailureWhileClosingDoesNotSilenceTheNext)
{
    timeline.letTimePass(100, Timeline::Detail::Summary);
    const QString warning = (FullDisk(0), journal.close(timeline), type("b"));
    EXPECT_TRUE(warning.contains("not being kept"));
}

TEST_F(Journals, WorkThatFoundNoRoomIsWrittenOnClosing)
{
    EXPECT_NE((FullDisk(0), type("b")), "");
    journal.close(timeline);
    EXPECT_TRUE(newest().endsWith("SET b 1\n"));
}

} // namespace
} // namespace keyglass
