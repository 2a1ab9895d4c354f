#include "app/core/quoting.h"
#include "engine/planner/plan.h"
#include "tests/conformance/support/comparison.h"
#include "tests/planner/planning.h"

#include <QDir>
#include <QProcess>
#include <QTcpServer>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <numeric>

namespace keyglass::test {
namespace {

using namespace planner;
using enum ValueType;

struct Dataset {
    std::string name;
    std::vector<KeyGroup> groups;
};

const std::vector<Dataset>& datasets()
{
    static const std::vector<Dataset> all{
        {"sessions", {{.keys = 2'200'000, .nameBytes = 40, .valueBytes = Range{50, 400}, .ttlShare = 0.6}}},
        {"counters", {{.keys = 3'000'000, .nameBytes = 14, .valueBytes = std::nullopt}}},
        {"profiles", {{Hash, 1'000'000, 16, Range{4, 30}, 8, 9}}},
        {"queues", {{List, 1'000'000, 18, Range{24, 24}, 6}, {List, 3, 10, Range{10, 90}, 1'500'000}}},
        {"tags",
         {{Set, 700'000, 15, Range{12, 12}, 5},
          {Set, 400'000, 15, std::nullopt, 20},
          {Set, 2, 9, Range{20, 20}, 1'300'000}}},
        {"rankings", {{SortedSet, 1'000'000, 22, Range{10, 10}, 5}, {SortedSet, 1, 12, Range{16, 16}, 2'500'000}}},
        {"mixture",
         {{.keys = 1'000'000, .nameBytes = 30, .valueBytes = Range{32, 32}, .ttlShare = 1},
          {.keys = 2000, .nameBytes = 30, .valueBytes = Range{5000, 30'000}},
          {Hash, 30'000, 20, Range{100, 100}, 12, 8},
          {Hash, 1, 20, Range{30, 30}, 900'000, 12},
          {List, 1000, 20, Range{200, 200}, 300},
          {Set, 3000, 20, Range{10, 10}, 300},
          {SortedSet, 3000, 20, Range{10, 10}, 200, 0, 0.5}}}};
    return all;
}

std::int64_t usedByRealServer(const std::vector<KeyGroup>& groups)
{
    RealServer server;
    load(server, groups);
    // A lookup helps the cron to finish rehashing the two tables.
    while (server.call("DEBUG HTSTATS 0").text.find("rehashing target") != std::string::npos)
        server.repeat(100'000, [](std::size_t) { return "PERSIST absent"; });
    return server.settledMemory();
}

void expectWithin(double tolerance, const std::string& name, std::uint64_t planned, double real)
{
    const double error = static_cast<double>(planned) / real - 1;
    // NOLINTNEXTLINE(*-vararg): the table for docs/planner.md
    std::printf("%-10s real %11.0f  planned %11.0f  %+.2f%%\n", name.c_str(), real, static_cast<double>(planned),
                100 * error);
    EXPECT_NEAR(error, 0, tolerance) << name;
}

double figureIn(const std::string& line)
{
    return std::stod(line.substr(line.find(' ')));
}

TEST(PlannerRecorded, UsedMemoryOfMillionsOfKeysIsWithinOnePercent)
{
    const std::vector<std::string> lines = recordedLines(RECORDED_DIR "used_memory.txt", [] {
        std::vector<std::string> recorded;
        for (const Dataset& dataset : datasets())
            recorded.push_back(dataset.name + ' ' + std::to_string(usedByRealServer(dataset.groups)));
        return recorded;
    });
    ASSERT_EQ(lines.size(), datasets().size());
    for (std::size_t index = 0; const Dataset& dataset : datasets())
        expectWithin(0.01, dataset.name, makePlan({}, workloadOf(dataset.groups)).described.usedMemory(),
                     figureIn(lines[index++]));
}

struct Save {
    std::string name;
    KeyGroup group;
    std::uint64_t writes = 0;
    double churn = 0;
};

std::string writeTo(const KeyGroup& group, std::uint64_t key, Random& random)
{
    Arguments command = setCommand(group, 0, key, random);
    if (group.type != String)
        command = addCommand(group, command[1], random.below(group.elements), 1, random);
    if (group.type == SortedSet)
        command[2] = std::to_string(firstInteger + random.below(group.elements));
    return formatCommand(command).toStdString();
}

// The parent's RSS and what the child held alone. The child is slowed, so that all the writes come while it lives.
std::int64_t peakOfRealSave(const Save& save)
{
    const QTemporaryDir folder;
    const QString before = QDir::currentPath();
    QDir::setCurrent(folder.path());
    RealServer server;
    QDir::setCurrent(before);
    KeyGroup loaded = save.group;
    loaded.keys += static_cast<std::uint64_t>(save.churn * static_cast<double>(loaded.keys));
    load(server, {loaded});
    Random random(3);
    std::vector<std::uint64_t> keys(loaded.keys);
    std::iota(keys.begin(), keys.end(), 0);
    server.repeat(loaded.keys - save.group.keys, [&](std::size_t) {
        const std::uint64_t key = std::exchange(keys[random.below(keys.size())], keys.back());
        keys.pop_back();
        return "DEL " + setCommand(loaded, 0, key, random)[1];
    });
    // Until the dirty pages have decayed.
    server.wait(11'000);
    server.call(loaded.keys == 1 ? "CONFIG SET rdb-key-save-delay 15000000" : "CONFIG SET rdb-key-save-delay -8");
    server.call("BGSAVE");
    server.repeat(save.writes, [&](std::size_t) { return writeTo(loaded, keys[random.below(keys.size())], random); });
    EXPECT_EQ(server.info("rdb_bgsave_in_progress"), 1);
    std::int64_t rss = 0;
    for (; server.info("rdb_bgsave_in_progress") == 1; server.wait(200))
        rss = std::max(rss, server.info("used_memory_rss"));
    return rss + server.info("rdb_last_cow_size");
}

TEST(PlannerRecorded, ThePeakOfASaveIsWithinFivePercent)
{
    const KeyGroup strings{.keys = 1'000'000, .nameBytes = 24, .valueBytes = Range{200, 200}};
    const std::vector<Save> saves{
        {"quiet", strings, 2000},
        {"busy", strings, 20'000},
        {"frantic", strings, 200'000},
        {"churned", {.keys = 800'000, .nameBytes = 24, .valueBytes = Range{200, 200}}, 36'000, 0.25},
        {"hashes", {Hash, 1'000'000, 16, Range{16, 16}, 8, 9}, 30'000},
        {"ranking", {SortedSet, 1, 12, Range{16, 16}, 2'500'000}, 10'000}};
    const std::vector<std::string> lines = recordedLines(RECORDED_DIR "peak_rss.txt", [&] {
        std::vector<std::string> recorded;
        recorded.reserve(saves.size());
        for (const Save& save : saves)
            recorded.push_back(save.name + ' ' + std::to_string(peakOfRealSave(save)));
        return recorded;
    });
    ASSERT_EQ(lines.size(), saves.size());
    for (std::size_t index = 0; const Save& save : saves) {
        Workload workload = workloadOf({save.group});
        workload.writesPerSecond = save.writes;
        workload.churn = save.churn;
        expectWithin(0.05, save.name, makePlan({}, workload).described.peak(), figureIn(lines[index++]));
    }
}

TEST(PlannerLive, UsedMemoryOfAllFiveTypesIsWithinOnePercent)
{
    if (!RealServer::isAvailable())
        GTEST_SKIP() << RealServer::absence;
    const std::vector<KeyGroup> groups{{.keys = 50'000, .valueBytes = Range{20, 300}, .ttlShare = 0.3},
                                       {Hash, 5000, 20, Range{20, 20}, 10},
                                       {List, 1, 20, Range{40, 40}, 60'000},
                                       {Set, 1, 20, Range{12, 12}, 50'000},
                                       {SortedSet, 100, 20, Range{12, 12}, 300}};
    expectWithin(0.01, "live", makePlan({}, workloadOf(groups)).described.usedMemory(),
                 static_cast<double>(usedByRealServer(groups)));
}

// Redis refuses to start from a file with a line that it does not know or like.
void expectServerTakes(const QString& fragment)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath("redis.conf"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    QTcpServer probe;
    ASSERT_TRUE(probe.listen(QHostAddress::LocalHost));
    const quint16 port = probe.serverPort();
    probe.close();
    file.write((fragment + "bind 127.0.0.1\nport " + QString::number(port) + "\nsave \"\"\n").toUtf8());
    file.close();

    QProcess server;
    server.setProcessChannelMode(QProcess::MergedChannels);
    server.setWorkingDirectory(folder.path());
    server.start(QString::fromStdString(environmentValue("KEYGLASS_REDIS_SERVER")), {file.fileName()});
    QByteArray log;
    while (!log.contains("Ready to accept connections") && server.waitForReadyRead())
        log += server.readAll();
    EXPECT_TRUE(log.contains("Ready to accept connections")) << log.toStdString();
    server.kill();
    server.waitForFinished();
}

TEST(PlannerLive, TheServerStartsFromEachKindOfFragment)
{
    if (!RealServer::isAvailable())
        GTEST_SKIP() << RealServer::absence;
    for (const Language language : {Language::Chinese, Language::English}) {
        setLanguage(language);
        for (const std::string arguments :
             {"", "--ram 512mb --churn 50% --ttl 100%", "--type zset --keys 10 --elements 1M --ttl 50% --save-time off",
              "--keys 1b --policy volatile-ttl"}) {
            const PlanOutput output = runPlan(arguments + " --fragment");
            ASSERT_TRUE(output.text.contains("\nmaxmemory ")) << arguments;
            expectServerTakes(output.text);
        }
    }
}

} // namespace
} // namespace keyglass::test
