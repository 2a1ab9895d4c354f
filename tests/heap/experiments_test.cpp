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
    // The variable that names the real server.
    const char* program = "KEYGLASS_REDIS_SERVER";
};

std::vector<std::string> linesFromRealServer(const Experiment& experiment)
{
    std::vector<Figures> runs;
    while (std::ssize(runs) < experiment.runs) {
        RealServer real(environmentValue(experiment.program));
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

void expectModelNear(const Experiment& experiment, const std::vector<std::string>& real)
{
    ModelServer model;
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

std::string nameOf(const ::testing::TestParamInfo<Experiment>& info)
{
    return info.param.name;
}

void PrintTo(const Experiment& experiment, std::ostream* out) // NOLINT(readability-identifier-naming): GoogleTest's
{
    *out << experiment.name;
}

using RecordedServer = ::testing::TestWithParam<Experiment>;

TEST_P(RecordedServer, TheModelIsWithinTheTolerances)
{
    const Experiment& experiment = GetParam();
    const auto record = [&] { return linesFromRealServer(experiment); };
    expectModelNear(experiment, recordedLines(RECORDED_DIR + experiment.name + ".txt", record));
}

INSTANTIATE_TEST_SUITE_P(
    Heap, RecordedServer,
    ::testing::Values(Experiment{"scattered", [](Server& server) { return deleteScattered(server, 200'000); }},
                      Experiment{"contiguous", [](Server& server) { return deleteContiguous(server, 200'000); }},
                      Experiment{"decay", decayCurve, 5},
                      Experiment{"defrag", [](Server& server) { return defragAfterRandomDeletes(server, 300'000); }},
                      Experiment{"defrag_late", defragSwitchedOnLate},
                      Experiment{"defrag_collections", defragOfCollections}, Experiment{"defrag_ttls", defragOfTtls},
                      overwriting("overwrite_thousandth", 300'000, 1), overwriting("overwrite_hundredth", 300'000, 10),
                      overwriting("overwrite_tenth", 300'000, 100), overwriting("overwrite_all", 300'000, 1000),
                      Experiment{"edits", editDuringSave}, Experiment{"other_writes", otherWritesDuringSave},
                      Experiment{"empty", emptyServer}, Experiment{"big_values", bigValues},
                      Experiment{"stock", stockStrings, 1, "KEYGLASS_STOCK_SERVER"}),
    nameOf);

using LiveServer = ::testing::TestWithParam<Experiment>;

TEST_P(LiveServer, TheModelIsWithinTheTolerances)
{
    if (!RealServer::isAvailable())
        GTEST_SKIP() << RealServer::absence;
    expectModelNear(GetParam(), linesFromRealServer(GetParam()));
}

// None of these figures depends on when it is read, so a busy machine does not change them.
INSTANTIATE_TEST_SUITE_P(
    Heap, LiveServer,
    ::testing::Values(Experiment{"scattered", [](Server& server) { return deleteScattered(server, 100'000); }},
                      Experiment{"defrag", [](Server& server) { return defragAfterRandomDeletes(server, 100'000); }},
                      overwriting("overwrite", 100'000, 10)),
    nameOf);

} // namespace
} // namespace keyglass::test
