#include "tests/conformance/support/realserver.h"

#include <fmt/core.h>

// Measures the figures of engine/store/costs.h on a real server, in its main thread's CPU time. See docs/costs.md.
namespace keyglass::test {
namespace {

constexpr std::size_t keys = 131'072;

double cpuNanoseconds(Server& server)
{
    const Reply info = server.call("INFO cpu");
    return 1e9 * (std::stod(infoField(info, "used_cpu_user_main_thread")) +
                  std::stod(infoField(info, "used_cpu_sys_main_thread")));
}

// The CPU time that follows the command over a second, less that of the idle second before.
double costOf(Server& server, std::string_view command)
{
    const double start = cpuNanoseconds(server);
    server.wait(1000);
    const double middle = cpuNanoseconds(server);
    server.call(command);
    server.wait(1000);
    return cpuNanoseconds(server) - middle - (middle - start);
}

void fill(Server& server, std::string_view options)
{
    server.call("DEBUG SET-ACTIVE-EXPIRE 0");
    server.repeat(keys, [&](std::size_t index) { return fmt::format("SET key:{} {:v>100}{}", index, 'v', options); });
    server.settledMemory();
}

// At the highest effort a round checks 65 keys, and at hz 500 there are enough rounds to measure.
double checkDeadline(Server& server)
{
    fill(server, " EX 3600");
    server.call("CONFIG SET hz 500 active-expire-effort 10");
    const std::int64_t passes = server.info("eventloop_cycles");
    const double spent = costOf(server, "DEBUG SET-ACTIVE-EXPIRE 1");
    const double ticks = static_cast<double>(server.info("eventloop_cycles") - passes) / 2;
    return spent / (ticks * 65);
}

double expireKey(Server& server)
{
    fill(server, " PX 1");
    const double spent = costOf(server, "DEBUG SET-ACTIVE-EXPIRE 1");
    return spent / static_cast<double>(server.info("expired_keys"));
}

template <int Samples>
double evictKey(Server& server)
{
    fill(server, "");
    server.call(fmt::format("CONFIG SET maxmemory-policy allkeys-lru maxmemory-samples {}", Samples));
    const double spent = costOf(server, fmt::format("CONFIG SET maxmemory {}", server.info("used_memory") / 2));
    return spent / static_cast<double>(server.info("evicted_keys"));
}

// One more key starts a rehash of the full table, in which 1 - 1/e of the buckets hold a chain.
double rehashChain(Server& server)
{
    fill(server, "");
    server.call("CONFIG SET activerehashing no hz 100");
    server.call("SET one more");
    return costOf(server, "CONFIG SET activerehashing yes") / (0.632 * keys);
}

double populateKey(Server& server)
{
    return costOf(server, fmt::format("DEBUG POPULATE {}", keys)) / keys;
}

double matchKey(Server& server)
{
    fill(server, "");
    return costOf(server, "KEYS nothing") / keys;
}

double medianOf(double (*measure)(Server&))
{
    std::array<double, 5> runs{};
    for (double& run : runs) {
        RealServer server;
        run = measure(server);
    }
    std::ranges::sort(runs);
    return runs[runs.size() / 2];
}

void calibrate()
{
    const double check = medianOf(checkDeadline);
    const double fewSamples = medianOf(evictKey<5>);
    const double sample = (medianOf(evictKey<25>) - fewSamples) / 20;
    fmt::print("checkDeadline {:.0f} ns\nexpireKey {:.0f} ns\n", check, medianOf(expireKey) - check);
    fmt::print("sampleKey {:.0f} ns\nevictKey {:.0f} ns\n", sample, fewSamples - 5 * sample);
    fmt::print("rehashChain {:.0f} ns\n", medianOf(rehashChain));
    fmt::print("populateKey {:.0f} ns\nmatchKey {:.0f} ns\n", medianOf(populateKey), medianOf(matchKey));
}

} // namespace
} // namespace keyglass::test

int main()
{
    using keyglass::test::RealServer;
    if (!RealServer::isAvailable()) {
        fmt::print(stderr, "{}\n", RealServer::absence);
        return 1;
    }
    keyglass::test::calibrate();
    return 0;
}
