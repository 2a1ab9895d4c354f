#include "app/core/quoting.h"
#include "engine/planner/plan.h"
#include "tests/conformance/support/comparison.h"
#include "tests/planner/planning.h"

#include <QFile>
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

std::int64_t usedByRealServer(const Profile& profile, const std::vector<KeyGroup>& groups)
{
    RealServer server(profile);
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

class OnEachServer : public ::testing::TestWithParam<Profile> {
protected:
    const Profile& profile = GetParam();
    const keyglass::Setup setup{.profile = &profile};
};

using PlannerRecorded = OnEachServer;
using PlannerLive = OnEachServer;

TEST_P(PlannerRecorded, UsedMemoryOfMillionsOfKeysIsWithinOnePercent)
{
    const std::vector<std::string> lines = recordedLines(recordedPath(RECORDED_DIR, profile, "used_memory"), [&] {
        std::vector<std::string> recorded;
        for (const Dataset& dataset : datasets())
            recorded.push_back(dataset.name + ' ' + std::to_string(usedByRealServer(profile, dataset.groups)));
        return recorded;
    });
    ASSERT_EQ(lines.size(), datasets().size());
    for (std::size_t index = 0; const Dataset& dataset : datasets())
        expectWithin(0.01, dataset.name, makePlan(setup, workloadOf(dataset.groups)).described.usedMemory(),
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
std::int64_t peakOfRealSave(const Profile& profile, const Save& save)
{
    RealServer server(profile);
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

TEST_P(PlannerRecorded, ThePeakOfASaveIsWithinFivePercent)
{
    const KeyGroup strings{.keys = 1'000'000, .nameBytes = 24, .valueBytes = Range{200, 200}};
    const std::vector<Save> saves{
        {"quiet", strings, 2000},
        {"busy", strings, 20'000},
        {"frantic", strings, 200'000},
        {"churned", {.keys = 800'000, .nameBytes = 24, .valueBytes = Range{200, 200}}, 36'000, 0.25},
        {"hashes", {Hash, 1'000'000, 16, Range{16, 16}, 8, 9}, 30'000},
        {"ranking", {SortedSet, 1, 12, Range{16, 16}, 2'500'000}, 10'000}};
    const std::vector<std::string> lines = recordedLines(recordedPath(RECORDED_DIR, profile, "peak_rss"), [&] {
        std::vector<std::string> recorded;
        recorded.reserve(saves.size());
        for (const Save& save : saves)
            recorded.push_back(save.name + ' ' + std::to_string(peakOfRealSave(profile, save)));
        return recorded;
    });
    ASSERT_EQ(lines.size(), saves.size());
    for (std::size_t index = 0; const Save& save : saves) {
        Workload workload = workloadOf({save.group});
        workload.writesPerSecond = save.writes;
        workload.churn = save.churn;
        expectWithin(0.05, save.name, makePlan(setup, workload).described.peak(), figureIn(lines[index++]));
    }
}

TEST_P(PlannerLive, UsedMemoryOfAllFiveTypesIsWithinOnePercent)
{
    if (!RealServer::isAvailable(profile))
        GTEST_SKIP() << RealServer::absence;
    const std::vector<KeyGroup> groups{{.keys = 50'000, .valueBytes = Range{20, 300}, .ttlShare = 0.3},
                                       {Hash, 5000, 20, Range{20, 20}, 10},
                                       {List, 1, 20, Range{40, 40}, 60'000},
                                       {Set, 1, 20, Range{12, 12}, 50'000},
                                       {SortedSet, 100, 20, Range{12, 12}, 300}};
    expectWithin(0.01, "live", makePlan(setup, workloadOf(groups)).described.usedMemory(),
                 static_cast<double>(usedByRealServer(profile, groups)));
}

// Redis refuses to start from a file with a line that it does not know or like.
void expectServerTakes(const std::string& program, const QString& fragment)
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
    server.start(QString::fromStdString(program), {file.fileName()});
    QByteArray log;
    while (!log.contains("Ready to accept connections") && server.waitForReadyRead())
        log += server.readAll();
    EXPECT_TRUE(log.contains("Ready to accept connections")) << log.toStdString();
    server.kill();
    server.waitForFinished();
}

TEST_P(PlannerLive, TheServerStartsFromEachKindOfFragment)
{
    if (!RealServer::isAvailable(profile))
        GTEST_SKIP() << RealServer::absence;
    const std::string program = infoField(RealServer(profile).call("INFO"), "executable");
    for (const Language language : {Language::Chinese, Language::English}) {
        setLanguage(language);
        const std::string lastPolicy(profile.policies[profile.policies.size() - 2].name);
        for (const std::string& arguments : std::vector<std::string>{
                 "", "--ram 512mb --churn 50% --ttl 100%",
                 "--type zset --keys 10 --elements 1M --ttl 50% --save-time off", "--keys 1b --policy " + lastPolicy}) {
            const PlanOutput output = runPlan(arguments + " --fragment", profile);
            ASSERT_TRUE(output.text.contains("\nmaxmemory ")) << arguments;
            expectServerTakes(program, output.text);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Profiles, PlannerRecorded, ::testing::ValuesIn(profiles().begin(), profiles().end()));
INSTANTIATE_TEST_SUITE_P(Profiles, PlannerLive, ::testing::ValuesIn(profiles().begin(), profiles().end()));

} // namespace
} // namespace keyglass::test
