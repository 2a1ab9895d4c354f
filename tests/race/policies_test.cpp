#include "app/race/report.h"
#include "engine/store/accessclock.h"
#include "engine/store/keyspace.h"
#include "engine/store/observer.h"
#include "tests/engine/support/replies.h"
#include "tests/race/support.h"

namespace keyglass::test {
namespace {

using Policies = TraceTest;

struct Listed final : Trace {
    void read(Batch& batch) override
    {
        for (const Event& event : std::exchange(events, {}))
            batch.add(std::to_string(event.key), event);
    }
    double progress() const override { return 1; }

    std::vector<Event> events;
};

// Each policy as its definition reads: a search through all resident keys.
std::uint64_t naiveHits(const std::vector<Event>& events, Contestant::Kind kind, std::size_t capacity)
{
    std::map<KeyNumber, std::pair<std::int64_t, std::int64_t>> merits;
    std::uint64_t hits = 0;
    for (auto event = events.begin(); event != events.end(); ++event) {
        hits += event->isRequest() && merits.contains(event->key) ? 1 : 0;
        if (event->kind == Event::Kind::Delete)
            merits.erase(event->key);
        if (event->kind > Event::Kind::Write)
            continue;
        if (!merits.contains(event->key) && merits.size() == capacity)
            merits.erase(std::ranges::min_element(merits, {}, [](const auto& each) { return each.second; }));
        auto& [uses, time] = merits[event->key];
        uses += kind == Contestant::Kind::ExactLfu ? 1 : 0;
        time = event - events.begin();
        const auto next = std::find_if(event + 1, events.end(), [&](const Event& later) {
            return later.key == event->key && later.kind != Event::Kind::Expire;
        });
        if (kind == Contestant::Kind::Belady)
            time = events.end() - (next != events.end() && next->isRequest() ? next : events.end());
    }
    return hits;
}

TEST_F(Policies, TheReferencesAgreeWithTheirDefinitionsAmidWritesAndDeletes)
{
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Random random(seed);
        std::vector<Event> events(5000);
        for (Event& event : events)
            event = {.ttl = 1,
                     .key = static_cast<KeyNumber>(random.below(1 + random.below(40))),
                     .kind = static_cast<Event::Kind>(random.below(4) == 0 ? random.below(5) : 0)};
        Listed trace;
        trace.events = events;
        RacePlan plan{.rooms = {{.keys = 1 + seed % 20}}};
        for (const char* name : {"exact-lru", "exact-lfu", "belady"})
            plan.contestants.push_back(*Contestant::named(name));
        const RaceResult result = runRace(plan, trace, false);
        for (const RaceStanding& standing : result.main().standings)
            ASSERT_EQ(standing.hits, naiveHits(events, standing.contestant.kind, plan.rooms[0].keys))
                << standing.contestant.name() << seed;
    }
}

// To within 3%, as the victims that a policy picks decide how many of the rest have an entry or a child bucket.
TEST_F(Policies, EachServerHoldsAsManyKeysAsItsRoomWasSizedFor)
{
    for (const Profile& profile : profiles()) {
        const RaceResult result = raceOf({.sample = "web07",
                                          .policies = "allkeys-lru,allkeys-random",
                                          .keys = "3000",
                                          .valueSize = "20",
                                          .ttl = "1h"},
                                         {.profile = &profile});
        for (const RaceStanding& standing : result.main().standings)
            EXPECT_NEAR(static_cast<double>(standing.keys), 3000, 90) << profile.name;
    }
}

TEST_F(Policies, ARedisContestantEndsExactlyAsTheTypedCommandsDo)
{
    Random random(7);
    std::vector<std::string> keys(3000);
    QByteArray text;
    for (std::string& key : keys)
        text += (key = "k" + std::to_string(random.below(1 + random.below(500)))) + '\n';
    const RaceResult result =
        raceOf({.path = write("t", text),
                .policies = "allkeys-lru,allkeys-lfu:samples=3:log-factor=1,allkeys-random,volatile-ttl,noeviction",
                .keys = "100",
                .rate = "100",
                .ttl = "5s"});
    for (const RaceStanding& standing : result.main().standings) {
        Simulation typed(standing.endState->setup);
        for (const std::string& key : keys) {
            advance(typed, &key == keys.data() ? 0 : 10);
            const std::uint64_t hits = typed.stats.hits;
            run(typed, "GET " + key);
            if (typed.stats.hits == hits)
                run(typed, "SET " + key + ' ' + std::string(100, 'x') + " EX 5");
        }
        run(typed, "PING");
        Simulation raced = *standing.endState;
        EXPECT_EQ(typed.stats.hits, standing.hits) << standing.contestant.name();
        EXPECT_EQ(typed.stats.evictedKeys, standing.evictions);
        EXPECT_EQ(typed.usedMemory(), raced.usedMemory());
        EXPECT_EQ(describe(run(typed, "KEYS *")), describe(run(raced, "KEYS *")));
    }
}

TEST_F(Policies, RoomInKeysIsTheMemoryThatSoManyKeysTakeAndBack)
{
    const RaceResult byKeys = raceOf({.sample = "web07", .policies = "allkeys-lru,exact-lru", .keys = "1,200"});
    // An entry, a short name, a robj and a 100-byte sds; and the buckets.
    EXPECT_EQ(byKeys.main().room, (Room{1200, 1200 * (24 + 8 + 16 + 112) + 2048 * 8}));
    EXPECT_EQ(byKeys.main().standings[0].keys, 1200U);
    const RaceResult byMemory = raceOf({.sample = "web07", .policies = "allkeys-lru,exact-lru", .maxmemory = "208384"});
    EXPECT_EQ(hitsOf(byMemory), hitsOf(byKeys));
}

TEST_F(Policies, ASweepGivesWhatEachRoomGivesAlone)
{
    const RaceChoices alone{.sample = "web12", .policies = "allkeys-lfu,exact-lfu,belady", .keys = "300"};
    RaceChoices swept = alone;
    swept.keys = "1200";
    swept.sweep = true;
    RaceResult result = raceOf(swept);
    ASSERT_EQ(result.heats.size(), 6U);
    result.heats = {*heatsBySize(result)[1]};
    EXPECT_EQ(hitsOf(result), hitsOf(raceOf(alone)));
}

TEST_F(Policies, ExactLruKeepsJustTheNewerHalfOfTheMapAndMoreSamplesComeCloser)
{
    const RaceResult result = raceOf({.preset = "samples", .mapsSurvivors = true});
    std::vector<std::ptrdiff_t> strays;
    for (const RaceStanding& standing : result.main().standings) {
        ASSERT_EQ(standing.survivors.size(), 4000U);
        strays.push_back(std::count(standing.survivors.begin(), standing.survivors.begin() + 2000, true));
    }
    EXPECT_EQ(strays.back(), 0);
    EXPECT_TRUE(strays[0] > strays[1] && strays[1] > strays[2] && strays[2] > 0);
}

TEST_F(Policies, AReferenceEndsAsAServerWithItsKeysTheirSizesAndIdleTimes)
{
    const QString trace = write("t.csv", "time,key,size\n0,a,10\n1,a,10\n2,a,20\n3,b,30\n5,c,40\n9,d,5000\n");
    const RaceResult result =
        raceOf({.path = trace, .policies = "exact-lru,exact-lfu,belady", .keys = "2", .mapsSurvivors = true});
    std::vector<std::string> states;
    for (const RaceStanding& standing : result.main().standings) {
        const Simulation& sim = *standing.endState;
        std::string& state = states.emplace_back(sim.config.policy.name);
        for (const std::string name : {"a", "b", "c", "d"}) {
            if (const KeyId id = findKey(sim, 0, name); id != noEntry)
                state += ' ' + name + std::to_string(sim.databases[0].keys[id].value.text.size());
        }
        EXPECT_LE(sim.usedMemory(), sim.config.maxmemory);
        EXPECT_EQ(std::ranges::count(standing.survivors, true), 2);
    }
    EXPECT_EQ(states,
              (std::vector<std::string>{"allkeys-lru c40 d5000", "allkeys-lfu a20 d5000", "allkeys-lru c40 d5000"}));
    const Simulation& lru = *result.main().standings[0].endState;
    EXPECT_EQ(idleTime(lru, accessBits(lru, lru.databases[0].keys[findKey(lru, 0, "c")].value)), 4000);
}

TEST_F(Policies, ThePresetsTellTheirStories)
{
    const auto scan = hitsOf(raceOf({.preset = "scan"}));
    EXPECT_GT(scan[1], scan[0] + 1000) << "LFU keeps its keys through the scan";
    const auto hotSet = hitsOf(raceOf({.preset = "hotset"}));
    EXPECT_TRUE(std::ranges::is_sorted(hotSet, std::greater())) << "LRU, LFU, and LFU without decay";
    const auto loop = hitsOf(raceOf({.preset = "loop"}));
    EXPECT_EQ(loop[2], 0U);
    EXPECT_GT(loop[1], 2 * loop[0]) << "chance beats LRU";
}

TEST_F(Policies, CaveatsNameWhatMakesAResultMisleading)
{
    const auto caveats = [](const RaceChoices& choices) { return caveatsOf(raceOf(choices)).join(' ').toStdString(); };
    EXPECT_TRUE(has(caveats({.sample = "web07", .policies = "volatile-lfu", .keys = "99"}),
                    "volatile-lfu: this trace has no TTLs"));
    EXPECT_EQ(caveats({.sample = "web07", .policies = "volatile-lfu", .keys = "99", .ttl = "1h"}), "");
    EXPECT_TRUE(has(caveats({.sample = "web07", .policies = "noeviction", .keys = "99"}), "writes were refused"));
    EXPECT_TRUE(
        has(caveats({.sample = "web07", .keys = "3000", .rate = "100000"}), "allkeys-lru: the cache turns over"));
    EXPECT_TRUE(has(verdictOf(raceOf({.sample = "web07", .keys = "99999"})).front().toStdString(), "Everything fits"));
}

TEST_F(Policies, OneThatRefusesWritesCannotWin)
{
    const RaceResult loop = raceOf({.preset = "loop", .policies = "noeviction,allkeys-lru"});
    ASSERT_GT(loop.main().standings[0].hits, loop.main().standings[1].hits);
    EXPECT_TRUE(verdictOf(loop).front().startsWith("allkeys-lru"));
}

TEST_F(Policies, ProgressRisesAndTheFlagStopsARace)
{
    std::atomic<bool> stop = false;
    std::vector<double> shares;
    const auto watch = [&](const RaceResult& soFar) {
        shares.push_back(soFar.done);
        stop = shares.size() == 3;
    };
    EXPECT_THROW(runChosenRace({.workload = "zipf", .requests = "400000000", .keys = "99"}, {}, stop, watch),
                 Cancelled);
    ASSERT_EQ(shares.size(), 3U);
    EXPECT_TRUE(0 < shares[0] && shares[0] < shares[1] && shares[1] < shares[2]);
}

} // namespace
} // namespace keyglass::test
