#pragma once

#include "engine/store/profile.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace keyglass {

// One of Redis's policies with its settings, or a policy to measure those against.
struct Contestant {
    enum class Kind : std::uint8_t { Redis, ExactLru, ExactLfu, Belady };

    // By the policy's name alone.
    static std::optional<Contestant> named(std::string_view policyName, const Profile& server = profiles().front());
    // The server's own policies, then the references.
    static std::vector<Contestant> all(const Profile& server = profiles().front());

    bool isRedis() const { return kind == Kind::Redis; }
    std::string_view policyName() const;
    // "allkeys-lfu:samples=10:decay=0"
    std::string name() const;
    // A reference sets the policy of Redis's that comes nearest to it.
    Config appliedTo(Config config) const;

    bool operator==(const Contestant&) const = default;

    Kind kind = Kind::Redis;
    EvictionPolicy policy;
    // What is not given is the server's.
    std::optional<std::int64_t> samples;
    std::optional<std::int64_t> logFactor;
    std::optional<std::int64_t> decayMinutes;
};

struct ContestantSetting {
    bool appliesTo(const Contestant& contestant) const;

    std::string_view name;
    // Redis's name for it.
    std::string_view option;
    std::optional<std::int64_t> Contestant::* value;
    std::int64_t Config::* target;
    std::int64_t least;
    std::int64_t most;
    bool lfuOnly;
};

constexpr std::array<ContestantSetting, 3> contestantSettings{{
    {"samples", "maxmemory-samples", &Contestant::samples, &Config::maxmemorySamples, 1, 1000, false},
    {"log-factor", "lfu-log-factor", &Contestant::logFactor, &Config::lfuLogFactor, 0, INT32_MAX, true},
    {"decay", "lfu-decay-time", &Contestant::decayMinutes, &Config::lfuDecayMinutes, 0, INT32_MAX, true},
}};

} // namespace keyglass
