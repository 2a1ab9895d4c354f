#include "tests/conformance/support/comparison.h"

#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

// The servers' clocks differ. The generator's relative TTLs are multiples of 10,000 s and its deadlines are centuries
// away, so a TTL can be compared after rounding if it was relative, and a deadline exactly if it was absolute.
void hideTheClock(const std::string& name, Reply& reply)
{
    const std::int64_t second = name.starts_with('P') ? 1000 : 1;
    const bool absolute = reply.number > 4'000'000'000 * second;
    if (reply.number < 0 || (absolute && name.ends_with("TIME")))
        return;
    if (absolute || name.ends_with("TIME"))
        reply = Reply::status("depends on the clock");
    else
        reply.number = (reply.number / second + 5000) / 10'000;
}

Reply countersIn(const Reply& info)
{
    Reply counters = Reply::array({});
    for (const char* name : {"total_commands_processed", "keyspace_hits", "keyspace_misses", "expired_keys"})
        counters.items.push_back(Reply::integer(infoNumber(info, name)));
    return counters;
}

// Keeps the reference count, the encoding and, for an integer, the serialized length.
Reply comparableFields(const Reply& debugObject)
{
    const Arguments fields = wordsOf(debugObject.text);
    const bool stated = fields[3] == "encoding:int";
    return Reply::status(fields[2] + ' ' + fields[3] + (stated ? ' ' + fields[4] : ""));
}

void normalise(const Arguments& command, Reply& reply)
{
    const std::string& name = command[0];
    if (name.ends_with("TTL") || name.ends_with("EXPIRETIME"))
        hideTheClock(name, reply);
    else if (name == "KEYS" || name == "CONFIG")
        sortItems(reply, name == "KEYS" ? 1 : 2);
    else if (name == "SCAN")
        sortItems(reply.items[1]);
    else if (name == "INFO" && command[1] == "stats")
        reply = countersIn(reply);
    else if (name == "DEBUG" && command[1] == "OBJECT")
        reply = comparableFields(reply);
}

struct StreamCase {
    const char* name = "";
    Mix mix = Mix::Keys;
    std::size_t liveCommands = 0;
    std::vector<std::string> probes;
    std::vector<std::string> setup = {"CONFIG RESETSTAT"};
    std::vector<std::string> dyingKeys;
};

void PrintTo(const StreamCase& streamCase, std::ostream* out)
{
    *out << streamCase.name;
}

class Streams : public ::testing::TestWithParam<std::tuple<Profile, StreamCase>> {
protected:
    // Without the active cycle, a dead key stays until a command meets it, on both servers.
    Stream stream(std::uint64_t seed) const
    {
        std::vector<std::string> lines{"DEBUG SET-ACTIVE-EXPIRE 0"};
        lines.insert(lines.end(), given.setup.begin(), given.setup.end());
        return {.next = [generator = CommandGenerator(seed, given.mix, profile)]() mutable { return generator.next(); },
                .setup = lines,
                .probes = given.probes,
                .normalise = normalise,
                .reconnectsEachTime = given.mix == Mix::BigValues,
                .profile = &profile,
                .dyingKeys = given.dyingKeys};
    }

    const Profile& profile = *findProfile(std::get<Profile>(GetParam()).name);
    const StreamCase& given = std::get<StreamCase>(GetParam());
};

TEST_P(Streams, TheModelRepliesAsALiveServerDoes)
{
    expectSameAsLive(stream(1), given.liveCommands);
}

TEST_P(Streams, TheModelRepliesAsTheRecordedServerDid)
{
    expectSameAsRecorded(stream(2), std::min<std::size_t>(given.liveCommands / 10, 400),
                         recordedPath(RECORDED_DIR, profile, given.name));
}

std::vector<StreamCase> streamCases()
{
    // With no factor and no decay the LFU counter is the number of accesses.
    const std::vector<std::string> counting{"CONFIG SET maxmemory-policy allkeys-lfu lfu-log-factor 0 lfu-decay-time 0",
                                            "CONFIG RESETSTAT"};
    return {{"keys", Mix::Keys, 20'000, {"DEBUG SDSLEN"}},
            {"databases", Mix::Databases, 15'000},
            {"policies", Mix::Policies, 15'000},
            {"accesses", Mix::Databases, 15'000, {"OBJECT FREQ"}, counting},
            {"dying", Mix::Keys, 4000, {"OBJECT FREQ"}, counting, {"k0", "k1", "k2", "k3", "k4", "k5"}},
            {"layouts", Mix::Layouts, 20'000, {"DEBUG SDSLEN"}},
            {"dialects", Mix::Dialects, 4000, {"OBJECT FREQ"}, counting},
            {"full",
             Mix::Keys,
             2000,
             {},
             {"MSET k0 1 k1 text k2 2.5 k3 10000 k4 4 k5 5", "CONFIG SET maxmemory 1", "CONFIG RESETSTAT"}},
            {"big", Mix::BigValues, 600, {"DEBUG SDSLEN"}},
            {"settings", Mix::Settings, 10'000}};
}

INSTANTIATE_TEST_SUITE_P(Conformance, Streams,
                         ::testing::Combine(::testing::ValuesIn(profiles().begin(), profiles().end()),
                                            ::testing::ValuesIn(streamCases())));

} // namespace
} // namespace keyglass::test
