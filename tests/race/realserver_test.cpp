#include "tests/conformance/support/comparison.h"
#include "tests/race/support.h"

#include <QDateTime>

#include <future>
#include <sstream>

// The real server's LRU clock follows the wall clock, so a replay is paced, and takes some 40 seconds.
namespace keyglass::test {
namespace {

constexpr std::int64_t pace = 2500;
// Large enough that the server's client buffers, which are not modelled, are worth only a few keys.
constexpr std::size_t valueSize = 1000;

struct Replay {
    const Profile* profile = nullptr;
    std::string sample;
    std::string policy;
    // LFU counters decay when the wall clock's minute changes.
    Milliseconds startTime = defaultStartTime;
    std::int64_t rate = pace;
    std::uint64_t hits = 0;

    bool hasTtls() const { return policy.starts_with("volatile"); }
};

RaceResult onTheModel(const Replay& replay)
{
    return raceOf({.sample = replay.sample.c_str(),
                   .policies = replay.policy.c_str(),
                   .keys = "3000",
                   .rate = QString::number(replay.rate),
                   .valueSize = QString::number(valueSize),
                   .ttl = replay.hasTtls() ? "1h" : ""},
                  {.profile = replay.profile, .startTime = replay.startTime});
}

std::string onTheServer(Replay replay)
{
    const std::uint64_t room = onTheModel(replay).main().room.maxmemory;
    const QString path = ":/traces/" + QString::fromStdString(replay.sample) + ".txt.gz";
    const QStringList keys = QString::fromStdString(eventsIn(path)).remove("R:").split(' ');
    RealServer server(*replay.profile);
    server.call("CONFIG SET maxmemory-policy " + replay.policy);
    server.call("CONFIG SET maxmemory " + std::to_string(server.settledMemory() + room));

    replay.startTime = QDateTime::currentMSecsSinceEpoch();
    const Milliseconds start = server.elapsed();
    std::vector<Arguments> commands;
    for (qsizetype index = 0; index < keys.size(); ++index) {
        if (const Milliseconds early = start + index * 1000 / pace - server.elapsed(); early > 20)
            server.wait(early);
        commands.push_back({"GET", keys[index].toStdString()});
        if (!server.send(std::exchange(commands, {})).back().text.empty()) {
            ++replay.hits;
            continue;
        }
        commands.push_back({"SET", keys[index].toStdString(), std::string(valueSize, 'x')});
        if (replay.hasTtls())
            commands.back().insert(commands.back().end(), {"EX", "3600"});
    }
    std::ostringstream line;
    line << replay.sample << ' ' << replay.policy << ' ' << replay.startTime << ' '
         << keys.size() * 1000 / (server.elapsed() - start) << ' ' << replay.hits;
    return line.str();
}

std::vector<std::string> policiesOf(const Profile& profile)
{
    std::vector<std::string> policies{"allkeys-lru", "allkeys-lfu", "allkeys-random", "volatile-ttl", "allkeys-lrm"};
    std::erase_if(policies, [&](const std::string& policy) { return !Contestant::named(policy, profile); });
    return policies;
}

std::vector<std::string> replayAll(const Profile& profile)
{
    std::vector<std::future<std::string>> running;
    for (const char* sample : {"web07", "web12"}) {
        for (const std::string& policy : policiesOf(profile))
            running.push_back(std::async(std::launch::async, onTheServer, Replay{&profile, sample, policy}));
    }
    std::vector<std::string> lines;
    std::ranges::transform(running, std::back_inserter(lines), &std::future<std::string>::get);
    return lines;
}

void expectWithinOnePoint(const Profile& profile, const std::vector<std::string>& lines)
{
    ASSERT_EQ(lines.size(), 2 * policiesOf(profile).size());
    for (const std::string& line : lines) {
        Replay replay{&profile};
        std::istringstream(line) >> replay.sample >> replay.policy >> replay.startTime >> replay.rate >> replay.hits;
        const RaceResult result = onTheModel(replay);
        const double real = 100 * static_cast<double>(replay.hits) / static_cast<double>(result.requests());
        const double model = 100 * result.main().standings[0].hitRatio();
        EXPECT_NEAR(model, real, 1) << line;
        testing::Test::RecordProperty(replay.sample + '.' + replay.policy,
                                      "real " + std::to_string(real) + " model " + std::to_string(model));
    }
}

using RealReplays = testing::TestWithParam<Profile>;

TEST_P(RealReplays, RedisPoliciesAreWithinOnePointOfTheRecordedServer)
{
    const std::string path = recordedPath(SOURCE_DIR "tests/race/recorded/", GetParam(), "replays");
    expectWithinOnePoint(GetParam(), recordedLines(path, [] { return replayAll(GetParam()); }));
}

INSTANTIATE_TEST_SUITE_P(Profiles, RealReplays, testing::ValuesIn(profiles().begin(), profiles().end()));

TEST(RealReplay, RedisPoliciesAreWithinOnePointOfALiveServer)
{
    if (!RealServer::isAvailable())
        GTEST_SKIP() << RealServer::absence;
    expectWithinOnePoint(profiles().front(), replayAll(profiles().front()));
}

} // namespace
} // namespace keyglass::test
