#include "app/core/textfile.h"
#include "app/lessons/progress.h"
#include "tests/lessons/samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace keyglass::lessons {
namespace {

class LessonsCommand : public testing::Test {
protected:
    // Returns all that it printed.
    static QString run(const QStringList& arguments, int status, const QByteArray& input = {})
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(KEYGLASS_CLI, QStringList{"lessons"} + arguments);
        process.write(input);
        process.closeWriteChannel();
        EXPECT_TRUE(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit);
        EXPECT_EQ(process.exitCode(), status);
        return process.readAll();
    }

    QString saved(const QString& name, const QByteArray& steps) const
    {
        writeFile(folder.filePath(name), lessonWith(steps));
        return folder.filePath(name);
    }

    QTemporaryDir folder;
};

TEST_F(LessonsCommand, ListsIdsAndTitlesAsJson)
{
    const QJsonValue first = QJsonDocument::fromJson(run({"list", "--json", "--lang", "zh"}, 0).toUtf8())[0];
    EXPECT_EQ(first["id"].toString(), "one-key");
    EXPECT_EQ(first["title"].toString(), "一个键要占多少内存");
    EXPECT_EQ(first["profile"].toString(), "redis-7.2");
}

TEST_F(LessonsCommand, ChecksAFolderAndFailsOnAnyMistake)
{
    EXPECT_TRUE(mentions(run({"check", folder.path()}, 1), "holds no .yaml files"));
    saved("a.yaml", "- en: It is {hz}.");
    EXPECT_TRUE(mentions(run({"check", folder.path(), "--show"}, 0), "It is 10."));
    saved("b.yml", "- en: a");
    EXPECT_TRUE(mentions(run({"check", folder.path()}, 1), "a.yaml has the same id"));
    EXPECT_TRUE(mentions(run({"check", saved("a.yaml", "- {en: a, check: hz == 9}")}, 1), "a.yaml, line 5: "));
}

TEST_F(LessonsCommand, PrintsTheFactsOfEveryKindOfStepInTheCourse)
{
    const QString facts = run({"check", "--steps", "--lang", "en"}, 0);
    EXPECT_TRUE(mentions(facts, "block_moved"));
    EXPECT_TRUE(mentions(facts, "page_copied"));
}

TEST_F(LessonsCommand, LeadsThroughALessonAndKeepsProgress)
{
    const QString story = run({"run", "one-key"}, 0,
                              "SET k oops\nset k hello\n\nsolution\n\n6\nhint\n64\n\n\n1\n2\n\n"
                              "SET k x\nrestart\nSET k abcdefghijkl\n\n\n\n");
    for (const char* part : {"make 64", "only the name and the value", "three blocks of its own", "fixed sizes",
                             "[ ] k holds more than 10 bytes (now 1)", "Goal reached.", "Commonly said", "finished"})
        EXPECT_TRUE(mentions(story, part));
    EXPECT_TRUE(Progress(qEnvironmentVariable("XDG_DATA_HOME") + "/keyglass/keyglass").isFinished("one-key"));
}

TEST_F(LessonsCommand, KeepsThePredictedStepBackUntilTheAnswer)
{
    const QString path = saved("a.yaml", "- {en: Size., predict: SET k hello, stop: before allocated, number: 32}");
    const QString asked = run({"run", path}, 0, "");
    EXPECT_TRUE(mentions(asked, "is not there"));
    EXPECT_FALSE(asked.contains("32") || asked.contains("OK"));
    EXPECT_TRUE(mentions(run({"run", path}, 0, "32\n"), "up to 32"));
}

TEST_F(LessonsCommand, TakesALessonByItsNumber)
{
    EXPECT_TRUE(mentions(run({"run", "1"}, 0), "What one key costs"));
    EXPECT_TRUE(mentions(run({"run", "0"}, 1), "numbered from 1 to"));
    EXPECT_TRUE(mentions(run({"run", "999"}, 1), "lessons list"));
}

TEST_F(LessonsCommand, RunsALessonOnItsOwnProfileWhateverTheOptionSays)
{
    const QByteArray input = "SET k hello\n\nMEMORY USAGE k\n";
    const QString classic = run({"run", "one-key", "--profile", "valkey-9.1"}, 0, input);
    EXPECT_TRUE(mentions(classic, "runs on Redis 7.2"));
    EXPECT_TRUE(mentions(classic, "(integer) 64"));
    const QString newer = run({"run", "where-the-key-went", "--profile", "valkey-9.1"}, 0, input);
    EXPECT_TRUE(mentions(newer, "runs on Redis 8.8"));
    EXPECT_TRUE(mentions(newer, "(integer) 32"));
}

TEST_F(LessonsCommand, SuggestsTheNearestId)
{
    EXPECT_TRUE(mentions(run({"run", "one-kye"}, 1), "“one-key”?"));
}

} // namespace
} // namespace keyglass::lessons
