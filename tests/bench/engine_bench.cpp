#include "tests/engine/support/replies.h"

#include <benchmark/benchmark.h>

namespace keyglass::test {
namespace {

// Times the last line, on a copy of the state that the others make.
void command(benchmark::State& state, const std::vector<std::string_view>& lines)
{
    Simulation prepared;
    for (const std::string_view line : std::span(lines).first(lines.size() - 1))
        run(prepared, line);
    while (state.KeepRunning()) {
        Simulation sim = prepared;
        if (const Reply reply = run(sim, lines.back()); reply.isError())
            state.SkipWithError(reply.text.c_str());
        state.counters["host_MiB"] = static_cast<double>(sim.hostBytes()) / (1 << 20);
    }
}

BENCHMARK_CAPTURE(command, populate_100k, {"DEBUG POPULATE 100000"});
BENCHMARK_CAPTURE(command, populate_1M, {"DEBUG POPULATE 1000000"});
BENCHMARK_CAPTURE(command, fill_1M_with_ttls, {"SIM FILL 1000000 SIZE 10-200 TTL 1h-2h"});
BENCHMARK_CAPTURE(command, zipf_1M_requests_lru,
                  {"CONFIG SET maxmemory-policy allkeys-lru maxmemory 17mb",
                   "SIM TRAFFIC 1000000 ZIPF KEYS 1000000 SIZE 100"});
BENCHMARK_CAPTURE(command, a_day_over_100k_ttls, {"SIM FILL 100000 TTL 1h-2d", "SIM ADVANCE 1d"});
BENCHMARK_CAPTURE(command, hash_of_1M, {"SIM BUILD big HASH 1000000"});
BENCHMARK_CAPTURE(command, sorted_set_of_1M, {"SIM BUILD big ZSET 1000000"});

} // namespace
} // namespace keyglass::test
