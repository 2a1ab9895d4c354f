#include "engine/race/race.h"

#include "engine/race/belady.h"
#include "engine/race/feed.h"
#include "engine/race/keyrecords.h"
#include "engine/race/sizing.h"
#include "engine/store/limits.h"
#include "engine/store/observer.h"

#include <future>
#include <thread>

namespace keyglass {
namespace {

constexpr std::size_t weighedBatches = 4;
constexpr std::size_t mostMapTiles = 4096;
constexpr std::size_t beladyEventsPerRound = std::size_t{1} << 20;
// Of the progress bar, when Belady's policy runs after the rest.
constexpr double beladyShare = 0.1;

void inParallel(std::size_t tasks, std::size_t mostThreads, const std::function<void(std::size_t)>& run)
{
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t task = next++; task < tasks; task = next++)
            run(task);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(mostThreads, std::thread::hardware_concurrency()))
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
}

class Race {
public:
    Race(const RacePlan& plan, Trace& trace, const std::atomic<bool>& stop,
         const std::function<void(const RaceResult&)>& onProgress)
        : m_plan(plan), m_feed(trace, plan), m_stop(stop), m_onProgress(onProgress),
          m_hasReferences(!std::ranges::all_of(plan.contestants, &Contestant::isRedis)),
          m_recordsFuture(std::ranges::count(plan.contestants, Contestant::Kind::Belady, &Contestant::kind) > 0)
    {
        m_result.profile = plan.setup.profile;
        m_result.rate = m_feed.rate();
    }

    RaceResult run()
    {
        std::deque<Batch> batches(weighedBatches);
        for (Batch& batch : batches)
            read(batch);
        lineUp(Sizing(m_plan.setup, batches));
        // Taking turns costs lanes their place in the host's cache, so they get long turns. A lone lane would lose it
        // to a long batch.
        batches.emplace_back();
        for (Batch& batch : batches)
            batch.wantedEvents /= m_lanes.size() == 1 ? 64 : 1;
        while (!batches.front().events.empty()) {
            playRound(batches.front(), batches.back());
            std::ranges::rotate(batches, batches.begin() + 1);
        }
        if (m_result.requests() == 0)
            throw RaceFault(RaceFault::Cause::NoRequests);
        playBelady();
        finish();
        return std::move(m_result);
    }

private:
    void read(Batch& batch)
    {
        m_feed.read(batch);
        if (m_plan.mapsSurvivors || m_hasReferences)
            m_index.number(batch);
        if (m_plan.mapsSurvivors && m_hasReferences)
            m_records.record(batch);
        if (m_recordsFuture)
            m_future.record(batch);
    }

    void lineUp(const Sizing& sizing)
    {
        for (const Room& asked : m_plan.rooms) {
            const Room room = sizing.completed(asked);
            m_result.heats.push_back({room, std::vector<RaceStanding>(m_plan.contestants.size())});
            for (const Contestant& contestant : m_plan.contestants)
                m_lanes.push_back(makeLane(contestant, room));
        }
    }

    std::unique_ptr<Lane> makeLane(const Contestant& contestant, const Room& room)
    {
        if (contestant.isRedis())
            return makeRedisLane(contestant, m_plan.setup, room, m_stop);
        if (contestant.kind != Contestant::Kind::Belady)
            return makeExactLane(contestant, room);
        auto lane = std::make_unique<BeladyLane>(contestant, room, m_future);
        m_beladyLanes.push_back(lane.get());
        return lane;
    }

    // A later batch is read as one more task. A thread for that alone would cost more than it saves.
    void playRound(const Batch& batch, Batch& spare)
    {
        inParallel(m_lanes.size() + 1, m_lanes.size(), [&](std::size_t task) {
            if (m_stop)
                throw Cancelled();
            if (task < m_lanes.size()) {
                m_lanes[task]->play(batch);
            } else {
                takeCensus(batch);
                read(spare);
            }
        });
        std::uint64_t hostBytes = m_index.hostBytes() + m_records.hostBytes() + m_future.hostBytes();
        for (const auto& lane : m_lanes)
            hostBytes += lane->hostBytes();
        if (hostBytes > limits::hostBytes)
            throw RaceFault(RaceFault::Cause::TooBig);
        report(batch.done * (m_recordsFuture ? 1 - beladyShare : 1));
    }

    void takeCensus(const Batch& batch)
    {
        bool hasTtls = m_result.hasTtls;
        for (const Event& event : batch.events) {
            hasTtls = hasTtls || event.ttl != 0;
            if (event.isRequest())
                m_result.times.add(static_cast<std::uint64_t>(event.time));
        }
        m_result.hasTtls = hasTtls;
        m_result.duration = batch.events.back().time;
    }

    void playBelady()
    {
        for (std::size_t end = 0; end < m_future.size();) {
            end = std::min(end + beladyEventsPerRound, m_future.size());
            inParallel(m_beladyLanes.size(), m_beladyLanes.size(),
                       [&](std::size_t lane) { m_beladyLanes[lane]->catchUp(end); });
            report(1 - beladyShare * static_cast<double>(m_future.size() - end) / static_cast<double>(m_future.size()));
        }
    }

    void report(double done)
    {
        if (m_stop)
            throw Cancelled();
        m_result.done = done;
        if (m_onProgress) {
            takeStandings();
            m_onProgress(m_result);
        }
    }

    void takeStandings()
    {
        auto lane = m_lanes.begin();
        for (Heat& heat : m_result.heats) {
            for (RaceStanding& standing : heat.standings) {
                standing = (*lane++)->standing();
                if (&heat != &m_result.main())
                    standing.endState = nullptr;
            }
        }
    }

    void finish()
    {
        for (const auto& lane : m_lanes)
            lane->finish();
        takeStandings();
        if (m_plan.mapsSurvivors)
            mapSurvivors(m_result.heats.front());
        m_result.done = 1;
        m_result.finished = true;
    }

    void mapSurvivors(Heat& heat)
    {
        const std::vector<KeyNumber> latest = m_index.latest(2 * heat.room.keys);
        const std::size_t tiles = std::min(latest.size(), mostMapTiles);
        m_result.mappedKeys = latest.size();
        inParallel(heat.standings.size(), heat.standings.size(), [&](std::size_t lane) {
            const std::vector<bool> held = m_lanes[lane]->residents(m_index);
            RaceStanding& standing = heat.standings[lane];
            for (std::size_t tile = 0; tile < tiles; ++tile)
                standing.survivors.push_back(held[latest[tile * latest.size() / tiles]]);
            if (!standing.contestant.isRedis())
                standing.endState =
                    m_records.serverWith(held, setupFor(standing.contestant, m_plan.setup, heat.room), m_stop);
        });
    }

    const RacePlan& m_plan;
    Feed m_feed;
    const std::atomic<bool>& m_stop;
    const std::function<void(const RaceResult&)>& m_onProgress;
    bool m_hasReferences;
    bool m_recordsFuture;
    KeyIndex m_index;
    KeyRecords m_records;
    Future m_future;
    // Room by room.
    std::vector<std::unique_ptr<Lane>> m_lanes;
    std::vector<BeladyLane*> m_beladyLanes;
    RaceResult m_result;
};

} // namespace

RaceResult runRace(const RacePlan& plan, Trace& trace, const std::atomic<bool>& stop,
                   const std::function<void(const RaceResult&)>& onProgress)
{
    return Race(plan, trace, stop, onProgress).run();
}

} // namespace keyglass
