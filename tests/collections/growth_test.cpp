#include "tests/collections/fixture.h"
#include "tests/conformance/support/comparison.h"

namespace keyglass::test {
namespace {

struct Dataset {
    std::string_view name;
    std::size_t keys = 0;
    std::size_t elements = 0;
    // K is the key, N the element's number, and W a word of up to `longest` bytes that differs with the number.
    std::string_view write;
    std::size_t longest = 10;
    // Run for each element afterwards, which finishes any rehash.
    std::string_view then;
    // Levels and the entries of a set depend on chance.
    double tolerance = 0;
};

constexpr auto datasets = std::to_array<Dataset>({
    {"listpack hashes", 500, 40, "HSET K W N", 64},
    {"hashtable hashes", 10, 1500, "HSET K N W", 300, "HGET K N"},
    {"listpack lists", 500, 40, "RPUSH K W", 100},
    {"quicklists", 10, 3000, "LPUSH K W", 500},
    {"quicklists after inserts", 4, 1500, "RPUSH K W", 200, "LINSERT K AFTER W N"},
    {"intsets", 100, 300, "SADD K N"},
    {"listpack sets", 300, 60, "SADD K W", 64},
    {"listpack sorted sets", 300, 60, "ZADD K N W", 64},
    {"hashtable sets", 10, 3000, "SADD K W", 20, "SISMEMBER K W", 0.02},
    {"skiplists", 10, 3000, "ZADD K N W", 20, "ZSCORE K W", 0.02},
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
            else if (word == "W")
                line += numbered("w", element, element * 37 % (dataset.longest + 1));
            else
                line += word == "N" ? std::to_string(element * element * 7) : word;
        }
        return line;
    });
}

std::vector<std::string> growthByDataset(Server& server)
{
    std::vector<std::string> lines;
    const std::int64_t empty = server.settledMemory();
    for (const Dataset& dataset : datasets) {
        runForEachElement(server, dataset, dataset.write);
        runForEachElement(server, dataset, dataset.then);
        lines.push_back(std::to_string(server.settledMemory() - empty) + ' ' + std::string(dataset.name));
        server.call("FLUSHALL");
    }
    return lines;
}

std::vector<std::string> realGrowth()
{
    RealServer real;
    return growthByDataset(real);
}

void expectSameGrowth(const std::vector<std::string>& real)
{
    ModelServer server;
    const std::vector<std::string> model = growthByDataset(server);
    ASSERT_EQ(real.size(), datasets.size());
    for (std::size_t index = 0; index < datasets.size(); ++index) {
        const double expected = std::stod(real[index]);
        EXPECT_NEAR(std::stod(model[index]), expected, expected * datasets[index].tolerance) << datasets[index].name;
    }
}

TEST(CollectionGrowth, UsedMemoryGrowsAsOnALiveServer)
{
    if (!RealServer::isAvailable())
        GTEST_SKIP() << RealServer::absence;
    expectSameGrowth(realGrowth());
}

TEST(CollectionGrowth, UsedMemoryGrowsAsOnTheRecordedServer)
{
    expectSameGrowth(recordedLines(RECORDED_DIR "growth.txt", realGrowth));
}

} // namespace
} // namespace keyglass::test
