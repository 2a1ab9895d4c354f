#pragma once

#include "engine/base/translatable.h"
#include "engine/commands/reply.h"

#include <span>
#include <stdexcept>
#include <string_view>

namespace keyglass {

class Context;

// Ends a command with this error reply. Throw it before changing anything.
struct CommandError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The one description of a command. Dispatch, errors, completion, HELP and the reference page derive from it.
struct Command {
    enum Flag : std::uint8_t {
        None = 0,
        // Redis's denyoom: it can grow memory, so it is refused when out of memory.
        Grows = 1,
        // It acts on the simulator and the server never sees it: no eviction check, no count, no event-loop pass.
        // So SIM ADVANCE is exactly time passing.
        Outside = 2,
        // Outside, but it acts on the data, so it needs a living server.
        Workload = 3,
    };

    // Lower case; a subcommand is "object|encoding".
    std::string_view name;
    // As in Redis: the number of words with the name, or the negated minimum.
    int arity = 0;
    Flag flags = None;
    // As redis-cli hints it. Upper-case words are keywords; "key", "newkey", "source" and "destination" are keys.
    std::string_view syntax;
    // Marked with translatable("Command", ...).
    const char* summary = "";
    Reply (*run)(Context&, const Arguments&) = nullptr;
};

struct CommandFamily {
    std::string_view title;
    std::span<const Command> commands;
};

std::span<const CommandFamily> commandFamilies();
// By the first word, or the first two for a subcommand, in any letter case. Null if the model has no such command.
const Command* findCommand(std::span<const std::string> words);

} // namespace keyglass
