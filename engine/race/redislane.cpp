#include "engine/lab/requests.h"
#include "engine/race/lane.h"
#include "engine/reclaim/eventloop.h"
#include "engine/reclaim/eviction.h"
#include "engine/store/limits.h"
#include "engine/store/prefetch.h"

namespace keyglass {
namespace {

// A cache-aside client of the same simulation that the console talks to.
class RedisLane final : public Lane, private Observer {
public:
    RedisLane(const Contestant& contestant, const Setup& setup, const std::atomic<bool>& stop)
        : Lane(contestant), m_stop(stop), m_sim(setup)
    {
    }

    void play(const Batch& batch) override
    {
        const std::uint64_t blocks = 5 * batch.events.size();
        if (limits::refusal(m_sim, {.blocks = blocks, .simulatedBytes = blocks * sizeclass::pageBytes}) ||
            m_sim.keyCount() > limits::keys)
            throw RaceFault(RaceFault::Cause::TooBig);

        Context context(m_sim, this);
        for (std::span<const Event> rest = batch.events; !rest.empty();) {
            const auto group = rest.first(std::min<std::size_t>(rest.size(), prefetchBatch));
            prefetchKeys(context, batch, group);
            for (const Event& event : group)
                serve(context, event, batch.nameOf(event));
            rest = rest.subspan(group.size());
        }
        takeCounts();
    }

    std::uint64_t hostBytes() const override { return m_sim.hostBytes(); }

    // Redis evicts before a command, so the last write's victims are still there.
    void finish() override
    {
        Context context(m_sim, this);
        evictIfNeeded(context);
        takeCounts();
        tally().endState = std::make_shared<const Simulation>(m_sim);
    }

    std::vector<bool> residents(const KeyIndex& index) const override
    {
        std::vector<bool> held(index.size() + 1);
        for (int database = 0; database < databaseCount; ++database) {
            const Dict<Key>& keys = m_sim.databases[static_cast<std::size_t>(database)].keys;
            keys.forEach([&](KeyId id) { held[index.find(keys[id].name.toString(), database)] = true; });
        }
        return held;
    }

private:
    void onProgress(double /*done*/, const Simulation& /*sim*/) override
    {
        if (m_stop)
            throw Cancelled();
    }

    void prefetchKeys(Context& context, const Batch& batch, std::span<const Event> group) const
    {
        const Dict<Key>& keys = context.db().keys;
        if (keys.size() <= cachedEntries)
            return;
        std::array<std::uint32_t, prefetchBatch> hashes{};
        std::ranges::transform(group, hashes.begin(),
                               [&](const Event& event) { return m_sim.hash(batch.nameOf(event)); });
        for (int array = 0; array < (keys.isRehashing() ? 2 : 1); ++array)
            prefetchChains(keys, array, hashes);
    }

    void serve(Context& context, const Event& event, std::string_view name)
    {
        if (const Milliseconds gap = event.time - m_sim.elapsed(); gap > 0)
            passTime(context, gap);
        context.database = event.database;
        if (event.isRequest()) {
            const bool hit = requestGet(context, name);
            countRequest(hit);
            if (hit && event.kind == Event::Kind::Read)
                return;
        }
        if (event.kind == Event::Kind::Delete)
            requestDelete(context, name);
        else if (event.kind == Event::Kind::Expire)
            requestExpire(context, name, event.ttl);
        else if (!requestSet(context, name, Bytes::padded({}, event.valueSize),
                             event.ttl != 0 ? std::optional(event.ttl) : std::nullopt))
            ++tally().refused;
    }

    void takeCounts()
    {
        tally().evictions = m_sim.stats.evictedKeys;
        tally().expired = m_sim.stats.expiredKeys;
        tally().keys = m_sim.keyCount();
    }

    const std::atomic<bool>& m_stop;
    Simulation m_sim;
};

} // namespace

std::unique_ptr<Lane> makeRedisLane(const Contestant& contestant, Setup setup, const Room& room,
                                    const std::atomic<bool>& stop)
{
    setup.config = contestant.appliedTo(setup.config);
    setup.config.maxmemory = room.maxmemory;
    return std::make_unique<RedisLane>(contestant, setup, stop);
}

} // namespace keyglass
