#include "engine/commands/options.h"
#include "tests/conformance/support/comparison.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

// Fixed questions to which the model and the real server must give the same answers.
namespace keyglass::test {
namespace {

using Lines = std::vector<std::string>;

// For each length of name, a digest of the encodings and sizes of all values up to 300 bytes and two integers.
Lines lengthGrid(Server& server, const Profile& /*profile*/)
{
    Lines values{"7", "123456789012"};
    for (std::size_t length = 0; length <= 300; ++length)
        values.emplace_back(length, 'v');
    Lines lines;
    for (std::size_t length = 1; length <= 300; ++length) {
        const std::string name(length, 'k');
        std::vector<Arguments> commands;
        const auto inspectAfter = [&](Arguments command) {
            commands.insert(commands.end(),
                            {std::move(command), {"OBJECT", "ENCODING", name}, {"MEMORY", "USAGE", name}});
        };
        for (const std::string& value : values) {
            inspectAfter({"SET", name, value});
            inspectAfter({"EXPIRE", name, "1000"});
            commands.push_back({"DEL", name});
            inspectAfter({"SET", name, value, "EX", "1000"});
            commands.push_back({"DEL", name});
        }
        lines.push_back(fmt::format("{} {:08x}", length, hashOf(describe(Reply::array(server.send(commands)))) >> 32));
    }
    return lines;
}

Lines defaults(Server& server, const Profile& /*profile*/)
{
    Lines lines;
    for (const Option& option : options()) {
        if (!option.name.starts_with("sim-"))
            lines.push_back(fmt::format("{} {}", option.name,
                                        server.call(fmt::format("CONFIG GET {}", option.name)).items.at(1).text));
    }
    return lines;
}

// Of a text of "name:value" fields, or of an array of names and values.
Lines namesIn(const Reply& reply)
{
    Lines names;
    for (std::size_t index = 0; index < reply.items.size(); index += 2)
        names.push_back(reply.items[index].text);
    for (std::size_t at = reply.text.find(':'); at != std::string::npos; at = reply.text.find(':', at + 1)) {
        const std::size_t start = reply.text.find_last_of("\n ", at) + 1;
        names.push_back(reply.text.substr(start, at - start));
    }
    return names;
}

// The model leaves fields out, but those that it has must be the server's, in the server's order.
Lines fieldNames(Server& server, const Profile& profile)
{
    ModelServer model(profile);
    model.call("SET k v");
    server.call("SET k v");
    Lines lines;
    for (const char* command : {"INFO", "MEMORY STATS"}) {
        const Lines modelled = namesIn(model.call(command));
        std::string& line = lines.emplace_back(command);
        for (const std::string& name : namesIn(server.call(command)))
            line += std::ranges::count(modelled, name) > 0 ? ' ' + name : "";
    }
    const Reply info = server.call("INFO");
    for (const std::string& name : namesIn(server.call("INFO server"))) {
        if (name.ends_with("_mode") || name == "server_name" || name == "redis_version" || name == "valkey_version")
            lines.push_back(name + ' ' + infoField(info, name));
    }
    lines.push_back(infoField(info, "db0"));
    return lines;
}

// With no more keys than a bucket has slots, and one alone for its chain, nothing depends on the hash seed.
Lines tableStats(Server& server, const Profile& /*profile*/)
{
    Lines lines;
    for (const char* change : {"SET a v", "EXPIRE a 1000", "PERSIST a", "MOVE a 3", "DEBUG POPULATE 3"}) {
        server.call(change);
        const Reply stats = server.call("MEMORY STATS");
        std::string& line = lines.emplace_back(change);
        for (std::size_t index = 0; index < stats.items.size(); index += 2) {
            if (const std::string& name = stats.items[index].text;
                name.starts_with("db.") || name.starts_with("overhead.db"))
                line += ' ' + name + ' ' + describe(stats.items[index + 1]);
        }
        for (const char* database : {"0", "3 FULL", "9 full", "16", "x"})
            lines.push_back(describe(Reply::status(server.call(fmt::format("DEBUG HTSTATS {}", database)).text)));
    }
    return lines;
}

Lines objectUnderEachPolicy(Server& server, const Profile& profile)
{
    Lines lines;
    for (const EvictionPolicy& policy : profile.policies) {
        server.call(fmt::format("CONFIG SET maxmemory-policy {} maxmemory 1gb", policy.name));
        server.call("DEL k");
        server.call("SET k 7");
        std::string& line = lines.emplace_back(policy.name);
        line += fmt::format(" {} {} {}", describe(server.call("OBJECT REFCOUNT k")),
                            describe(server.call("OBJECT FREQ k")), server.call("OBJECT IDLETIME k").text);
        for (const char* command : {"DEBUG OBJECT k", "DEBUG OBJECT k fast"})
            line += ' ' + describe(namesIn(server.call(command)));
    }
    return lines;
}

// What the random streams, which have only strings and no limit beside LRM, do not meet.
Lines rareCases(Server& server, const Profile& profile)
{
    Lines lines;
    for (const char* line : {"SADD s 1", "SET s v IFEQ 1", "SET s v IFNE 1", "SET s v GET IFEQ 1", "GETEX s EX 0",
                             "SCAN 0 TYPE set", "SET s v PXAT 1", "EXISTS s"})
        lines.push_back(fmt::format("{} -> {}", line, describe(server.call(line))));
    for (const EvictionPolicy& policy : profile.policies) {
        server.call(fmt::format("CONFIG SET maxmemory-policy {} maxmemory 1gb", policy.name));
        server.send({{"SETEX", "k", "1000", "1"}, {"SET", "k", "2"}});
        lines.push_back(fmt::format("{} {}", policy.name, server.call("MEMORY USAGE k").number));
    }
    return lines;
}

// Whether each command resets a key's idle time: for an integer, one with a TTL, and a raw string.
Lines idleResetsUnder(Server& server, std::string_view policy)
{
    constexpr auto commands = std::to_array<std::string_view>({"GET {0}",
                                                               "TOUCH {0}",
                                                               "TYPE {0}",
                                                               "TTL {0}",
                                                               "SET {0} v",
                                                               "SET {0} v NX",
                                                               "SET {0} v KEEPTTL",
                                                               "SET {0} v IFEQ other",
                                                               "GETSET {0} v",
                                                               "GETEX {0}",
                                                               "GETEX {0} EX 1000",
                                                               "GETEX {0} PERSIST",
                                                               "MSET {0} v",
                                                               "MSETNX {0} v",
                                                               "APPEND {0} x",
                                                               "APPEND {0} ",
                                                               "SETRANGE {0} 0 x",
                                                               "SETRANGE {0} 0 ",
                                                               "SETBIT {0} 0 0",
                                                               "SETBIT {0} 0 1",
                                                               "SETBIT {0} 2000 0",
                                                               "INCRBY {0} 0",
                                                               "INCRBYFLOAT {0} 1",
                                                               "EXPIRE {0} 1000",
                                                               "EXPIRE {0} 1000 XX",
                                                               "PERSIST {0}",
                                                               "RENAME {0} {0}",
                                                               "COPY {0} copy REPLACE",
                                                               "RENAME {0} renamed"});
    const Lines values{"12345", "12345 EX 100000", std::string(200, 'v')};
    server.call(fmt::format("CONFIG SET maxmemory-policy {}", policy));
    server.repeat(commands.size() * values.size(),
                  [&](std::size_t key) { return fmt::format("SET {} {}", key, values[key % values.size()]); });
    server.wait(3200);
    Lines lines;
    for (std::size_t key = 0; const std::string_view command : commands) {
        std::string& line =
            lines.emplace_back(fmt::format("{}: {} ->", policy, fmt::format(fmt::runtime(command), "key")));
        for (const std::size_t end = key + values.size(); key < end; ++key) {
            server.call(fmt::format(fmt::runtime(command), key));
            const Reply idle =
                server.call("OBJECT IDLETIME " + (command.ends_with("renamed") ? "renamed" : std::to_string(key)));
            line += idle.number < 2 ? " reset" : " kept";
        }
    }
    return lines;
}

Lines idleResets(Server& server, const Profile& profile)
{
    Lines lines;
    for (const EvictionPolicy& policy : profile.policies) {
        if (!policy.volatileOnly && (policy.rule == EvictionRule::Lru || policy.rule == EvictionRule::Lrm))
            std::ranges::copy(idleResetsUnder(server, policy.name), std::back_inserter(lines));
    }
    return lines;
}

struct Survey {
    const char* name = "";
    Lines (*ask)(Server&, const Profile&) = nullptr;
};

void PrintTo(const Survey& survey, std::ostream* out)
{
    *out << survey.name;
}

class Surveys : public ::testing::TestWithParam<std::tuple<Profile, Survey>> {
protected:
    template <typename Kind>
    Lines answersOf() const
    {
        Kind server(profile);
        return survey.ask(server, profile);
    }

    const Profile& profile = *findProfile(std::get<Profile>(GetParam()).name);
    const Survey& survey = std::get<Survey>(GetParam());
};

TEST_P(Surveys, TheModelAnswersAsALiveServerDoes)
{
    if (!RealServer::isAvailable(profile))
        GTEST_SKIP() << RealServer::absence;
    expectSameLines(answersOf<RealServer>(), answersOf<ModelServer>());
}

TEST_P(Surveys, TheModelAnswersAsTheRecordedServerDid)
{
    expectSameLines(
        recordedLines(recordedPath(RECORDED_DIR, profile, survey.name), [this] { return answersOf<RealServer>(); }),
        answersOf<ModelServer>());
}

INSTANTIATE_TEST_SUITE_P(Conformance, Surveys,
                         ::testing::Combine(::testing::ValuesIn(profiles().begin(), profiles().end()),
                                            ::testing::Values(Survey{"grid", lengthGrid}, Survey{"defaults", defaults},
                                                              Survey{"fields", fieldNames},
                                                              Survey{"tables", tableStats},
                                                              Survey{"object", objectUnderEachPolicy},
                                                              Survey{"rare", rareCases}, Survey{"idle", idleResets})));

class Names : public ::testing::TestWithParam<Profile> {};

TEST_P(Names, NoCommandOrOptionOfALiveServerIsCalledUnknown)
{
    const Profile& profile = *findProfile(GetParam().name);
    if (!RealServer::isAvailable(profile))
        GTEST_SKIP() << RealServer::absence;
    RealServer real(profile);
    for (const Reply& command : real.call("COMMAND LIST").items) {
        std::string line = command.text;
        std::ranges::replace(line, '|', ' ');
        EXPECT_FALSE(ModelServer(profile).call(line).text.starts_with("ERR unknown")) << line;
    }
    const Lines known = namesIn(real.call("CONFIG GET *"));
    const auto listed = realOptionNames(*profile.dialect);
    for (const std::string& name : known)
        EXPECT_EQ(std::ranges::count(listed, name), 1) << name;
    for (const std::string_view name : listed)
        EXPECT_EQ(real.call(fmt::format("CONFIG GET {}", name)).items.size(), 2U) << name;
}

INSTANTIATE_TEST_SUITE_P(Conformance, Names, ::testing::ValuesIn(profiles().begin(), profiles().end()));

} // namespace
} // namespace keyglass::test
