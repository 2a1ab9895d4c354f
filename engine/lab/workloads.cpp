#include "engine/lab/workloads.h"

#include "engine/lab/requests.h"
#include "engine/reclaim/eventloop.h"
#include "engine/store/keyspace.h"
#include "engine/store/prefetch.h"

namespace keyglass {
namespace {

// Makes requests 0 to count - 1, each followed by its share of the duration.
template <typename Request>
void spread(Context& context, std::uint64_t count, Milliseconds duration, const Request& request)
{
    const auto total = static_cast<std::uint64_t>(duration);
    const std::uint64_t gap = total / count;
    const std::uint64_t gapRemainder = total % count;
    std::uint64_t carried = 0;
    BulkProgress progress(context, count);
    for (std::uint64_t index = 0; index < count && !context.sim.killed; ++index) {
        request(index);
        progress.finishOne();
        carried += gapRemainder;
        const bool carries = carried >= count;
        carried -= carries ? count : 0;
        if (gap > 0 || carries)
            passTime(context, static_cast<Milliseconds>(gap + (carries ? 1 : 0)), IdleRounds::Hide,
                     {progress.share(), progress.share()});
    }
}

// Draws requests a batch ahead, so that their keys can be fetched into the host's cache together.
class Lookahead {
public:
    Lookahead(const Traffic& traffic, std::uint64_t seed, std::string_view prefix)
        : m_source(traffic, seed), m_names(prefix)
    {
    }

    std::uint64_t next(Context& context)
    {
        const std::size_t index = m_taken++ % prefetchBatch;
        if (index == 0)
            refill(context);
        context.likelyKey = m_guesses[index];
        return m_keys[index];
    }

private:
    void refill(Context& context)
    {
        std::ranges::generate(m_keys, [this] { return m_source.next(); });
        if (context.db().keys.size() <= cachedEntries)
            return;
        HashBatch hashes{};
        std::ranges::transform(m_keys, hashes.begin(),
                               [&](std::uint64_t key) { return context.sim.hash(m_names.with(key)); });
        m_guesses = prefetchKeys(context.db().keys, hashes);
    }

    RequestSource m_source;
    NumberedText m_names;
    std::array<std::uint64_t, prefetchBatch> m_keys{};
    IdBatch m_guesses{};
    std::uint64_t m_taken = 0;
};

} // namespace

CacheClient::CacheClient(Context& context, const Filler& filler, std::uint64_t seed)
    : m_context(context), m_filler(filler), m_random(seed), m_names(filler.prefix), m_values("value:")
{
}

bool CacheClient::get(std::uint64_t key)
{
    return requestGet(m_context, m_names.with(key));
}

bool CacheClient::set(std::uint64_t key)
{
    Bytes content = Bytes::padded(m_values.with(key), m_filler.size.draw(m_random));
    std::optional<Milliseconds> ttl;
    if (m_filler.ttl)
        ttl = static_cast<Milliseconds>(m_filler.ttl->draw(m_random));
    return requestSet(m_context, m_names.with(key), std::move(content), ttl);
}

std::uint64_t fillKeys(Context& context, const Filler& filler, std::uint64_t count, Milliseconds duration)
{
    CacheClient client(context, filler, context.sim.random.next());
    std::uint64_t written = 0;
    NumberedText names(filler.prefix);
    spread(context, count, duration, [&](std::uint64_t key) {
        prefetchAhead(context, names, key);
        written += client.set(key) ? 1 : 0;
    });
    return written;
}

// The requests have a generator of their own, so that they do not depend on the policy.
std::uint64_t runTraffic(Context& context, const Filler& filler, const Traffic& traffic)
{
    Lookahead source(traffic, context.sim.random.next(), filler.prefix);
    CacheClient client(context, filler, context.sim.random.next());
    Random kinds(traffic.writeShare > 0 ? context.sim.random.next() : 0);
    std::uint64_t hits = 0;
    spread(context, traffic.requests, traffic.duration(), [&](std::uint64_t /*request*/) {
        const std::uint64_t key = source.next(context);
        const bool reads = traffic.writeShare == 0 || kinds.fraction() >= traffic.writeShare;
        if (reads && client.get(key))
            ++hits;
        else if (!context.sim.killed)
            client.set(key);
    });
    return hits;
}

void dropKeys(Context& context, std::size_t count)
{
    const Dict<Key>& keys = context.db().keys;
    BulkProgress progress(context, count);
    std::size_t unvisited = keys.size();
    for (KeyId id = 0; count > 0; ++id) {
        if (!keys.contains(id) || context.sim.random.below(unvisited--) >= count)
            continue;
        deleteKey(context, id, DeleteCause::Del);
        --count;
        progress.finishOne();
    }
}

} // namespace keyglass
