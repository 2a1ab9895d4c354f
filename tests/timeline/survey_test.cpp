#include "engine/store/keyspace.h"
#include "engine/timeline/survey.h"
#include "tests/engine/support/replies.h"

#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

Simulation after(std::initializer_list<std::string_view> lines)
{
    Simulation sim;
    for (const std::string_view line : lines)
        EXPECT_FALSE(run(sim, line).isError()) << line;
    return sim;
}

TEST(Survey, CountsDeadKeysAndWhatDeletingThemFrees)
{
    Simulation sim = after({"DEBUG SET-ACTIVE-EXPIRE 0", "SET k hello EX 1", "SET alive v EX 9", "SIM ADVANCE 2s"});
    const std::uint64_t before = sim.usedMemory();
    const DeadKeys dead = surveyDeadKeys(sim);
    run(sim, "GET k");
    EXPECT_EQ(dead, (DeadKeys{1, before - sim.usedMemory(), false}));
}

TEST(Survey, EstimatesOnALargeTableAndSaysSo)
{
    const DeadKeys dead = surveyDeadKeys(after(
        {"DEBUG SET-ACTIVE-EXPIRE 0", "SIM FILL 150000 TTL 1h", "SIM FILL 50000 PREFIX s TTL 1s", "SIM ADVANCE 2s"}));
    EXPECT_TRUE(dead.estimated);
    EXPECT_NEAR(static_cast<double>(dead.count), 50000, 10);
}

TEST(Survey, TheExactVictimIsTheOldestKeyInScope)
{
    const Simulation sim = after({"CONFIG SET maxmemory-policy volatile-lru", "SET forever v", "SIM ADVANCE 5s",
                                  "SET old v EX 99", "SIM ADVANCE 5s", "SET new v EX 99"});
    EXPECT_EQ(exactVictim(sim).id, findKey(sim, 0, "old"));
}

TEST(Survey, AccuracyIsTheShareOfVictimsThatWereAmongTheOldest)
{
    Simulation sim = after({"CONFIG SET maxmemory-policy allkeys-lru", "SIM FILL 2000 SIZE 100 OVER 2000s",
                            "CONFIG SET maxmemory 250000", "SIM ADVANCE 1s"});
    const Survivors survivors = surveySurvivors(sim);
    ASSERT_EQ(survivors.victims, sim.stats.evictedKeys);
    double right = 0;
    for (std::uint64_t key = 0; key < survivors.victims; ++key)
        right += findKey(sim, 0, "key:" + std::to_string(key)) == noEntry ? 1 : 0;
    EXPECT_DOUBLE_EQ(survivors.accuracy, right / static_cast<double>(survivors.victims));
    EXPECT_LT(survivors.accuracy, 1);
}

} // namespace
} // namespace keyglass::test
