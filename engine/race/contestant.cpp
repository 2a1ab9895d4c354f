#include "engine/race/contestant.h"

namespace keyglass {

std::optional<Contestant> Contestant::named(std::string_view policyName, const Profile& server)
{
    for (const Contestant& contestant : all(server)) {
        if (contestant.policyName() == policyName)
            return contestant;
    }
    return std::nullopt;
}

std::vector<Contestant> Contestant::all(const Profile& server)
{
    std::vector<Contestant> contestants;
    for (const bool volatileOnly : {false, true}) {
        for (const EvictionPolicy& each : server.policies) {
            if (each.volatileOnly == volatileOnly)
                contestants.push_back({.policy = each});
        }
    }
    for (const Kind reference : {Kind::ExactLru, Kind::ExactLfu, Kind::Belady})
        contestants.push_back({.kind = reference});
    return contestants;
}

std::string_view Contestant::policyName() const
{
    return std::array<std::string_view, 4>{policy.name, "exact-lru", "exact-lfu",
                                           "belady"}[static_cast<std::size_t>(kind)];
}

std::string Contestant::name() const
{
    std::string text(policyName());
    for (const ContestantSetting& setting : contestantSettings) {
        if (const auto value = this->*setting.value)
            text.append(":").append(setting.name).append("=").append(std::to_string(*value));
    }
    return text;
}

Config Contestant::appliedTo(Config config) const
{
    const std::string_view nearest = kind == Kind::ExactLfu ? "allkeys-lfu" : "allkeys-lru";
    config.policy = isRedis() ? policy : named(nearest)->policy;
    for (const ContestantSetting& setting : contestantSettings)
        config.*setting.target = (this->*setting.value).value_or(config.*setting.target);
    return config;
}

bool ContestantSetting::appliesTo(const Contestant& contestant) const
{
    const EvictionRule rule = contestant.policy.rule;
    return lfuOnly ? rule == EvictionRule::Lfu : rule != EvictionRule::None && rule != EvictionRule::Random;
}

} // namespace keyglass
