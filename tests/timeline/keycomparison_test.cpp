#include "engine/store/keyspace.h"
#include "engine/timeline/keycomparison.h"
#include "tests/engine/sandbox.h"

namespace keyglass::test {
namespace {

class KeyComparison : public Sandbox {
protected:
    std::vector<StoredKey> compare(std::string_view name) { return comparer.store(sim, 0, findKey(sim, 0, name)); }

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

    KeyComparer comparer;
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

TEST_F(KeyComparison, ATablesShareIsThatOfATableReallyBuilt)
{
    given({"SET k v"});
    for (const StoredKey& each : compare("k")) {
        Heap heap;
        Random random(1);
        Dict<Ttl> table(*each.sim.profile().table);
        table.resize(heap, table.type().bucketsFor(comparedTableKeys));
        while (table.size() < comparedTableKeys)
            table.insert(heap, static_cast<std::uint32_t>(random.next()), {});
        EXPECT_EQ(each.tableShare(), static_cast<double>(heap.allocatedBytes()) / comparedTableKeys);
    }
}

TEST_F(KeyComparison, WhatIsRememberedNeverHidesAChange)
{
    for (const char* line : {"HSET h f v", "HSET h f longer-than-before", "EXPIRE h 100", "SIM ADVANCE 1s", "PERSIST h",
                             "CONFIG SET hash-max-listpack-entries 0", "HSET h f v"}) {
        given({line});
        const std::vector<StoredKey> afresh = storeOnEachProfile(sim, 0, findKey(sim, 0, "h"));
        EXPECT_EQ(compare("h").back().totalBytes(), afresh.back().totalBytes()) << line;
    }
}

} // namespace
} // namespace keyglass::test
