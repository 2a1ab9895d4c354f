#include "tests/race/support.h"

#include <QFileInfo>

namespace keyglass::test {
namespace {

// Hit counts from an independent implementation of each policy.
struct Reference {
    const char* file;
    std::uint64_t requests;
    std::uint64_t keys;
    std::uint64_t lruHits;
    std::uint64_t beladyHits;
};

void PrintTo(const Reference& reference, std::ostream* stream)
{
    *stream << reference.file << '_' << reference.keys;
}

constexpr auto references = std::to_array<Reference>({
    {"arc-OLTP.lis.gz", 914145, 1000, 300122, 490093},
    {"arc-OLTP.lis.gz", 914145, 5000, 490443, 624076},
    {"arc-OLTP.lis.gz", 914145, 15000, 590851, 686870},
    {"arc-P3-head.lis.gz", 384399, 1000, 4152, 13130},
    {"arc-P3-head.lis.gz", 384399, 10000, 6566, 52384},
    {"arc-P3-head.lis.gz", 384399, 50000, 28839, 138959},
    {"cloudPhysicsIO.txt.gz", 113872, 1000, 19049, 26847},
    {"cloudPhysicsIO.txt.gz", 113872, 5000, 22345, 42561},
    {"cloudPhysicsIO.txt.gz", 113872, 10000, 34434, 52029},
    {"cloudPhysicsIO.txt.gz", 113872, 20000, 41819, 62029},
    {"lirs-cs.trace.gz", 6781, 500, 124, 2124},
    {"lirs-cs.trace.gz", 6781, 1000, 124, 4124},
    {"lirs-gli.trace.gz", 6015, 500, 57, 2061},
    {"lirs-gli.trace.gz", 6015, 1000, 674, 3196},
    {"lirs-loop.trace.gz", 505500, 500, 0, 249500},
    {"lirs-loop.trace.gz", 505500, 1000, 0, 499000},
    {"lirs-multi2.trace.gz", 26311, 500, 9466, 14104},
    {"lirs-multi2.trace.gz", 26311, 2000, 12892, 19640},
    {"lirs-sprite.trace.gz", 133996, 200, 53435, 92270},
    {"lirs-sprite.trace.gz", 133996, 1000, 121452, 124936},
    {"monitor-cache-aside.txt.gz", 30000, 100, 13160, 18797},
    {"monitor-cache-aside.txt.gz", 30000, 500, 19556, 23683},
    {"monitor-cache-aside.txt.gz", 30000, 1000, 22327, 25282},
    {"web07.txt.gz", 76118, 300, 31895, 42536},
    {"web07.txt.gz", 76118, 1200, 39314, 49205},
    {"web07.txt.gz", 76118, 3000, 44559, 53495},
    {"web12.txt.gz", 95607, 300, 46860, 63890},
    {"web12.txt.gz", 95607, 1200, 63917, 75642},
    {"web12.txt.gz", 95607, 3000, 73125, 80541},
    {"cloudPhysicsIO.csv.gz", 113872, 5000, 22345, 42561},
    {"cloudPhysicsIO.oracleGeneral.bin.gz", 113872, 5000, 22345, 42561},
});

class References : public testing::TestWithParam<Reference> {};

TEST_P(References, ExactLruAndBeladyMatchThePublishedTracesToTheHit)
{
    const Reference& reference = GetParam();
    QString path = QString(SOURCE_DIR "resources/traces/") + reference.file;
    if (!QFileInfo::exists(path))
        path = qEnvironmentVariable("KEYGLASS_TRACES") + '/' + reference.file;
    if (!QFileInfo::exists(path))
        GTEST_SKIP() << "this trace may not be bundled: set KEYGLASS_TRACES to a folder that has it";

    const RaceResult result =
        raceOf({.path = path, .policies = "exact-lru,belady", .keys = QString::number(reference.keys)});
    EXPECT_EQ(result.requests(), reference.requests);
    EXPECT_EQ(hitsOf(result), (std::vector{reference.lruHits, reference.beladyHits}));
    for (const RaceStanding& standing : result.main().standings)
        EXPECT_EQ(standing.evictions, standing.misses() - reference.keys);
}

INSTANTIATE_TEST_SUITE_P(Traces, References, testing::ValuesIn(references));

} // namespace
} // namespace keyglass::test
