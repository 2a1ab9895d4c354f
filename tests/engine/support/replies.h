#pragma once

#include "engine/commands/execute.h"

#include <ostream>

// Commands and replies as short text. Any test may use this by linking keyglass_testing.
namespace keyglass {

// Names a test that takes a profile.
inline void PrintTo(const Profile& profile, std::ostream* out)
{
    *out << profile.name;
}

} // namespace keyglass

namespace keyglass::test {

// Splits at spaces. There is no quoting.
Arguments wordsOf(std::string_view line);
Reply run(Simulation& sim, std::string_view line);

// On one line, in ASCII: +OK, -ERR ..., 5, "text", nil, [1, 2]. Long text shows as its start, length and hash.
std::string describe(const Reply& reply);
std::string describe(const Arguments& command);

// The value of one of INFO's fields. Throws if it is absent.
std::string infoField(const Reply& info, std::string_view name);
std::int64_t infoNumber(const Reply& info, std::string_view name);

// FNV-1a.
std::uint64_t hashOf(std::string_view bytes, std::uint64_t state = 0xcbf29ce484222325);

} // namespace keyglass::test
