#include "engine/lab/requests.h"
#include "engine/race/lane.h"
#include "engine/reclaim/eventloop.h"
#include "engine/reclaim/eviction.h"
#include "engine/store/limits.h"
#include "engine/store/prefetch.h"

namespace keyglass {
namespace {

class Canceller final : public Observer {
public:
    explicit Canceller(const std::atomic<bool>& stop) : m_stop(stop) {}

    void onProgress(double /*done*/, const Simulation& /*sim*/) override
    {
        if (m_stop)
            throw Cancelled();
    }

private:
    const std::atomic<bool>& m_stop;
};

// A cache-aside client of the same simulation that the console talks to.
class RedisLane final : public Lane {
public:
    RedisLane(const Contestant& contestant, const Setup& setup, const std::atomic<bool>& stop)
        : Lane(contestant), m_canceller(stop), m_sim(setup)
    {
    }

    void play(const Batch& batch) override
    {
        const std::uint64_t blocks = 5 * batch.events.size();
        if (limits::refusal(m_sim, {.blocks = blocks, .simulatedBytes = blocks * sizeclass::pageBytes}) ||
            m_sim.keyCount() > limits::keys)
            throw RaceFault(RaceFault::Cause::TooBig);

        Context context(m_sim, &m_canceller);
        // Each group's buckets are fetched two turns before it is served, and its keys one turn before.
        IdBatch upcoming = guessKeys(context, hashGroup(context, batch, 0));
        HashBatch later = hashGroup(context, batch, prefetchBatch);
        for (std::size_t first = 0; first < batch.events.size(); first += prefetchBatch) {
            const IdBatch guesses = std::exchange(upcoming, guessKeys(context, later));
            later = hashGroup(context, batch, first + std::size_t{2} * prefetchBatch);
            for (std::size_t index = first; index < std::min(first + prefetchBatch, batch.events.size()); ++index) {
                context.likelyKey = guesses[index - first];
                serve(context, batch.events[index], batch.nameOf(batch.events[index]));
            }
        }
        takeCounts();
    }

    std::uint64_t hostBytes() const override { return m_sim.hostBytes(); }

    // Redis evicts before a command, so the last write's victims are still there.
    void finish() override
    {
        Context context(m_sim, &m_canceller);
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
    // For a table too big for the host's cache. It starts fetching their buckets.
    HashBatch hashGroup(Context& context, const Batch& batch, std::size_t first) const
    {
        const Dict<Key>& keys = context.db().keys;
        HashBatch hashes{};
        if (keys.size() <= cachedEntries)
            return hashes;
        for (std::size_t index = first; index < std::min(first + prefetchBatch, batch.events.size()); ++index) {
            hashes[index - first] = m_sim.hash(batch.nameOf(batch.events[index]));
            prefetch(&keys.head(keys.bucketFor(hashes[index - first], 0)));
        }
        return hashes;
    }

    static IdBatch guessKeys(Context& context, const HashBatch& hashes)
    {
        const Dict<Key>& keys = context.db().keys;
        return keys.size() > cachedEntries ? prefetchKeys(keys, hashes) : IdBatch();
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

    Canceller m_canceller;
    Simulation m_sim;
};

} // namespace

Setup setupFor(const Contestant& contestant, Setup setup, const Room& room)
{
    setup.config = contestant.appliedTo(setup.config);
    setup.config.maxmemory = room.maxmemory;
    // A server that the kernel killed would have no result.
    setup.config.machineMemory = 0;
    return setup;
}

std::unique_ptr<Lane> makeRedisLane(const Contestant& contestant, const Setup& setup, const Room& room,
                                    const std::atomic<bool>& stop)
{
    return std::make_unique<RedisLane>(contestant, setupFor(contestant, setup, room), stop);
}

} // namespace keyglass
