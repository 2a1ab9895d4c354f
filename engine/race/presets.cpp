#include "engine/race/presets.h"

namespace keyglass {
namespace {

std::vector<Preset> makePresets()
{
    const auto named = [](std::string_view name) { return *Contestant::named(name); };
    const Contestant lru = named("allkeys-lru");
    const Contestant lfu = named("allkeys-lfu");
    const Contestant exactLru = named("exact-lru");
    const auto sampling = [&](std::int64_t samples) { return Contestant{.policy = lru.policy, .samples = samples}; };
    const Contestant neverForgetting{.policy = lfu.policy, .decayMinutes = 0};
    const auto zipf = [](std::uint64_t requests) { return Phase{{requests, Pattern::Zipf, 20'000}}; };
    const auto hotSet = [](std::uint64_t requests) { return Phase{{requests, Pattern::HotSet, 20'000}}; };
    const Phase steadyDay{{40'000, Pattern::Zipf, 5000}};

    return {
        {"samples", {zipf(200'000)}, {sampling(3), sampling(5), sampling(10), exactLru}, 2000, 100},
        {"scan",
         {steadyDay, {{6000, Pattern::Scan, 6000}, "scan:"}, {{12'000, Pattern::Zipf, 5000}}},
         {lru, lfu, exactLru, named("exact-lfu")},
         3000,
         1000},
        {"hotset", {hotSet(200'000)}, {lru, lfu, neverForgetting, named("exact-lfu")}, 2500, 500},
        {"loop",
         {{{60'000, Pattern::Scan, 1200}}},
         {lru, named("allkeys-random"), exactLru, named("belady")},
         1000,
         100},
    };
}

} // namespace

std::span<const Preset> presets()
{
    static const std::vector<Preset> all = makePresets();
    return all;
}

const Preset* findPreset(std::string_view name)
{
    const auto found = std::ranges::find(presets(), name, &Preset::name);
    return found == presets().end() ? nullptr : &*found;
}

} // namespace keyglass
