#pragma once

#include "engine/store/keyspace.h"
#include "engine/store/values.h"
#include "tests/conformance/support/realserver.h"

#include <gtest/gtest.h>

namespace keyglass::test {

// The label followed by the number, with zeros in between to make up the length.
inline std::string numbered(std::string_view label, std::size_t number, std::size_t length = 0)
{
    const std::string digits = std::to_string(number);
    return std::string(label).append(length - std::min(length, label.size() + digits.size()), '0').append(digits);
}

// The command that adds SIM BUILD's element of that number to the key k.
inline std::string insertion(std::string_view type, std::size_t index)
{
    if (type == "HASH")
        return numbered("HSET k field:", index) + numbered(" value:", index);
    if (type == "ZSET")
        return numbered("ZADD k ", index) + numbered(" member:", index);
    return numbered(type == "SET" ? "SADD k member:" : "RPUSH k item:", index);
}

// How many seeds the live comparisons run: 3, or KEYGLASS_SEEDS.
inline std::uint64_t liveSeedCount()
{
    const std::string seeds = environmentValue("KEYGLASS_SEEDS");
    return seeds.empty() ? 3 : std::stoull(seeds);
}

// A test that runs once for each profile and seed.
class SeededOnProfile : public ::testing::TestWithParam<std::tuple<std::size_t, std::uint64_t>> {
public:
    static auto withSeeds(std::uint64_t seeds)
    {
        return ::testing::Combine(::testing::Range<std::size_t>(0, profiles().size()),
                                  ::testing::Range<std::uint64_t>(0, seeds));
    }

    static std::string nameOf(const ::testing::TestParamInfo<ParamType>& info)
    {
        std::string name(profiles()[std::get<0>(info.param)].name);
        std::erase_if(name, [](char letter) { return letter == '-' || letter == '.'; });
        return name + '_' + std::to_string(std::get<1>(info.param));
    }

protected:
    static const Profile& profile() { return profiles()[std::get<0>(GetParam())]; }
    static std::uint64_t seed() { return std::get<1>(GetParam()); }
};

// A model to type at.
class Console : public ::testing::Test {
protected:
    std::string ask(std::string_view line) { return describe(server.call(line)); }
    std::int64_t number(std::string_view line) { return server.call(line).number; }
    std::string encoding(const std::string& name = "k") { return server.call("OBJECT ENCODING " + name).text; }
    const Object& value(std::string_view name = "k") const
    {
        return sim.databases[0].keys[findKey(sim, 0, name)].value;
    }

    // Sends the start of a line so many times, each time with the label and another number at its end.
    void repeat(std::size_t count, const std::string& start, std::string_view label = "", std::size_t length = 0,
                const std::string& end = "")
    {
        server.repeat(count, [&](std::size_t index) { return start + ' ' + numbered(label, index, length) + end; });
    }

    ModelServer server;
    Simulation& sim = server.sim;
};

} // namespace keyglass::test
