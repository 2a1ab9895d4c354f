#include "app/core/textfile.h"
#include "tests/race/support.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QProcess>

#include <csignal>

namespace keyglass::test {
namespace {

struct Ended {
    int status = 0;
    std::string out;
    std::string error;
};

Ended waitFor(QProcess& process)
{
    EXPECT_TRUE(process.waitForFinished(60'000));
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Ended race(const QString& arguments, const QByteArray& input = {})
{
    QProcess process;
    process.start(KEYGLASS_CLI, QProcess::splitCommand("race " + arguments));
    process.write(input);
    process.closeWriteChannel();
    return waitFor(process);
}

using RaceCommand = TraceTest;

TEST_F(RaceCommand, JsonHasTheFixedFormAndNotesStayOutOfIt)
{
    const Ended ended = race("- --policy exact-lru,volatile-lru:samples=3 --keys 2 --json", "a\nb\na\nc\nb\n");
    EXPECT_EQ(QJsonDocument::fromJson(ended.out.c_str()),
              QJsonDocument::fromJson(R"({"profile": "redis-7.2", "requests": 5, "results": [
        {"policy": "exact-lru", "hits": 1, "misses": 4, "evictions": 2},
        {"policy": "volatile-lru:samples=3", "hits": 2, "misses": 3, "evictions": 0}]})"))
        << ended.out;
    EXPECT_TRUE(has(ended.error, "no TTLs"));
}

TEST_F(RaceCommand, TheTableComesWithTheRateAndAVerdictInEitherLanguage)
{
    const std::string english = race("--sample web07 --policy exact-lru,belady --keys 300 --sweep-at 1200").out;
    for (const char* part : {"76,118 requests · 1,000 a second", "41.90%  31,895", "51.65%", "belady wins with 55.88%"})
        EXPECT_TRUE(has(english, part));
    const std::string chinese = race("--preset loop --lang zh").out;
    EXPECT_TRUE(has(chinese, "命中率"));
    EXPECT_FALSE(has(chinese, "。 "));
}

TEST_F(RaceCommand, TheSeedAndRedisConfReachTheContestants)
{
    const QString conf = write("redis.conf", "maxmemory 100kb\nmaxmemory-samples 1\n");
    const auto hits = [](const QString& arguments) {
        return QJsonDocument::fromJson(race("--sample web07 --json " + arguments).out.c_str())["results"][0]["hits"]
            .toInt();
    };
    const int oneSample = hits("--policy allkeys-lru:samples=1 --maxmemory 100kb");
    EXPECT_GT(oneSample, 0);
    EXPECT_EQ(hits("--policy allkeys-lru --config " + conf), oneSample);
    EXPECT_NE(hits("--policy allkeys-lru --seed 2 --config " + conf), oneSample);
}

TEST_F(RaceCommand, EachProfileIsNamedInTheReportAndTheJson)
{
    for (const Profile& profile : profiles()) {
        const QString arguments = "- --keys 5 --policy all --profile " + QString::fromUtf8(profile.name);
        EXPECT_TRUE(has(race(arguments, "a\n").out, std::string(profile.title) + " · "));
        EXPECT_TRUE(has(race(arguments + " --json", "a\n").out, std::string(profile.name)));
    }
}

TEST_F(RaceCommand, AnExportThatFailsSaysSoAndLeavesTheOldFileWhole)
{
    const QString path = write("old.csv", "old");
    for (const QString option : {"--csv", "--survivors"}) {
        // No file may grow, as on a full disk.
        QProcess process;
        process.start("sh", {"-c", R"(trap '' XFSZ; ulimit -f 0; exec "$@")", "sh", KEYGLASS_CLI, "race", "--sample",
                             "web07", "--keys", "5", option, path});
        const Ended full = waitFor(process);
        EXPECT_EQ(full.status, 1);
        EXPECT_TRUE(has(full.error, "Cannot save " + path.toStdString()));
        EXPECT_EQ(readFile(path).bytes, "old");
        EXPECT_TRUE(has(race("- --keys 5 " + option + ' ' + pathOf("absent/r.csv"), "a\n").error, "Cannot save"));
    }
}

TEST_F(RaceCommand, MemoryTooSmallForOneKeyHoldsNoneUnderAnyPolicy)
{
    const QString arguments = "- --maxmemory 100 --policy allkeys-lru,exact-lru,exact-lfu,belady";
    const std::string report = race(arguments, "a\na\nb\n").out;
    EXPECT_TRUE(has(report, "room for 0 keys"));
    EXPECT_TRUE(has(report, "Not even one key fits"));
    const QJsonDocument json = QJsonDocument::fromJson(race(arguments + " --json", "a\na\nb\n").out.c_str());
    for (int contestant = 0; contestant < 4; ++contestant) {
        EXPECT_EQ(json["results"][contestant]["misses"].toInt(), 3);
        EXPECT_EQ(json["results"][contestant]["evictions"].toInt(), 3);
    }
}

TEST_F(RaceCommand, ExportedKeyNamesStayTextInASpreadsheet)
{
    race("- --policy allkeys-lru --keys 9 --csv " + pathOf("r.csv") + " --survivors " + pathOf("s.csv"),
         "=1+1\n007\n\"a\",b\n007\n");
    EXPECT_TRUE(has(readFile(pathOf("r.csv")).bytes.toStdString(), "\nallkeys-lru,9,1568,4,1,3,0,0,0,3,0.250000\n"));
    for (const char* cell : {",\"'=1+1\",", ",\"'007\",", R"(,"'""a"",b",)"})
        EXPECT_TRUE(has(readFile(pathOf("s.csv")).bytes.toStdString(), cell));
}

TEST_F(RaceCommand, BadChoicesGetAClearErrorAndNoResult)
{
    const QString trace = write("t.txt", "a\n");
    for (const auto& [arguments, cause] : std::initializer_list<std::pair<QString, const char*>>{
             {"--keys 5", "Give one of"},
             {trace, "how much room"},
             {trace + " --keys 0", "whole number"},
             {trace + " --keys 5 --maxmemory 1mb", "not both"},
             {trace + " --maxmemory lots", "whole size"},
             {trace + " --keys 5 --policy lru", "allkeys-lru"},
             {trace + " --keys 5 --policy belady:samples=3", "does not use"},
             {trace + " --keys 5 --policy allkeys-lru:samples=0", "from 1"},
             {trace + " --keys 5 --policy volatile-lrm", "Only Redis 8.8"},
             {trace + " --keys 5 --policy allkeys-lru:samples=65 --profile redis-8.8", "from 1 to 64"},
             {trace + " --keys 5 --ttl soon", "duration"},
             {trace + " --keys 5 --csv " + trace, "the trace itself"},
             {pathOf("absent") + " --keys 5", "No such file"},
             {write("empty", "\n") + " --keys 5", "no requests"},
             {"--preset x", "samples, scan"},
             {write("long.csv", "time,key\n1,a\n9999999999,a\n") + " --keys 5", "ten years"}}) {
        const Ended ended = race(arguments);
        EXPECT_EQ(ended.status, 1);
        EXPECT_EQ(ended.out, "");
        EXPECT_TRUE(has(ended.error, cause));
    }
}

TEST_F(RaceCommand, CtrlCEndsARaceWithoutAResult)
{
    QProcess process;
    process.start(KEYGLASS_CLI, QProcess::splitCommand(u"race --workload zipf --requests 500000000 --keys 99 --json"));
    ASSERT_FALSE(process.waitForFinished(1000));
    kill(static_cast<pid_t>(process.processId()), SIGINT);
    const Ended ended = waitFor(process);
    EXPECT_EQ(ended.status, 130);
    EXPECT_EQ(ended.out, "");
}

} // namespace
} // namespace keyglass::test
