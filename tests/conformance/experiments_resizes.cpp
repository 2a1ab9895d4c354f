#include "tests/conformance/experiments.h"

#include <fmt/core.h>

// The points at which the keyspace and expires tables grow and shrink.
namespace keyglass::test {
namespace {

// The slots of each table's newest array. For a dict these are its buckets.
using Slots = std::array<double, 2>;
constexpr std::array tableNames{"keyspace", "expires"};

Slots slotsOf(const Database& db)
{
    const auto newest = [](const auto& dict) {
        return static_cast<double>(dict.bucketCount(dict.isRehashing() ? 1 : 0) * dict.type().slots);
    };
    return {newest(db.keys), newest(db.expires)};
}

// A dict tells nothing of an array that is still empty, which then counts as 0.
Slots slotsIn(const std::string& statistics)
{
    constexpr std::string_view label = "table size: ";
    const auto newestBefore = [&](std::size_t end) {
        const std::size_t size = statistics.rfind(label, end);
        const bool isTold = size != std::string::npos && size > statistics.rfind("Hash table ", end);
        return isTold ? std::stod(statistics.substr(size + label.size())) : 0;
    };
    return {newestBefore(statistics.find("[Expires HT]")), newestBefore(statistics.size())};
}

// A real server runs the lines as one transaction, so that no tick comes between them.
std::vector<Slots> slotsAfterEach(Server& server, const std::vector<std::string>& lines)
{
    std::vector<Slots> slots;
    if (auto* model = dynamic_cast<ModelServer*>(&server)) {
        for (const std::string& line : lines) {
            model->call(line);
            slots.push_back(slotsOf(model->sim.databases[0]));
        }
        return slots;
    }
    std::vector<Arguments> commands{{"MULTI"}};
    for (const std::string& line : lines)
        commands.insert(commands.end(), {wordsOf(line), {"DEBUG", "HTSTATS", "0"}});
    commands.push_back({"EXEC"});
    const std::vector<Reply> replies = server.send(commands).back().items;
    for (std::size_t index = 1; index < replies.size(); index += 2)
        slots.push_back(slotsIn(replies[index].text));
    return slots;
}

void fill(Server& server, std::size_t keys)
{
    server.repeat(keys, [](std::size_t index) { return fmt::format("SET k{} v EX 1000", index); });
}

// A line is run for the keys 0, 1, 2 and so on, after the first line has set the scene.
struct Work {
    bool grows() const { return !line.starts_with("DEL"); }

    std::string name;
    std::string line;
    std::size_t times = 0;
    std::string scene = "PING";
};

// The command is 0 for a table that does not resize.
Figures firstResizes(Server& server, const Work& work)
{
    std::vector<std::string> lines{work.scene};
    for (std::size_t index = 0; index < work.times; ++index)
        lines.push_back(fmt::format(fmt::runtime(work.line), index));
    const std::vector<Slots> slots = slotsAfterEach(server, lines);
    Figures figures;
    for (const std::size_t table : {0U, 1U}) {
        const auto resized =
            std::ranges::find_if(slots, [&](const Slots& each) { return each[table] != slots[0][table]; });
        const std::string label = fmt::format("{}, {}", work.name, tableNames[table]);
        const bool found = resized != slots.end();
        figures.push_back({label + ", resized by command", found ? static_cast<double>(resized - slots.begin()) : 0});
        if (work.grows())
            figures.push_back({label + ", slots then", (found ? *resized : slots[0])[table]});
    }
    return figures;
}

Figures afterSettling(Server& server, const std::string& name)
{
    server.settledMemory();
    const Slots slots = slotsAfterEach(server, {"PING"}).front();
    return {{name + ", keyspace slots", slots[0]}, {name + ", expires slots", slots[1]}};
}

Figures onInsert(Server& server, std::size_t keys)
{
    fill(server, keys);
    server.settledMemory();
    return firstResizes(server, {fmt::format("adding to {} keys", keys), "SET new{} v EX 1000", keys + 10});
}

Figures onDelete(Server& server, std::size_t keys)
{
    fill(server, keys);
    server.settledMemory();
    return firstResizes(server, {fmt::format("deleting from {} keys", keys), "DEL k{}", keys - 1});
}

Figures whenIdle(Server& server, std::size_t keys)
{
    fill(server, keys);
    return afterSettling(server, fmt::format("idle with {} keys", keys));
}

Figures idleAfterDeletes(Server& server, std::size_t left)
{
    fill(server, 700);
    server.settledMemory();
    server.repeat(700 - left, [](std::size_t index) { return fmt::format("DEL k{}", index); });
    return afterSettling(server, fmt::format("idle with {} of 700 keys", left));
}

// Over the limit SET is refused, and MOVE is not.
Figures growingOverLimit(Server& server)
{
    server.repeat(100, [](std::size_t index) { return fmt::format("SET old{} v EX 1000", index); });
    server.settledMemory();
    server.call("SELECT 1");
    fill(server, 700);
    return firstResizes(server, {"adding over maxmemory", "MOVE k{} 0", 700, "CONFIG SET maxmemory 1"});
}

Figures shrinkingOverLimit(Server& server)
{
    fill(server, 700);
    server.settledMemory();
    return firstResizes(server, {"deleting over maxmemory", "DEL k{}", 699, "CONFIG SET maxmemory 1"});
}

Figures duringSave(Server& server, std::size_t keys, const Work& work)
{
    fill(server, keys);
    server.settledMemory();
    server.call("CONFIG SET rdb-key-save-delay 10000000");
    server.call("BGSAVE");
    return firstResizes(server, work);
}

} // namespace

std::vector<Experiment> resizeExperiments(const Profile& /*profile*/)
{
    std::vector<Experiment> experiments{
        growingOverLimit, shrinkingOverLimit,
        [](Server& server) { return duringSave(server, 100, {"adding during a save", "SET new{} v EX 1000", 700}); },
        [](Server& server) { return duringSave(server, 700, {"deleting during a save", "DEL k{}", 699}); }};
    for (const std::size_t keys : {1U, 20U, 700U}) {
        experiments.emplace_back([=](Server& server) { return onInsert(server, keys); });
        experiments.emplace_back([=](Server& server) { return onDelete(server, keys + 10); });
    }
    // A dict of 128 buckets, and 16 buckets of 7 slots: one short of full, and full.
    for (const std::size_t keys : {111U, 112U, 127U, 128U})
        experiments.emplace_back([=](Server& server) { return whenIdle(server, keys); });
    // On either side of a tenth of 1,024 buckets.
    for (const std::size_t left : {103U, 102U})
        experiments.emplace_back([=](Server& server) { return idleAfterDeletes(server, left); });
    return experiments;
}

} // namespace keyglass::test
