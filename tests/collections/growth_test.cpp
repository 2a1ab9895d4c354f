#include "tests/collections/fixture.h"
#include "tests/conformance/support/comparison.h"

namespace keyglass::test {
namespace {

// What in a value's size depends on chance.
enum class Chance : std::uint8_t {
    None,
    // Its table's links, except where every entry is one.
    Links,
    // The links of a set, or the levels of a skiplist.
    Always,
};

struct Dataset {
    std::string_view name;
    std::size_t keys = 0;
    std::size_t elements = 0;
    // K is the key, N the element's number, and W and V words of up to `longest` bytes that differ with the number.
    std::string_view write;
    std::size_t longest = 10;
    // Run for each element afterwards, which finishes any rehash.
    std::string_view then;
    Chance chance = Chance::None;
};

// Keys with the same elements have the same luck, so a dataset with many links is one big key.
constexpr auto datasets = std::to_array<Dataset>({
    {"listpack hashes", 500, 40, "HSET K W N", 64},
    {"hashtable hashes", 10, 1500, "HSET K N W", 300, "HGET K N", Chance::Links},
    {"listpack lists", 500, 40, "RPUSH K W", 100},
    {"quicklists", 10, 3000, "LPUSH K W", 500},
    {"quicklists after inserts", 4, 1500, "RPUSH K W", 200, "LINSERT K AFTER W N"},
    {"intsets", 100, 300, "SADD K N"},
    {"listpack sets", 300, 60, "SADD K W", 64},
    {"listpack sorted sets", 300, 60, "ZADD K N W", 64},
    {"hashtable sets", 1, 50000, "SADD K W", 20, "SISMEMBER K W", Chance::Always},
    {"skiplists", 1, 30000, "ZADD K N W", 20, "ZSCORE K W", Chance::Always},
    {"hashes of short fields", 1, 30000, "HSET K W N", 20, "HGET K W", Chance::Links},
    {"hashes after updates", 10, 1500, "HSET K N W", 140, "HSET K N V", Chance::Links},
    {"skiplists of long members", 10, 1500, "ZADD K N W", 300, "ZINCRBY K N W", Chance::Always},
    {"lists of long items", 20, 60, "RPUSH K W", 12000},
    {"sets just past 7 times a power of two", 1, 58500, "SADD K W", 20, "", Chance::Always},
    {"sets just past a power of two", 1, 70000, "SADD K W", 20, "", Chance::Always},
});

void runForEachElement(Server& server, const Dataset& dataset, std::string_view form)
{
    server.repeat(form.empty() ? 0 : dataset.keys * dataset.elements, [&](std::size_t index) {
        const std::size_t element = index / dataset.keys;
        std::string line;
        for (const std::string& word : wordsOf(form)) {
            line += line.empty() ? "" : " ";
            if (word == "K")
                line += numbered("key:", index % dataset.keys);
            else if (word == "W" || word == "V")
                line +=
                    numbered("w", element,
                             element * (word == "W" ? 37 : 53) * (dataset.longest / 1000 + 1) % (dataset.longest + 1));
            else
                line += word == "N" ? std::to_string(element * element * 7) : word;
        }
        return line;
    });
}

// The sum over the keys.
std::int64_t usageOf(Server& server, const Dataset& dataset)
{
    std::int64_t total = 0;
    for (std::size_t key = 0; key < dataset.keys; ++key)
        total += server.call(numbered("MEMORY USAGE key:", key) + " SAMPLES 0").number;
    return total;
}

// A line for each dataset: the growth of used_memory, MEMORY USAGE from all elements, and the name.
std::vector<std::string> growthByDataset(Server& server)
{
    std::vector<std::string> lines;
    for (const Dataset& dataset : datasets) {
        const std::int64_t growth = growthOf(server, [&](Server& /*server*/) {
            runForEachElement(server, dataset, dataset.write);
            runForEachElement(server, dataset, dataset.then);
        });
        lines.push_back(std::to_string(growth) + ' ' + std::to_string(usageOf(server, dataset)) + ' ' +
                        std::string(dataset.name));
        server.call("FLUSHALL SYNC");
    }
    return lines;
}

class CollectionGrowth : public SeededOnProfile {
protected:
    static std::vector<std::string> realGrowth()
    {
        RealServer real(profile());
        return growthByDataset(real);
    }

    static void expectSameGrowth(const std::vector<std::string>& real)
    {
        ModelServer server(profile());
        const std::vector<std::string> model = growthByDataset(server);
        const Linking linking = profile().table->linking;
        ASSERT_EQ(real.size(), datasets.size());
        for (std::size_t index = 0; index < datasets.size(); ++index) {
            const Arguments expected = wordsOf(real[index]);
            const Arguments found = wordsOf(model[index]);
            const Chance chance = datasets[index].chance;
            // The keyspace has links by chance too, which MEMORY USAGE leaves out.
            const double growthTolerance = chance == Chance::Always || linking != Linking::Entries ? 0.01 : 0;
            const double tolerance =
                chance == Chance::Always || (chance == Chance::Links && linking == Linking::Buckets) ? 0.01 : 0;
            const double growth = std::stod(expected[0]);
            const double usage = std::stod(expected[1]);
            EXPECT_NEAR(std::stod(found[0]), growth, growth * growthTolerance) << datasets[index].name;
            EXPECT_NEAR(std::stod(found[1]), usage, usage * tolerance) << datasets[index].name;
            RecordProperty("dataset" + std::to_string(index), real[index] + " / " + model[index]);
        }
    }
};

TEST_P(CollectionGrowth, UsedMemoryAndMemoryUsageGrowAsOnALiveServer)
{
    if (!RealServer::isAvailable(profile()))
        GTEST_SKIP() << RealServer::absence;
    expectSameGrowth(realGrowth());
}

TEST_P(CollectionGrowth, UsedMemoryAndMemoryUsageGrowAsOnTheRecordedServer)
{
    expectSameGrowth(recordedLines(recordedPath(RECORDED_DIR, profile(), "growth"), realGrowth));
}

INSTANTIATE_TEST_SUITE_P(Profiles, CollectionGrowth, SeededOnProfile::withSeeds(1), SeededOnProfile::nameOf);

} // namespace
} // namespace keyglass::test
