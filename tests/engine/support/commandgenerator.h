#pragma once

#include "engine/base/random.h"
#include "engine/commands/reply.h"
#include "engine/store/profile.h"

#include <span>

// Seeded random commands. Any test may use them by linking keyglass_testing.
namespace keyglass::test {

struct GeneratedCommand {
    Arguments arguments;
    // Those worth inspecting afterwards.
    std::vector<std::string> keys;
};

// Each mix is a list of command forms with placeholders, in commandgenerator.cpp.
enum class Mix : std::uint8_t {
    // Strings, counters, keys and TTLs at their boundaries, with bad arguments among them. No reply depends on
    // chance, nor on the clock beyond the TTLs it reports, so a real server can be given the same commands.
    Keys,
    // As Keys, over several databases.
    Databases,
    // As Keys, while the policy and a limit too high to reach keep changing.
    Policies,
    // Values from 32 KiB.
    BigValues,
    // CONFIG, and what clients send on connecting.
    Settings,
    // Names and values at the lengths where any profile's layout changes, in and out of transactions.
    Layouts,
    // The options of SET and SCAN that only some servers have.
    Dialects,
    // For the model alone: as Databases, with short TTLs, SIM commands, tight limits and both expiry cycles.
    Everything,
};

class CommandGenerator {
public:
    explicit CommandGenerator(std::uint64_t seed, Mix mix = Mix::Everything,
                              const Profile& profile = profiles().front());

    GeneratedCommand next();

private:
    GeneratedCommand fromForm();
    void planTransaction();
    std::string pick(std::span<const std::string_view> choices);
    std::string text(std::size_t length);
    std::string value();
    std::string key();
    std::string edgeKey();
    std::string edgeValue();
    std::string ttl(std::int64_t perSecond);
    std::string expand(std::string_view word);
    void spoil(Arguments& arguments);

    Random m_random;
    Mix m_mix;
    const Profile* m_profile;
    std::vector<std::string_view> m_forms;
    std::int64_t m_ttlsMade = 0;
    // Of the latest key at an edge.
    std::size_t m_nameLength = 0;
    std::vector<GeneratedCommand> m_planned;
};

} // namespace keyglass::test
