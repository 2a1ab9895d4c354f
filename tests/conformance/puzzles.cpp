#include "tests/conformance/experiments.h"

#include <fmt/core.h>

// Things that have puzzled users of Redis, as they would do them.
namespace keyglass::test {
namespace {

Figure counted(std::string label, std::int64_t value, double margin = 0, double relativeMargin = 0)
{
    return {std::move(label), static_cast<double>(value), margin, relativeMargin};
}

std::int64_t isOutOfMemory(const Reply& reply)
{
    return reply.isError() && reply.text.starts_with("OOM") ? 1 : 0;
}

std::int64_t setKeys(Server& server, std::size_t count, std::string_view prefix, std::size_t size,
                     std::string_view options = "")
{
    const std::string value(size, 'x');
    const auto replies = server.repeat(
        count, [&](std::size_t index) { return fmt::format("SET {}{} {}{}", prefix, index, value, options); });
    return std::ranges::count(replies, Reply::ok());
}

Figures volatilePolicyWithoutTtls(Server& server)
{
    server.call("CONFIG SET maxmemory 3mb maxmemory-policy volatile-lru");
    Figures figures{counted("no TTLs, writes accepted of 3,000", setKeys(server, 3000, "k:", 1000), 0, 0.02)};
    // Enough over the limit that a real server's shrinking client buffers cannot bring it back under.
    server.call("CONFIG SET maxmemory 2900kb");
    figures.push_back(counted("no TTLs, evicted", server.info("evicted_keys")));
    figures.push_back(counted("no TTLs, a read's length", server.call("STRLEN k:0").number));
    figures.push_back(counted("no TTLs, SET with EX refused", isOutOfMemory(server.call("SET t v EX 100"))));
    figures.push_back(counted("no TTLs, EXPIRE accepted", server.call("EXPIRE k:1 1000").number));
    figures.push_back(counted("no TTLs, that key exists next", server.call("EXISTS k:1").number));
    server.call("CONFIG SET maxmemory-policy allkeys-lru");
    figures.push_back(counted("no TTLs, SET refused under allkeys-lru", isOutOfMemory(server.call("SET t v"))));
    return figures;
}

Figures deadKeysAmongLongLivedOnes(Server& server)
{
    setKeys(server, 100'000, "long:", 1, " EX 86400");
    setKeys(server, 5000, "short:", 1, " PX 1000");
    server.wait(11'000);
    // A count of about 100 rare events, so single runs differ by a dozen either way.
    Figures figures{counted("lingering, reclaimed of 5,000 in 10 s", 105'000 - server.call("DBSIZE").number, 50)};
    figures.push_back(counted("lingering, listed by KEYS", std::ssize(server.call("KEYS short:*").items)));
    figures.push_back(counted("lingering, found by EXISTS", countExisting(server, "short:", 0, 5000)));
    figures.push_back(counted("lingering, DBSIZE after that", server.call("DBSIZE").number));
    return figures;
}

Figures deadKeysAlone(Server& server)
{
    setKeys(server, 5000, "short:", 1, " PX 1000");
    // The last keys wait for the table to shrink, which takes a busy machine several ticks.
    server.wait(3000);
    return {counted("lingering, DBSIZE without long-lived keys", server.call("DBSIZE").number)};
}

Figures frequencyCounter(Server& server)
{
    const auto counterAfter = [&](std::size_t reads) {
        server.repeat(reads, [](std::size_t /*index*/) { return "GET k"; });
        return server.call("OBJECT FREQ k").number;
    };
    server.call("CONFIG SET maxmemory-policy allkeys-lfu lfu-decay-time 0");
    server.call("SET k v");
    Figures figures{counted("counter, new key", counterAfter(0)), counted("counter, 1 read", counterAfter(1))};
    server.call("CONFIG SET lfu-log-factor 0");
    figures.push_back(counted("counter, 100 reads at factor 0", counterAfter(99)));
    figures.push_back(counted("counter, 300 reads at factor 0", counterAfter(200)));
    return figures;
}

Figures oneHugeWrite(Server& server)
{
    server.call("CONFIG SET maxmemory 10mb maxmemory-policy allkeys-lru");
    server.call("DEBUG POPULATE 10000 key 100");
    server.wait(2000);
    server.call("SETBIT seen 400000000 1");
    server.wait(1000);
    Figures figures{counted("overshoot, used memory after a silent second", server.info("used_memory"), 0, 0.01)};
    server.wait(1000);
    // When the culprit goes is a matter of luck: the margin is a fifth of the keys.
    figures.push_back(counted("overshoot, evicted a second later", server.info("evicted_keys"), 2000));
    figures.push_back(counted("overshoot, the big key exists", server.call("EXISTS seen").number));
    return figures;
}

Figures youngKeysEvicted(Server& server, std::string_view policy, int samples)
{
    server.call(fmt::format("CONFIG SET maxmemory-policy {} maxmemory-samples {}", policy, samples));
    setKeys(server, 5000, "old:", 100, " EX 86400");
    server.wait(2000);
    setKeys(server, 5000, "new:", 100, " EX 60");
    server.wait(2000);
    evictBytes(server, 1'000'000);
    Figures figures;
    for (const std::string age : {"old", "new"}) {
        const std::string label = fmt::format("early loss, {} keys lost, {}, {} samples", age, policy, samples);
        figures.push_back(counted(label, 5000 - countExisting(server, age + ':', 0, 5000), 150));
    }
    return figures;
}

} // namespace

std::vector<Experiment> puzzleExperiments(const Profile& /*profile*/)
{
    std::vector<Experiment> experiments{volatilePolicyWithoutTtls, deadKeysAmongLongLivedOnes, deadKeysAlone,
                                        frequencyCounter, oneHugeWrite};
    for (const int samples : {1, 5, 10})
        experiments.emplace_back([=](Server& server) { return youngKeysEvicted(server, "volatile-lru", samples); });
    experiments.emplace_back([](Server& server) { return youngKeysEvicted(server, "volatile-ttl", 5); });
    return experiments;
}

} // namespace keyglass::test
