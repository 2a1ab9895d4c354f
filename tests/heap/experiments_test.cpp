#include "tests/conformance/support/comparison.h"
#include "tests/heap/experiments.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

struct Experiment {
    std::string name;
    std::function<Figures(Server&)> run;
    // The real figures are the means of so many servers.
    int runs = 1;
    // The names of its profiles, if not all.
    std::vector<std::string_view> onlyOn;
    // The variable that names the real server, if it is not the profile's own.
    const char* program = nullptr;
};

using Case = std::tuple<Profile, Experiment>;

// Redis 8.8 starts with a megabyte in its thread cache that the first traffic gives back.
void drainThreadCache(Server& server)
{
    server.repeat(1000, [](std::size_t /*index*/) { return "ECHO " + std::string(20'000, 'x'); });
    server.reconnect();
}

std::vector<std::string> linesFromRealServer(const Profile& profile, const Experiment& experiment)
{
    std::vector<Figures> runs;
    while (std::ssize(runs) < experiment.runs) {
        RealServer real =
            experiment.program == nullptr ? RealServer(profile) : RealServer(environmentValue(experiment.program));
        if (profile.baseline.uncounted > profile.defaults.realStartupMemory)
            drainThreadCache(real);
        runs.push_back(experiment.run(real));
    }
    std::vector<std::string> lines;
    for (std::size_t index = 0; index < runs.front().size(); ++index) {
        std::int64_t sum = 0;
        for (const Figures& figures : runs)
            sum += figures[index].value;
        lines.push_back(fmt::format("{}: {}", runs.front()[index].name, sum / experiment.runs));
    }
    return lines;
}

void expectModelNear(const Profile& profile, const Experiment& experiment, const std::vector<std::string>& real)
{
    ModelServer model(profile);
    model.call("CONFIG SET sim-startup-memory yes");
    const Figures figures = experiment.run(model);
    ASSERT_EQ(figures.size(), real.size());
    for (std::size_t index = 0; index < real.size(); ++index) {
        const Figure& figure = figures[index];
        ASSERT_TRUE(real[index].starts_with(figure.name + ": ")) << real[index];
        const double expected = std::stod(real[index].substr(figure.name.size() + 2));
        EXPECT_NEAR(static_cast<double>(figure.value), expected,
                    expected * figure.share + static_cast<double>(figure.amount))
            << figure.name;
        fmt::print("{} real, {} in the model\n", real[index], figure.value);
    }
}

Experiment overwriting(const std::string& name, std::size_t keys, std::size_t perThousand)
{
    return {name, [=](Server& server) { return overwriteDuringSave(server, keys, perThousand); }};
}

void PrintTo(const Experiment& experiment, std::ostream* out) // NOLINT(readability-identifier-naming): GoogleTest's
{
    *out << experiment.name;
}

using RecordedServer = ::testing::TestWithParam<Case>;

TEST_P(RecordedServer, TheModelIsWithinTheTolerances)
{
    const auto& [profile, experiment] = GetParam();
    const auto record = [] { return std::apply(linesFromRealServer, GetParam()); };
    expectModelNear(profile, experiment, recordedLines(recordedPath(RECORDED_DIR, profile, experiment.name), record));
}

std::vector<Case> onEveryProfile(const std::vector<Experiment>& experiments)
{
    std::vector<Case> cases;
    for (const Profile& profile : profiles()) {
        for (const Experiment& experiment : experiments) {
            if (experiment.onlyOn.empty() || std::ranges::count(experiment.onlyOn, profile.name) > 0)
                cases.emplace_back(profile, experiment);
        }
    }
    return cases;
}

std::string nameOf(const ::testing::TestParamInfo<Case>& info)
{
    const auto& [profile, experiment] = info.param;
    std::string name = fmt::format("{}_{}", profile.name, experiment.name);
    std::ranges::replace_if(name, [](char letter) { return letter == '-' || letter == '.'; }, '_');
    return name;
}

// docs/heap.md says how far off the model is where a profile is left out.
INSTANTIATE_TEST_SUITE_P(
    Heap, RecordedServer,
    ::testing::ValuesIn(onEveryProfile({
        {"scattered", [](Server& server) { return deleteScattered(server, 200'000); }},
        {"contiguous", [](Server& server) { return deleteContiguous(server, 200'000); }, 1, {"redis-7.2"}},
        {"decay", decayOfOldest, 5, {"redis-7.2"}},
        {"decay_stripes", decayOfStripes, 5, {"redis-7.2", "valkey-9.1"}},
        {"defrag", [](Server& server) { return defragAfterRandomDeletes(server, 300'000); }},
        {"defrag_late", defragSwitchedOnLate},
        {"defrag_collections", defragOfCollections},
        {"defrag_ttls", defragOfTtls},
        overwriting("overwrite_thousandth", 300'000, 1),
        overwriting("overwrite_hundredth", 300'000, 10),
        overwriting("overwrite_tenth", 300'000, 100),
        overwriting("overwrite_all", 300'000, 1000),
        {"edits", editDuringSave},
        {"other_writes", otherWritesDuringSave},
        {"empty", emptyServer},
        {"big_values", bigValues, 1, {"redis-7.2"}},
        {"big_values", usageOfBigValues, 1, {"redis-8.8", "valkey-9.1"}},
        {"stock", stockStrings, 1, {"redis-7.2"}, "KEYGLASS_STOCK_SERVER"},
    })),
    nameOf);

using LiveServer = ::testing::TestWithParam<Case>;

TEST_P(LiveServer, TheModelIsWithinTheTolerances)
{
    const auto& [profile, experiment] = GetParam();
    if (!RealServer::isAvailable(profile))
        GTEST_SKIP() << RealServer::absence;
    expectModelNear(profile, experiment, linesFromRealServer(profile, experiment));
}

// None of these figures depends on when it is read, so a busy machine does not change them.
INSTANTIATE_TEST_SUITE_P(
    Heap, LiveServer,
    ::testing::ValuesIn(onEveryProfile({
        {"scattered", [](Server& server) { return deleteScattered(server, 100'000); }, 1, {"redis-7.2"}},
        {"defrag", [](Server& server) { return defragAfterRandomDeletes(server, 100'000); }},
        {"overwrite", [](Server& server) { return overwriteDuringSave(server, 100'000, 10); }, 1, {"redis-7.2"}},
    })),
    nameOf);

} // namespace
} // namespace keyglass::test
