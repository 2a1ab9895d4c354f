#include "tests/conformance/experiments.h"

#include "engine/lab/traffic.h"
#include "engine/store/reclaimrules.h"

#include <fmt/core.h>

namespace keyglass::test {
namespace {

double percent(std::int64_t part, std::int64_t whole)
{
    return 100 * static_cast<double>(part) / static_cast<double>(whole);
}

// Half of 10,000 keys in a strict order are evicted. A wrong victim is one that an exact policy would have kept.
Figures wrongVictims(Server& server, const Profile& profile, std::string_view policy, int samples)
{
    constexpr std::size_t keys = 10'000;
    const bool byTtl = policy == "volatile-ttl";
    server.call(fmt::format("CONFIG SET maxmemory-policy {} maxmemory-samples {}", policy, samples));
    std::vector<std::string> names(keys);
    for (std::size_t index = 0; index < keys; ++index)
        names[index] = fmt::format("k{}", index);
    server.writeAged(names, std::string(100, 'v'));
    server.repeat(byTtl ? keys : 0,
                  [](std::size_t index) { return fmt::format("EXPIRE k{} {}", index, 1000 + index); });
    // Under LRU these reads would save the older half.
    server.repeat(policy.ends_with("lrm") ? keys / 2 : 0,
                  [](std::size_t index) { return fmt::format("STRLEN k{}", index); });
    server.settledMemory();

    const std::uint64_t ttlBytes = byTtl && profile.table->needsLink(0) ? profile.table->linkBytes : 0;
    const std::int64_t keyBytes = server.call("MEMORY USAGE k5000").number + static_cast<std::int64_t>(ttlBytes);
    evictBytes(server, keyBytes * std::ssize(names) / 2);
    const std::int64_t evicted = server.info("evicted_keys");
    const std::int64_t spared = countExisting(server, "k", 0, static_cast<std::size_t>(evicted));
    return {{fmt::format("wrong victims in percent, {}, {} samples", policy, samples), percent(spared, evicted), 2}};
}

// With one key to a sample, some samples of a thinning table meet only empty buckets.
Figures refusedWrites(Server& server)
{
    constexpr std::size_t writes = 2000;
    server.call("CONFIG SET maxmemory-policy allkeys-lru maxmemory-samples 1");
    server.call("DEBUG POPULATE 4200 key 1000");
    server.call(fmt::format("CONFIG SET maxmemory {}", server.settledMemory()));
    const std::string value(1500, 'v');
    const auto replies =
        server.repeat(writes, [&](std::size_t index) { return fmt::format("SET k{} {}", index, value); });
    return {{"writes refused in percent, allkeys-lru, 1 samples",
             percent(std::ranges::count_if(replies, &Reply::isError), writes), 1}};
}

// Cache-aside traffic at 10,000 requests a second, with room for a tenth of the keys.
Figures hitRatio(Server& server, std::string_view policy)
{
    constexpr Traffic traffic{.requests = 80'000, .pattern = Pattern::Zipf, .keys = 20'000, .rate = 10'000};
    constexpr std::size_t batchSize = 100;
    // Decay is off, as it would matter whether the real clock's minute happens to turn.
    server.call(fmt::format("CONFIG SET maxmemory-policy {} lfu-decay-time 0 maxmemory {}", policy,
                            server.info("used_memory") + 2'200'000));
    RequestSource source(traffic, 1);
    Random ttls(2);
    const std::string value(1000, 'v');
    const Milliseconds start = server.elapsed();
    for (std::uint64_t made = 0; made < traffic.requests; made += batchSize) {
        const Milliseconds early = start + static_cast<Milliseconds>(made * 1000 / traffic.rate) - server.elapsed();
        // Slower requests would make the LRU clock finer.
        if (early < -1000 && (policy.ends_with("lru") || policy.ends_with("lrm")))
            throw FellBehind();
        server.wait(std::max<Milliseconds>(early, 0));
        std::vector<std::uint64_t> keys(batchSize);
        std::ranges::generate(keys, [&] { return source.next(); });
        const auto replies =
            server.repeat(batchSize, [&](std::size_t index) { return fmt::format("GET k{}", keys[index]); });
        std::vector<std::string> writes;
        for (std::size_t index = 0; index < batchSize; ++index) {
            const std::uint64_t ttl = 1000 + ttls.below(100'000);
            if (replies[index].kind == Reply::Kind::Nil)
                writes.push_back(fmt::format("SET k{} {} EX {}", keys[index], value, ttl));
        }
        server.repeat(writes.size(), [&](std::size_t index) { return writes[index]; });
    }
    return {
        {fmt::format("hit ratio in percent, {}", policy), percent(server.info("keyspace_hits"), traffic.requests), 1}};
}

// An idle server's event loop turns once for each tick. The model's ticks are never late.
double ticksSoFar(Server& server, int hz)
{
    return dynamic_cast<ModelServer*>(&server) == nullptr ? static_cast<double>(server.info("eventloop_cycles"))
                                                          : static_cast<double>(server.elapsed() * hz) / 1000;
}

// The cycle treats each database alone, so several give a steadier mean in the same time.
Figures reclaimRate(Server& server, std::size_t deadPercent, int hz)
{
    constexpr int databases = 8;
    server.call(fmt::format("CONFIG SET hz {}", hz));
    prepareDeadKeys(server, databases, deadPercent);
    const double ticksBefore = ticksSoFar(server, hz);
    server.call("DEBUG SET-ACTIVE-EXPIRE 1");
    const Milliseconds start = server.elapsed();
    server.wait(4000);
    const auto reclaimed = static_cast<double>(server.info("expired_keys"));
    const double seconds = static_cast<double>(server.elapsed() - start) / 1000;
    if (ticksSoFar(server, hz) - ticksBefore < 0.88 * seconds * hz)
        throw FellBehind();
    return {{fmt::format("dead keys reclaimed a second, {}% dead, hz {}", deadPercent, hz),
             reclaimed / databases / seconds, 0, 0.25}};
}

Figures meanCounter(Server& server, std::size_t accesses, std::size_t keys)
{
    constexpr std::size_t accessesPerCommand = 100;
    server.call("CONFIG SET maxmemory-policy allkeys-lfu lfu-decay-time 0");
    double sum = 0;
    for (std::size_t key = 0; key < keys; ++key) {
        server.send({{"DEL", "k"}, {"SET", "k", "v"}});
        Arguments touch(accessesPerCommand + 1, "k");
        touch[0] = "TOUCH";
        server.send(std::vector(accesses / accessesPerCommand, touch));
        sum += static_cast<double>(server.call("OBJECT FREQ k").number);
    }
    return {{fmt::format("mean LFU counter after {} accesses", accesses), sum / static_cast<double>(keys), 0, 0.07}};
}

} // namespace

void prepareDeadKeys(Server& server, int databases, std::size_t deadPercent)
{
    server.call("DEBUG SET-ACTIVE-EXPIRE 0");
    for (int database = 0; database < databases; ++database) {
        // The same names would fall into the same buckets, and every database would give the same result.
        server.call(fmt::format("SELECT {}", database));
        server.repeat(20'000, [&](std::size_t index) {
            return fmt::format("SET k{}:{} v PX {}", database, index, index % 100 < deadPercent ? 1 : 3'600'000);
        });
    }
    server.settledMemory();
}

void evictBytes(Server& server, std::int64_t bytes)
{
    const std::int64_t limit = server.info("used_memory") - bytes;
    server.call(fmt::format("CONFIG SET maxmemory {}", limit));
    // INFO's own reply counts as used memory, so the end shows as a count that stands still.
    for (std::int64_t before = -1, evicted = 0; before != evicted;
         before = std::exchange(evicted, server.info("evicted_keys"))) {
        // Redis 8.8 gives up at an empty sample, until the next command.
        server.repeat(100, [](std::size_t /*index*/) { return "PING"; });
        server.wait(100);
    }
    server.call("CONFIG SET maxmemory 0");
}

std::int64_t countExisting(Server& server, const std::string& prefix, std::size_t first, std::size_t end)
{
    const auto replies = server.repeat(
        end - first, [&](std::size_t index) { return fmt::format("EXISTS {}{}", prefix, first + index); });
    return std::ranges::count(replies, Reply::integer(1));
}

std::vector<Experiment> wrongVictimExperiments(const Profile& profile)
{
    std::vector<Experiment> experiments;
    for (const int samples : {1, 2, 3, 5, 10, 20})
        experiments.emplace_back([=](Server& server) { return wrongVictims(server, profile, "allkeys-lru", samples); });
    for (const std::string_view policy : {"volatile-ttl", "allkeys-random", "allkeys-lrm"}) {
        if (std::ranges::count(profile.policies, policy, &EvictionPolicy::name) > 0)
            experiments.emplace_back([=](Server& server) { return wrongVictims(server, profile, policy, 5); });
    }
    if (profile.reclaiming->emptySampleEndsEviction)
        experiments.emplace_back(refusedWrites);
    return experiments;
}

std::vector<Experiment> hitRatioExperiments(const Profile& profile)
{
    std::vector<Experiment> experiments;
    for (const EvictionPolicy& policy : profile.policies) {
        if (policy.rule != EvictionRule::None)
            experiments.emplace_back([=](Server& server) { return hitRatio(server, policy.name); });
    }
    return experiments;
}

std::vector<Experiment> expiryExperiments(const Profile& /*profile*/)
{
    std::vector<Experiment> experiments;
    for (const int hz : {10, 50}) {
        for (const std::size_t deadPercent : {5U, 10U, 20U})
            experiments.emplace_back([=](Server& server) { return reclaimRate(server, deadPercent, hz); });
    }
    return experiments;
}

std::vector<Experiment> lfuExperiments(const Profile& /*profile*/)
{
    std::vector<Experiment> experiments;
    for (const std::size_t accesses : {100U, 1000U, 10'000U, 100'000U})
        experiments.emplace_back([=](Server& server) {
            return meanCounter(server, accesses, std::min<std::size_t>(200, 2'000'000 / accesses));
        });
    return experiments;
}

} // namespace keyglass::test
