#include "tests/conformance/experiments.h"
#include "tests/conformance/support/comparison.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <future>

namespace keyglass::test {
namespace {

constexpr int recordedRuns = 10;
constexpr int modelRuns = 3;

// They mostly wait, so all run at once, each on a server of its own.
Figures runOnRealServers(const std::vector<Experiment>& experiments, int /*run*/)
{
    std::vector<std::future<Figures>> results;
    results.reserve(experiments.size());
    for (const Experiment& experiment : experiments) {
        results.push_back(std::async(std::launch::async, [&experiment] {
            RealServer server;
            return experiment(server);
        }));
    }
    Figures figures;
    for (auto& result : results)
        std::ranges::move(result.get(), std::back_inserter(figures));
    return figures;
}

Figures runOnModels(const std::vector<Experiment>& experiments, int run)
{
    Figures figures;
    for (const Experiment& experiment : experiments) {
        ModelServer server(static_cast<std::uint64_t>(run));
        server.call("CONFIG SET sim-startup-memory yes");
        std::ranges::move(experiment(server), std::back_inserter(figures));
    }
    return figures;
}

Figures meanOf(int runs, Figures (*runOnce)(const std::vector<Experiment>&, int),
               const std::vector<Experiment>& experiments)
{
    Figures mean = runOnce(experiments, 1);
    for (int run = 2; run <= runs; ++run) {
        const Figures figures = runOnce(experiments, run);
        for (std::size_t index = 0; index < mean.size(); ++index)
            mean[index].value += (figures[index].value - mean[index].value) / run;
    }
    return mean;
}

std::vector<std::string> linesOf(const Figures& figures)
{
    std::vector<std::string> lines;
    for (const Figure& figure : figures)
        lines.push_back(fmt::format("{}: {:.2f}", figure.label, figure.value));
    return lines;
}

void expectModelNear(const std::vector<std::string>& realLines, const std::vector<Experiment>& experiments)
{
    const Figures model = meanOf(modelRuns, runOnModels, experiments);
    ASSERT_EQ(model.size(), realLines.size());
    for (std::size_t index = 0; index < model.size(); ++index) {
        const Figure& figure = model[index];
        ASSERT_TRUE(realLines[index].starts_with(figure.label + ": ")) << realLines[index];
        const double real = std::stod(realLines[index].substr(figure.label.size() + 2));
        fmt::print("{}: Redis {:.2f}, model {:.2f}\n", figure.label, real, figure.value);
        EXPECT_NEAR(figure.value, real, figure.margin + figure.relativeMargin * real) << figure.label;
    }
}

struct Topic {
    const char* name = "";
    std::vector<Experiment> (*experiments)() = nullptr;
    // More than one where a single run's noise is near the margin.
    int liveRuns = 1;
};

void PrintTo(const Topic& topic, std::ostream* out)
{
    *out << topic.name;
}

class Experiments : public ::testing::TestWithParam<Topic> {};

TEST_P(Experiments, TheModelIsNearALiveServer)
{
    if (!RealServer::isAvailable())
        GTEST_SKIP() << RealServer::absence;
    const auto experiments = GetParam().experiments();
    expectModelNear(linesOf(meanOf(GetParam().liveRuns, runOnRealServers, experiments)), experiments);
}

TEST_P(Experiments, TheModelIsNearTheRecordedServer)
{
    const auto experiments = GetParam().experiments();
    const auto record = [&] { return linesOf(meanOf(recordedRuns, runOnRealServers, experiments)); };
    expectModelNear(recordedLines(fmt::format("{}{}.txt", RECORDED_DIR, GetParam().name), record), experiments);
}

INSTANTIATE_TEST_SUITE_P(Conformance, Experiments,
                         ::testing::Values(Topic{"victims", wrongVictimExperiments, 4},
                                           Topic{"hits", hitRatioExperiments}, Topic{"expiry", expiryExperiments},
                                           Topic{"lfu", lfuExperiments}, Topic{"puzzles", puzzleExperiments}));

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
