#pragma once

#include "engine/commands/reply.h"
#include "engine/store/simulation.h"

// What one key would cost on each profile.
namespace keyglass {

// The tables' cost for each key depends on how many there are, so it is taken at so many.
constexpr std::uint32_t comparedTableKeys = 100'000;
// A collection beyond these takes too long to rebuild between two steps.
constexpr std::uint64_t mostComparedElements = 5000;
constexpr std::uint64_t mostComparedBytes = 1 << 20;

struct StoredKey {
    const Key& key() const { return sim.databases[0].keys[0]; }
    bool hasTtl() const { return sim.databases[0].hasTtl(0); }
    // Its name and value, without links.
    std::uint64_t ownBytes() const;
    // Its mean share of a table's buckets and links. A key with a TTL has it twice.
    double tableShare() const;
    double totalBytes() const { return static_cast<double>(ownBytes()) + tableShare() * (hasTtl() ? 2 : 1); }

    // Holds only this key.
    Simulation sim;
};

// The key, written afresh on each of profiles() with this simulation's encoding limits. Empty past the limits above.
std::vector<StoredKey> storeOnEachProfile(const Simulation& sim, int database, KeyId id);

// Does the same, but remembers the last few collections: most steps and ticks leave theirs as it was.
class KeyComparer {
public:
    std::vector<StoredKey> store(const Simulation& sim, int database, KeyId id);

private:
    // All that the result depends on.
    struct Recipe {
        Arguments command;
        Config config;
        std::optional<Milliseconds> deadline;

        bool operator==(const Recipe&) const = default;
    };

    struct Remembered {
        Recipe recipe;
        std::vector<StoredKey> stored;
    };

    std::vector<StoredKey> storeCollection(Recipe recipe);

    std::vector<Remembered> m_recent;
};

} // namespace keyglass
