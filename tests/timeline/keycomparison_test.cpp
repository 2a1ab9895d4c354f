#include "engine/store/keyspace.h"
#include "engine/timeline/keycomparison.h"
#include "tests/engine/sandbox.h"

namespace keyglass::test {
namespace {

class KeyComparison : public Sandbox {
protected:
    std::vector<StoredKey> compare(std::string_view name) { return storeOnEachProfile(sim, 0, findKey(sim, 0, name)); }

    // The figures are the real servers' growth of used_memory for each of 100,000 such keys.
    void expectBytesPerKey(std::size_t nameLength, const std::string& rest, std::array<double, 3> measured)
    {
        const std::string name(nameLength, 'k');
        given({"SET " + name + ' ' + rest});
        const std::vector<StoredKey> stored = compare(name);
        ASSERT_EQ(stored.size(), measured.size());
        for (std::size_t index = 0; index < measured.size(); ++index)
            EXPECT_NEAR(stored[index].totalBytes(), measured[index], 0.15) << stored[index].sim.profile().name;
    }
};

TEST_F(KeyComparison, GivesWhatTheRealServersSpendOnEachOfManyKeys)
{
    expectBytesPerKey(12, "999", {50.5, 47.3, 45.4});
    expectBytesPerKey(16, std::string(20, 'v'), {98.5, 79.3, 69.4});
    expectBytesPerKey(40, std::string(64, 'v') + " EX 100", {213.0, 190.6, 186.8});
    expectBytesPerKey(20, std::string(500, 'v') + " EX 100", {621.0, 590.6, 586.8});
}

TEST_F(KeyComparison, RebuildsACollectionEvenWhenItIsDeadAndMemoryIsFull)
{
    given({"DEBUG SET-ACTIVE-EXPIRE 0", "ZADD z 1 a 2 b", "PEXPIRE z 1", "SIM ADVANCE 1s", "CONFIG SET maxmemory 1"});
    std::vector<StoredKey> stored = compare("z");
    ASSERT_EQ(stored.size(), profiles().size());
    for (StoredKey& each : stored) {
        EXPECT_TRUE(each.hasTtl());
        EXPECT_EQ(run(each.sim, "ZSCORE z b").text, "2");
    }
}

TEST_F(KeyComparison, LeavesOutACollectionPastTheLimit)
{
    given({"SIM BUILD big SET " + std::to_string(mostComparedElements + 1)});
    EXPECT_TRUE(compare("big").empty());
}

} // namespace
} // namespace keyglass::test
