#include "engine/store/collections/collectionlayout.h"
#include "engine/store/collections/hashtable.h"
#include "tests/collections/collectionstream.h"
#include "tests/collections/fixture.h"
#include "tests/conformance/support/comparison.h"

namespace keyglass::test {
namespace {

struct TableState {
    bool isRehashing = false;
    std::int64_t slots = 0;
    std::int64_t childBuckets = 0;
};

std::int64_t numberAfter(const std::string& text, std::string_view label)
{
    const std::size_t at = text.find(label);
    return at == std::string::npos ? 0 : std::stoll(text.substr(at + label.size()));
}

TableState tableOf(RealServer& server, const std::string& name)
{
    const std::string text = server.call("DEBUG HTSTATS-KEY " + name + " full").text;
    return {text.find("Hash table 1") != std::string::npos, numberAfter(text, "table size:"),
            numberAfter(text, "child buckets:")};
}

TableState tableOf(ModelServer& server, const std::string& name)
{
    const Simulation& sim = server.sim;
    const auto& dict = collectionOf<HashTable>(sim, sim.databases[0].keys[findKey(sim, 0, name)].value).dict();
    return {dict.isRehashing(), static_cast<std::int64_t>(dict.capacity()),
            dict.type().linking == Linking::Buckets ? static_cast<std::int64_t>(dict.linkCount()) : 0};
}

// Once lookups have finished any rehash. A value without a table has no slots.
template <typename AnyServer>
TableState settledTable(AnyServer& server, const std::string& name)
{
    const std::string encoding = server.call("OBJECT ENCODING " + name).text;
    if (encoding != "hashtable" && encoding != "skiplist")
        return {};
    const std::string type = server.call("TYPE " + name).text;
    const std::map<std::string, std::string> readers{{"hash", "HMGET"}, {"set", "SMISMEMBER"}, {"zset", "ZMSCORE"}};
    Arguments lookups{readers.at(type), name};
    lookups.resize(50, "_");
    TableState table = tableOf(server, name);
    for (; table.isRehashing; table = tableOf(server, name))
        server.send({lookups});
    return table;
}

// What does not depend on chance.
std::string describeTable(Server& server, const Profile& profile, const std::string& name, const TableState& table)
{
    std::string text = ' ' + name + ": " + std::to_string(table.slots) + " slots";
    if (server.call("TYPE " + name).text == "zset")
        return text;
    std::int64_t usage = server.call("MEMORY USAGE " + name + " SAMPLES 0").number;
    // Whether the floating-point sum comes out a byte short depends on the children too.
    if (profile.table->linking == Linking::Buckets && usage % 8 == 7)
        ++usage;
    return text + ", " + std::to_string(usage - table.childBuckets * 64) + " bytes";
}

// Such a command may start a rehash half-way. Whether that is over in time for a second one depends on chance.
bool shrinksAsItGoes(const Profile& profile, const std::string& command)
{
    return command.find("POP") != std::string::npos ||
           (!profile.collections->shrinksOncePerCommand && (command.ends_with("REM") || command == "HDEL"));
}

class TableSizes : public SeededOnProfile {
protected:
    // A line for each command that leaves one of its keys with a table.
    template <typename AnyServer>
    static std::vector<std::string> transcribe(Sizes sizes, std::size_t commands)
    {
        AnyServer server(profile());
        for (const std::string& line : CollectionStream::setup())
            server.call(line);
        std::vector<std::string> lines;
        for (CollectionStream next(seed() + 2000, sizes); commands > 0; --commands) {
            const GeneratedCommand command = next();
            const bool mayShrinkTwice = shrinksAsItGoes(profile(), command.arguments[0]);
            std::map<std::string, std::int64_t> slotsBefore;
            for (const std::string& name : mayShrinkTwice ? command.keys : Arguments())
                slotsBefore[name] = settledTable(server, name).slots;
            server.send({command.arguments});
            // Whether a repeated member finds the union's table full, and so grows it, depends on their order.
            if (command.arguments[0] == "SUNIONSTORE" && profile().collections->growsOnUpdate)
                server.call("DEL " + command.arguments[1]);
            // The stream's one look into another database.
            if (command.arguments[0] == "TYPE")
                continue;
            std::string tables;
            for (const std::string& name : command.keys) {
                const TableState table = settledTable(server, name);
                if (table.slots > 0 && table.slots < slotsBefore[name]) {
                    tables += ' ' + name + ": shrank";
                    server.call("DEL " + name);
                } else if (table.slots > 0) {
                    tables += describeTable(server, profile(), name, table);
                }
            }
            if (!tables.empty())
                lines.push_back(describe(command.arguments).substr(0, 60) + " ->" + tables);
        }
        return lines;
    }

    static void expectSameAsModel(const std::vector<std::string>& real, Sizes sizes, std::size_t commands)
    {
        const std::vector<std::string> model = transcribe<ModelServer>(sizes, commands);
        ASSERT_GT(real.size(), commands / 50);
        for (std::size_t index = 0; index < std::min(real.size(), model.size()); ++index)
            ASSERT_EQ(model[index], real[index]) << "line " << index;
        EXPECT_EQ(model.size(), real.size());
        RecordProperty(sizes == Sizes::Tight ? "smallTables" : "bigTables", std::to_string(real.size()));
    }
};

using LiveTableSizes = TableSizes;
using RecordedTableSizes = TableSizes;

TEST_P(LiveTableSizes, TablesGrowShrinkAndAreCountedAlike)
{
    if (!RealServer::isAvailable(profile()))
        GTEST_SKIP() << RealServer::absence;
    expectSameAsModel(transcribe<RealServer>(Sizes::Tight, 3000), Sizes::Tight, 3000);
    expectSameAsModel(transcribe<RealServer>(Sizes::Large, 1500), Sizes::Large, 1500);
}

TEST_P(RecordedTableSizes, TablesGrowShrinkAndAreCountedAsOnTheRecordedServer)
{
    const auto record = [] { return transcribe<RealServer>(Sizes::Large, 800); };
    expectSameAsModel(recordedLines(recordedPath(RECORDED_DIR, profile(), "tables"), record), Sizes::Large, 800);
}

INSTANTIATE_TEST_SUITE_P(Seeds, LiveTableSizes, SeededOnProfile::withSeeds(liveSeedCount()), SeededOnProfile::nameOf);
INSTANTIATE_TEST_SUITE_P(Profiles, RecordedTableSizes, SeededOnProfile::withSeeds(1), SeededOnProfile::nameOf);

} // namespace
} // namespace keyglass::test
