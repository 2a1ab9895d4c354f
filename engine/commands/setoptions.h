#pragma once

#include "engine/commands/deadlines.h"

namespace keyglass {

// The options of SET and of GETEX.
struct SetOptions {
    enum class Condition : std::uint8_t { Always, IfAbsent, IfPresent };
    enum class Comparison : std::uint8_t { None, Equal, Different };

    Condition condition = Condition::Always;
    // Of the present value with the operand.
    Comparison comparison = Comparison::None;
    std::string_view operand;
    bool returnsOld = false;
    // The one keyword that says what becomes of the TTL, in lower case. It may be repeated.
    std::string ttlKeyword;
    TimeForm form;
    // Of the argument with the time, or 0.
    std::size_t timeIndex = 0;

    std::optional<Milliseconds> deadline(const Simulation& sim, const Arguments& arguments) const
    {
        return timeIndex == 0 ? std::nullopt : std::optional(deadlineArgument(sim, arguments, timeIndex, form, 1));
    }
};

// Each throws the server's error.
SetOptions readSetOptions(const Dialect& dialect, const Arguments& arguments);
SetOptions readGetexOptions(const Arguments& arguments);

} // namespace keyglass
