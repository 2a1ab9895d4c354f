#pragma once

#include "engine/commands/execute.h"

namespace keyglass {

// A command, or, without arguments, time passing.
struct Input {
    Arguments arguments;
    Milliseconds duration = 0;

    bool isCommand() const { return !arguments.empty(); }
    bool operator==(const Input&) const = default;
};

// Time passing replies nil.
Reply apply(Simulation& sim, const Input& input, Observer* observer = nullptr);

} // namespace keyglass
