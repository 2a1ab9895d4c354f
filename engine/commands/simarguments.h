#pragma once

#include "engine/commands/reply.h"
#include "engine/lab/filler.h"

#include <map>

namespace keyglass {

// Reads the arguments of a SIM subcommand. Each error names the cause and then the right form.
class SimArguments {
public:
    // From word `firstOption` on come pairs of a keyword of the subcommand's syntax and a value.
    SimArguments(const Arguments& arguments, std::size_t firstOption);

    [[noreturn]] void fail(std::string_view cause) const;
    // The keyword is given in upper case.
    std::optional<std::string_view> option(const std::string& keyword) const;

    std::uint64_t whole(std::string_view subject, std::string_view text, std::uint64_t least, std::uint64_t most) const;
    double decimal(std::string_view subject, std::string_view text, double most) const;
    // "1500ms" or "1.5s"; also m, h and d.
    Milliseconds duration(std::string_view text) const;
    // PREFIX, SIZE and TTL, over the defaults.
    Filler filler(Filler defaults) const;

private:
    const Arguments& m_arguments;
    std::map<std::string, std::string_view> m_options;
};

} // namespace keyglass
