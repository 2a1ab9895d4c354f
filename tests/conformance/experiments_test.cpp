#include "tests/conformance/experiments.h"
#include "tests/conformance/support/comparison.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <future>

namespace keyglass::test {
namespace {

constexpr int recordedRuns = 10;
constexpr int modelRuns = 3;

struct Topic {
    const char* name = "";
    std::vector<Experiment> (*experiments)(const Profile&) = nullptr;
    // More than one where a single run's noise is near the margin.
    int liveRuns = 1;
};

void PrintTo(const Topic& topic, std::ostream* out)
{
    *out << topic.name;
}

// They mostly wait, so all run at once, each on a server of its own. One that falls behind is run again with fewer.
Figures runOnRealServers(const Profile& profile, const Topic& topic, int /*run*/)
{
    const std::vector<Experiment> experiments = topic.experiments(profile);
    std::vector<Figures> results(experiments.size());
    const auto attempt = [&](std::size_t index) {
        RealServer server(profile);
        try {
            results[index] = experiments[index](server);
        } catch (const FellBehind&) {
            results[index].clear();
        }
    };
    for (const std::size_t atOnce : {experiments.size(), std::size_t{4}, std::size_t{2}}) {
        std::vector<std::future<void>> running;
        for (std::size_t index = 0; index < experiments.size(); ++index) {
            if (!results[index].empty())
                continue;
            if (running.size() >= atOnce)
                running[running.size() - atOnce].wait();
            running.push_back(std::async(std::launch::async, attempt, index));
        }
        std::ranges::for_each(running, &std::future<void>::get);
    }
    Figures figures;
    for (const Figures& result : results) {
        if (result.empty())
            throw FellBehind();
        figures.insert(figures.end(), result.begin(), result.end());
    }
    return figures;
}

Figures runOnModels(const Profile& profile, const Topic& topic, int run)
{
    Figures figures;
    for (const Experiment& experiment : topic.experiments(profile)) {
        ModelServer server(profile, static_cast<std::uint64_t>(run));
        server.call("CONFIG SET sim-startup-memory yes");
        std::ranges::move(experiment(server), std::back_inserter(figures));
    }
    return figures;
}

std::vector<std::string> linesOf(const Figures& figures)
{
    std::vector<std::string> lines;
    for (const Figure& figure : figures)
        lines.push_back(fmt::format("{}: {:.2f}", figure.label, figure.value));
    return lines;
}

class Experiments : public ::testing::TestWithParam<std::tuple<Profile, Topic>> {
protected:
    Figures meanOf(int runs, Figures (*runOnce)(const Profile&, const Topic&, int)) const
    {
        Figures mean = runOnce(profile, topic, 1);
        for (int run = 2; run <= runs; ++run) {
            const Figures figures = runOnce(profile, topic, run);
            for (std::size_t index = 0; index < mean.size(); ++index)
                mean[index].value += (figures[index].value - mean[index].value) / run;
        }
        return mean;
    }

    void expectModelNear(const std::vector<std::string>& realLines) const
    {
        const Figures model = meanOf(modelRuns, runOnModels);
        ASSERT_EQ(model.size(), realLines.size());
        for (std::size_t index = 0; index < model.size(); ++index) {
            const Figure& figure = model[index];
            ASSERT_TRUE(realLines[index].starts_with(figure.label + ": ")) << realLines[index];
            const double real = std::stod(realLines[index].substr(figure.label.size() + 2));
            fmt::print("{}: {} {:.2f}, model {:.2f}\n", figure.label, profile.title, real, figure.value);
            EXPECT_NEAR(figure.value, real, figure.margin + figure.relativeMargin * real) << figure.label;
        }
    }

    const Profile& profile = std::get<Profile>(GetParam());
    const Topic& topic = std::get<Topic>(GetParam());
};

using LiveExperiments = Experiments;

TEST_P(LiveExperiments, TheModelIsNearALiveServer)
{
    if (!RealServer::isAvailable(profile))
        GTEST_SKIP() << RealServer::absence;
    try {
        expectModelNear(linesOf(meanOf(topic.liveRuns, runOnRealServers)));
    } catch (const FellBehind& busy) {
        GTEST_SKIP() << busy.what();
    }
}

TEST_P(Experiments, TheModelIsNearTheRecordedServer)
{
    const auto record = [&] { return linesOf(meanOf(recordedRuns, runOnRealServers)); };
    expectModelNear(recordedLines(recordedPath(RECORDED_DIR, profile, topic.name), record));
}

const auto everyProfile = ::testing::ValuesIn(profiles().begin(), profiles().end());
constexpr std::array mechanisms{Topic{"victims", wrongVictimExperiments, 4}, Topic{"hits", hitRatioExperiments},
                                Topic{"expiry", expiryExperiments}, Topic{"lfu", lfuExperiments},
                                Topic{"resizes", resizeExperiments}};
constexpr Topic puzzles{"puzzles", puzzleExperiments};

INSTANTIATE_TEST_SUITE_P(Conformance, Experiments, ::testing::Combine(everyProfile, ::testing::ValuesIn(mechanisms)));
INSTANTIATE_TEST_SUITE_P(Conformance, LiveExperiments,
                         ::testing::Combine(everyProfile, ::testing::ValuesIn(mechanisms)));
INSTANTIATE_TEST_SUITE_P(Puzzles, Experiments, ::testing::Combine(everyProfile, ::testing::Values(puzzles)));
// They wait the longest, and rest on the same mechanisms.
INSTANTIATE_TEST_SUITE_P(Puzzles, LiveExperiments, ::testing::Values(std::tuple(profiles().front(), puzzles)));

// The keys that Redis 5.0.14 had expired after 1 s and after 5 s. docs/fidelity.md says how these were measured.
struct ClassicRun {
    std::size_t deadPercent = 0;
    int hz = 0;
    std::array<double, 2> expired{};
};

void expectClassicNear(const ClassicRun& measured)
{
    constexpr int seeds = 40;
    ModelServer prepared;
    prepared.call(fmt::format("CONFIG SET sim-expire-cycle classic hz {}", measured.hz));
    prepareDeadKeys(prepared, 1, measured.deadPercent);
    prepared.call("DEBUG SET-ACTIVE-EXPIRE 1");
    std::array<double, 2> mean{};
    for (int seed = 0; seed < seeds; ++seed) {
        ModelServer server = prepared;
        server.call(fmt::format("SIM SEED {}", seed));
        for (const std::size_t reading : {0U, 1U}) {
            server.wait(reading == 0 ? 1000 : 4000);
            mean[reading] += static_cast<double>(server.info("expired_keys")) / seeds;
        }
    }
    for (const std::size_t reading : {0U, 1U}) {
        fmt::print("classic, {}% dead, hz {}: Redis {}, model {:.0f}\n", measured.deadPercent, measured.hz,
                   measured.expired[reading], mean[reading]);
        EXPECT_NEAR(mean[reading], measured.expired[reading], measured.expired[reading] * 0.25);
    }
}

TEST(ClassicCycle, ReclaimsAsFastAsRedis5Did)
{
    for (const ClassicRun& run : {ClassicRun{5, 10, {12, 44}}, ClassicRun{5, 50, {50, 225}},
                                  ClassicRun{20, 10, {42, 249}}, ClassicRun{50, 10, {2148, 4284}}})
        expectClassicNear(run);
}

} // namespace
} // namespace keyglass::test
