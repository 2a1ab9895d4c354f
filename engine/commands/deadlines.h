#pragma once

#include "engine/commands/command.h"
#include "engine/store/context.h"

// What the commands that set a deadline share.
namespace keyglass {

// How a command states a time: in which unit, and whether from now or from 1970.
struct TimeForm {
    Milliseconds unit = 1;
    bool fromNow = true;
};

constexpr TimeForm inSeconds{1000, true};
constexpr TimeForm inMilliseconds{1, true};
constexpr TimeForm atSecond{1000, false};
constexpr TimeForm atMillisecond{1, false};

// Reads arguments[index], which must be at least `least`. Throws Redis's errors.
Milliseconds deadlineArgument(const Simulation& sim, const Arguments& arguments, std::size_t index, TimeForm form,
                              std::int64_t least);
// A deadline that is not in the future deletes the key at once.
void applyDeadline(Context& context, KeyId id, Milliseconds deadline);

} // namespace keyglass
