#include "tests/conformance/support/comparison.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

std::string nameOfLength(std::size_t length, std::size_t index)
{
    return fmt::format("key:{:0{}}", index, length - 4);
}

std::string tenByteName(std::size_t index)
{
    return nameOfLength(10, index);
}

void runStream(Server& server, Mix mix, std::size_t count)
{
    CommandGenerator generator(3, mix);
    std::vector<Arguments> commands(count);
    std::ranges::generate(commands, [&] { return generator.next().arguments; });
    server.send(commands);
}

std::int64_t sumOf(std::string_view label, const std::string& text)
{
    std::int64_t sum = 0;
    for (std::size_t at = text.find(label); at != std::string::npos; at = text.find(label, at + 1))
        sum += std::stoll(text.substr(at + label.size(), 20));
    return sum;
}

// Gives a line for each stage: the growth of used_memory, the growth without what the hash seed decides, and a name.
class Stages {
public:
    // A newer server allocates a few KB of bookkeeping when a command or a table is first used, which is not modelled.
    // So the commands have run before, and each table starts with a key.
    Stages(Server& server, const Profile& profile) : m_server(server), m_table(*profile.table)
    {
        runStream(server, Mix::Keys, 3000);
        startAfresh();
    }

    void startAfresh()
    {
        m_server.call("FLUSHALL SYNC");
        for (const int database : databases)
            m_server.send({{"SELECT", std::to_string(database)}, {"SETEX", "first", "100000", "v"}});
        m_server.call("SELECT 0");
        m_before = read();
    }

    void finish(std::string_view stage)
    {
        const Reading before = std::exchange(m_before, read());
        const std::int64_t growth = m_before.used - before.used;
        lines.push_back(fmt::format("{} {} {}", growth, growth - (m_before.byChance - before.byChance), stage));
    }

    std::vector<std::string> lines;

private:
    static constexpr std::array databases{0, 5, 6};

    struct Reading {
        std::int64_t used = 0;
        std::int64_t byChance = 0;
    };

    std::string tableStats()
    {
        std::string stats;
        for (const int database : databases)
            stats += m_server.call(fmt::format("DEBUG HTSTATS {} full", database)).text;
        return stats;
    }

    Reading read()
    {
        while (tableStats().find("rehashing target") != std::string::npos)
            m_server.wait(100);
        const std::int64_t used = m_server.settledMemory();
        const std::string stats = tableStats();
        const std::int64_t links = m_table.linking == Linking::Entryless
                                       ? sumOf("number of elements:", stats) - sumOf("different slots:", stats)
                                       : sumOf("child buckets:", stats);
        return {used, links * static_cast<std::int64_t>(m_table.linkBytes)};
    }

    Server& m_server;
    const TableType& m_table;
    Reading m_before;
};

void addDatasets(Server& server, Stages& stages)
{
    const auto fill = [&](std::string_view stage, std::size_t nameLength, const auto& rest) {
        server.repeat(100'000,
                      [&](std::size_t index) { return "SET " + nameOfLength(nameLength, index) + ' ' + rest(index); });
        stages.finish(stage);
        stages.startAfresh();
    };
    fill("counters", 12, [](std::size_t index) { return std::to_string(index % 1000); });
    fill("short strings", 16, [](std::size_t /*index*/) { return std::string(20, 'v'); });
    fill("tokens", 40, [](std::size_t /*index*/) { return std::string(64, 'v') + " EX 100000"; });
    fill("cached pages", 20, [](std::size_t /*index*/) { return std::string(500, 'v') + " EX 100000"; });
}

// Each stage builds on the one before.
void addChanges(Server& server, Stages& stages)
{
    server.repeat(100'000, [](std::size_t index) { return "SET " + tenByteName(index) + ' ' + std::string(20, 'v'); });
    stages.finish("100,000 keys with 10-byte names and 20-byte values");
    server.repeat(100'000, [](std::size_t index) { return "EXPIRE " + tenByteName(index) + " 100000"; });
    stages.finish("a TTL on each");
    server.repeat(3000,
                  [](std::size_t index) { return "APPEND " + tenByteName(index) + ' ' + std::string(index, 'a'); });
    stages.finish("appending 0 to 2,999 bytes");
    server.call("DEBUG SET-ACTIVE-EXPIRE 0");
    server.repeat(80'000, [](std::size_t index) { return "DEL " + tenByteName(index); });
    stages.finish("thinning out to 20,000, too many to shrink");
    server.repeat(6000, [](std::size_t index) { return "DEL " + tenByteName(80'000 + index); });
    stages.finish("thinning out to 14,000, which shrinks only the newer tables");
    stages.startAfresh();
    server.call("DEBUG POPULATE 1023 key 100");
    server.repeat(922, [](std::size_t index) { return "UNLINK key:" + std::to_string(index); });
    stages.finish("populating up to 1,024 and thinning out to 102, which shrinks");
    server.call("SELECT 5");
    server.call("MSET a 1 b 10000 c 3");
    server.call("RENAME a e");
    stages.finish("renaming one of four keys, which grows a full dict");
    server.call("SELECT 6");
    runStream(server, Mix::Keys, 3000);
    // Whether a table grew depends on how far it had rehashed, so both are grown to a known size.
    server.repeat(200, [](std::size_t index) { return "SETEX " + tenByteName(index) + " 100000 v"; });
    stages.finish("3,000 random commands and 200 more keys");
}

class Growth : public ::testing::TestWithParam<Profile> {
protected:
    std::vector<std::string> growthOn(Server& server) const
    {
        Stages stages(server, profile);
        addDatasets(server, stages);
        addChanges(server, stages);
        return stages.lines;
    }

    std::vector<std::string> realGrowth() const
    {
        RealServer real(profile);
        return growthOn(real);
    }

    void expectModelGrowsAs(const std::vector<std::string>& real) const
    {
        ModelServer server(profile);
        const std::vector<std::string> model = growthOn(server);
        ASSERT_EQ(model.size(), real.size());
        for (std::size_t stage = 0; stage < real.size(); ++stage) {
            const double growth = std::stod(real[stage]);
            if (std::abs(growth) > 100'000) {
                EXPECT_NEAR(std::stod(model[stage]), growth, std::abs(growth) / 100) << real[stage];
            }
            // Redis 8.8's readings vary by a few dozen bytes. And a delete can leave a lone key with its link, which
            // HTSTATS does not show.
            const bool entryless = profile.table->linking == Linking::Entryless;
            if (!entryless || real[stage].find("thinning") == std::string::npos) {
                EXPECT_NEAR(std::stod(wordsOf(model[stage])[1]), std::stod(wordsOf(real[stage])[1]),
                            entryless ? 128 : 0)
                    << real[stage];
            }
            RecordProperty(fmt::format("stage{}", stage),
                           fmt::format("model {}; real {}", wordsOf(model[stage])[0], real[stage]));
        }
    }

    const Profile& profile = *findProfile(GetParam().name);
};

TEST_P(Growth, UsedMemoryGrowsAsOnALiveServer)
{
    if (!RealServer::isAvailable(profile))
        GTEST_SKIP() << RealServer::absence;
    expectModelGrowsAs(realGrowth());
}

TEST_P(Growth, UsedMemoryGrowsAsOnTheRecordedServer)
{
    expectModelGrowsAs(recordedLines(recordedPath(RECORDED_DIR, profile, "growth"), [this] { return realGrowth(); }));
}

INSTANTIATE_TEST_SUITE_P(Conformance, Growth, ::testing::ValuesIn(profiles().begin(), profiles().end()));

} // namespace
} // namespace keyglass::test
