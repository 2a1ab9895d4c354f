#include "engine/store/collections/collectionlayout.h"
#include "tests/collections/collectionstream.h"
#include "tests/collections/fixture.h"
#include "tests/conformance/support/comparison.h"

namespace keyglass::test {
namespace {

bool isAmong(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

Reply countersIn(const Reply& info)
{
    return Reply::status(infoField(info, "keyspace_hits") + " hits, " + infoField(info, "keyspace_misses") + " misses");
}

// Of a random pick only the number of elements can be compared, unless it takes them all.
void hidePicks(const Arguments& command, Reply& reply)
{
    const bool takesAll = command.size() > 2 && command[2] == "9999";
    if (!isAmong(command[0], {"HRANDFIELD", "SRANDMEMBER", "ZRANDMEMBER", "SPOP"}) || takesAll)
        return;
    if (reply.kind == Reply::Kind::Bulk || reply.kind == Reply::Kind::Array)
        reply = Reply::status(reply.kind == Reply::Kind::Bulk ? "one" : std::to_string(reply.items.size()));
}

void hideChance(const Arguments& command, Reply& reply)
{
    hidePicks(command, reply);
    if (command[0] == "INFO")
        reply = countersIn(reply);
    else if (command[0] == "SCAN")
        sortItems(reply.items[1]);
}

bool scansNamesOnly(const Arguments& command)
{
    return std::ranges::any_of(command,
                               [](const std::string& word) { return isAmong(word, {"NOVALUES", "NOSCORES"}); });
}

void hideChanceAndOrder(const Arguments& command, Reply& reply)
{
    hideChance(command, reply);
    const std::string& name = command[0];
    if (isAmong(name, {"HKEYS", "HVALS", "SMEMBERS", "SINTER", "SUNION", "SDIFF", "SRANDMEMBER"}))
        sortItems(reply);
    else if (name == "HGETALL" || name == "HRANDFIELD")
        sortItems(reply, name == "HGETALL" || command.size() > 3 ? 2 : 1);
    else if (name.ends_with("SCAN"))
        sortItems(reply.items[1], name == "SSCAN" || name == "SCAN" || scansNamesOnly(command) ? 1 : 2);
}

// Child buckets come by chance. TableSizes compares the rest of such a figure.
void hideTableUsage(const Arguments& command, Reply& reply)
{
    if (command[0] == "MEMORY" && (command[2].starts_with("hash") || command[2].starts_with("set")))
        reply = Reply::status("varies");
}

// After 7.2 these go through a hashtable, however small the sets are.
void hideOrderOfUnion(const Arguments& command, Reply& reply)
{
    if (isAmong(command[0], {"SUNION", "SDIFF"}))
        sortItems(reply);
}

struct StreamCase {
    const char* name = "";
    Sizes sizes = Sizes::Compact;
    std::size_t liveCommands = 0;
    std::size_t recordedCommands = 0;

    Stream stream(const Profile& profile, std::uint64_t seed) const
    {
        const auto normalise = [&profile, keepsOrder = sizes == Sizes::Compact](const Arguments& command,
                                                                                Reply& reply) {
            (keepsOrder ? hideChance : hideChanceAndOrder)(command, reply);
            if (&profile != &profiles().front())
                hideOrderOfUnion(command, reply);
            if (profile.collections->table->linking == Linking::Buckets)
                hideTableUsage(command, reply);
        };
        return {.next = CollectionStream(seed, sizes),
                .setup = CollectionStream::setup(),
                .normalise = normalise,
                .profile = &profile};
    }
};

constexpr std::array cases{StreamCase{"compact", Sizes::Compact, 3000, 500},
                           StreamCase{"tight", Sizes::Tight, 5000, 600}, StreamCase{"large", Sizes::Large, 1500, 150}};

using LiveCollections = SeededOnProfile;
using RecordedCollections = SeededOnProfile;

TEST_P(LiveCollections, CompactEncodingsReplyInTheSameOrder)
{
    expectSameAsLive(cases[0].stream(profile(), seed()), cases[0].liveCommands);
}

// With no factor and no decay the LFU counter is the number of accesses.
TEST_P(LiveCollections, CommandsCountAsTheSameNumberOfAccesses)
{
    Stream stream = cases[0].stream(profile(), seed() + 500);
    stream.setup.insert(stream.setup.begin(),
                        "CONFIG SET maxmemory-policy volatile-lfu lfu-log-factor 0 lfu-decay-time 0");
    stream.probes = {"OBJECT FREQ"};
    expectSameAsLive(stream, cases[0].liveCommands);
}

TEST_P(LiveCollections, SmallChangingThresholdsConvertAlike)
{
    expectSameAsLive(cases[1].stream(profile(), seed()), cases[1].liveCommands);
}

TEST_P(LiveCollections, TheDefaultThresholdsConvertAlike)
{
    expectSameAsLive(cases[2].stream(profile(), seed()), cases[2].liveCommands);
}

INSTANTIATE_TEST_SUITE_P(Seeds, LiveCollections, SeededOnProfile::withSeeds(liveSeedCount()), SeededOnProfile::nameOf);

TEST_P(RecordedCollections, TheModelRepliesAsTheRecordedServerDid)
{
    for (const StreamCase& recorded : cases) {
        expectSameAsRecorded(recorded.stream(profile(), 1000), recorded.recordedCommands,
                             recordedPath(RECORDED_DIR, profile(), recorded.name));
    }
}

INSTANTIATE_TEST_SUITE_P(Profiles, RecordedCollections, SeededOnProfile::withSeeds(1), SeededOnProfile::nameOf);

} // namespace
} // namespace keyglass::test
