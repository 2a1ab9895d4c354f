#pragma once

#include "engine/store/keyspace.h"
#include "engine/store/values.h"
#include "tests/conformance/support/server.h"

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
