#include "engine/commands/options.h"
#include "engine/commands/table.h"
#include "tests/engine/sandbox.h"
#include "tests/engine/support/statechecks.h"

#include <set>

// What the comparisons with a real server cannot cover.
namespace keyglass::test {
namespace {

using Commands = Sandbox;

TEST_F(Commands, EveryRealCommandIsModelledOrSaysThatItIsNot)
{
    for (const Profile& profile : profiles()) {
        sim = Simulation({.profile = &profile});
        for (const std::string_view name : realCommandNames(*profile.dialect)) {
            std::string line(name);
            std::ranges::replace(line, '|', ' ');
            if (findCommand(wordsOf(line)) == nullptr && subcommandsOf(name).empty()) {
                EXPECT_TRUE(fails(line, "is not modelled"));
            }
        }
        EXPECT_TRUE(fails("XADDD s 1", "ERR unknown command 'XADDD', with args beginning with: 's' '1' "));
        EXPECT_TRUE(fails("object|encoding k", "unknown command"));
    }
}

TEST_F(Commands, ANewerCommandIsUnknownOnlyWhereTheServerLacksIt)
{
    EXPECT_TRUE(fails("HEXPIRE h 1 FIELDS 1 f", "unknown command"));
    EXPECT_TRUE(fails("SET k v IFDEQ 0123456789abcdef", "syntax error"));
    sim = Simulation({.profile = findProfile("redis-8.8")});
    EXPECT_TRUE(fails("HEXPIRE h 1 FIELDS 1 f", "HEXPIRE is part of Redis but is not modelled"));
    EXPECT_TRUE(fails("SET k v IFDEQ 0123456789abcdef", "is not modelled"));
    EXPECT_TRUE(fails("INFO keysizes", "is not modelled"));
    EXPECT_TRUE(fails("DELIFEQ k v", "unknown command"));
    sim = Simulation({.profile = findProfile("valkey-9.1")});
    EXPECT_TRUE(fails("HSETEX h FIELDS 1 f v", "HSETEX is part of Valkey but is not modelled"));
    EXPECT_EQ(run(sim, "HELLO 2").items[1].text, "valkey");
    EXPECT_TRUE(fails("DELEX k", "unknown command"));
    EXPECT_TRUE(fails("CONFIG SET dynamic-hz no", "Unknown option"));
}

TEST_F(Commands, EveryRealOptionIsModelledOrSaysThatItIsNot)
{
    for (const Profile& profile : profiles()) {
        sim = Simulation({.profile = &profile});
        for (const std::string_view name : realOptionNames(*profile.dialect)) {
            const Reply got = execute(sim, {"CONFIG", "GET", std::string(name)});
            EXPECT_TRUE(got.items.size() == 2 || got.text.find("is not modelled") != std::string::npos) << name;
        }
        EXPECT_TRUE(fails("CONFIG SET appendfsync always", "is not modelled"));
        EXPECT_TRUE(fails("CONFIG GET repl-*", "is not modelled"));
        EXPECT_TRUE(fails("INFO cpu", "is not modelled"));
        EXPECT_TRUE(fails("HELLO 3", "NOPROTO"));
    }
}

TEST_F(Commands, EachIsDescribedOnceAndSurvivesAnyNumberOfArguments)
{
    std::set<std::string_view> names;
    for (const CommandFamily& family : commandFamilies()) {
        for (const Command& command : family.commands) {
            EXPECT_TRUE(names.insert(command.name).second) << command.name;
            EXPECT_EQ(run(sim, "HELP " + typedName(command)).text,
                      usageOf(command) + "\n    " + command.summary + '\n');
            Simulation scratch;
            for (Arguments words = wordsOf(typedName(command)); words.size() < 9; words.emplace_back("1"))
                execute(scratch, words);
            EXPECT_EQ(findInconsistency(scratch), "") << command.name;
        }
    }
}

TEST_F(Commands, ConfigSetChangesAllOptionsOrNone)
{
    EXPECT_TRUE(fails("CONFIG SET hz 20 maxmemory lots", "must be a memory value"));
    EXPECT_EQ(sim.config, Config(sim.setup.config));
    given({"CONFIG SET hz 9999 maxmemory 1m hash-max-ziplist-entries 7"});
    EXPECT_EQ(reply("CONFIG GET hz maxmemory hash-max-listpack-entries"),
              R"(["hash-max-listpack-entries", "7", "hz", "500", "maxmemory", "1000000"])");
}

TEST_F(Commands, StartupMemoryIsASizeOrTheRealServers)
{
    given({"CONFIG SET sim-startup-memory 2kb"});
    EXPECT_EQ(info("used_memory"), 2048);
    given({"CONFIG SET sim-startup-memory yes maxmemory 500kb maxmemory-policy allkeys-lru"});
    EXPECT_EQ(info("used_memory"), 916'752);
    EXPECT_TRUE(fails("SET a b", "OOM"));
    given({"CONFIG SET sim-startup-memory no", "SET a b"});
}

TEST_F(Commands, StringCommandsRefuseOtherTypesAndKeyCommandsTakeThem)
{
    given({"RPUSH l a", "SET s v"});
    for (const char* line : {"GET l", "APPEND l x", "INCR l", "SETBIT l 0 1", "SET l v GET", "GETDEL l", "STRLEN l"})
        EXPECT_TRUE(fails(line, "WRONGTYPE"));
    EXPECT_EQ(reply("MGET l s"), R"([nil, "v"])");
    EXPECT_EQ(reply("SCAN 0 TYPE list"), R"(["0", ["l"]])");
    given({"RENAME l m", "MOVE m 1", "SELECT 1"});
    EXPECT_EQ(reply("TYPE m"), "+list");
    given({"SET m v"});
    EXPECT_EQ(findInconsistency(sim), "");
}

TEST_F(Commands, ScanInSmallStepsListsEveryKey)
{
    given({"DEBUG POPULATE 500"});
    std::set<std::string> names;
    std::string cursor = "0";
    int calls = 0;
    do {
        const Reply page = run(sim, "SCAN " + cursor);
        cursor = page.items[0].text;
        for (const Reply& name : page.items[1].items)
            names.insert(name.text);
        ++calls;
    } while (cursor != "0");
    EXPECT_EQ(names.size(), 500U);
    EXPECT_NEAR(calls, 47, 4);
}

TEST_F(Commands, RandomKeyDeletesTheDeadKeysThatItMeets)
{
    given({"SET a v PXAT 1", "SET b v PXAT 1"});
    EXPECT_EQ(reply("RANDOMKEY"), "nil");
    EXPECT_EQ(info("expired_keys"), 2);
    given({"SET c v"});
    EXPECT_EQ(reply("RANDOMKEY"), R"("c")");
}

TEST_F(Commands, ALimitRefusesBeforeAnythingChanges)
{
    given({"SETRANGE big 500000000 x"});
    const std::uint64_t memory = sim.usedMemory();
    EXPECT_TRUE(fails("DEBUG POPULATE 20000000", "limit of 20000000 keys"));
    EXPECT_TRUE(fails("DEBUG POPULATE 9223372036854775807", "limit of 20000000 keys"));
    EXPECT_TRUE(fails("DEBUG POPULATE 1 k 9223372036854775807", "for one value"));
    EXPECT_TRUE(fails("SIM FILL 1000 SIZE 500000000", "simulated memory"));
    EXPECT_TRUE(fails("SIM FILL 1000000 PREFIX " + std::string(10'000, 'p'), "this computer's memory"));
    EXPECT_TRUE(fails("SIM TRAFFIC 900000000 SCAN", "limit of 20000000 keys"));
    EXPECT_TRUE(fails("MGET big big big", "for one reply"));
    EXPECT_TRUE(fails("SETRANGE big 536870912 x", "maximum allowed size"));
    EXPECT_EQ(sim.usedMemory(), memory);
    EXPECT_EQ(sim.stats.hits + sim.stats.misses, 0U);
}

TEST_F(Commands, FillerIsKeptAsALength)
{
    given({"DEBUG POPULATE 100 a 100000000", "SIM FILL 100 SIZE 100000000", "SETBIT bits 4000000000 1"});
    EXPECT_GT(sim.usedMemory(), 20'000'000'000U);
    EXPECT_LT(sim.hostBytes(), 1'000'000U);
    EXPECT_EQ(run(sim, "GETRANGE a:7 0 7").text, std::string("value:7\0", 8));
}

} // namespace
} // namespace keyglass::test
