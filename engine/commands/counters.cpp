#include "engine/base/floats.h"
#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/store/strings.h"

#include <cmath>

namespace keyglass {
namespace {

// An absent key counts as 0. No number is as long as the part read, so a huge string fails without being copied.
std::string numberText(Context& context, KeyId id)
{
    constexpr std::size_t beyondAnyNumber = 8192;
    return id == noEntry ? "0" : context.key(id).value.text.read(0, beyondAnyNumber);
}

Reply add(Context& context, std::string_view name, std::int64_t amount)
{
    const KeyId id = lookupTyped(context, name, Access::Write, "string");
    const std::int64_t old = integerArgument(numberText(context, id));
    if (amount < 0 ? old < INT64_MIN - amount : old > INT64_MAX - amount)
        throw CommandError("ERR increment or decrement would overflow");
    if (id == noEntry)
        addKey(context, name, createInteger(context, amount));
    else
        storeInteger(context, id, old + amount);
    return Reply::integer(old + amount);
}

Reply increment(Context& context, const Arguments& arguments)
{
    return add(context, arguments[1], arguments.size() > 2 ? integerArgument(arguments[2]) : 1);
}

Reply decrement(Context& context, const Arguments& arguments)
{
    const std::int64_t amount = arguments.size() > 2 ? integerArgument(arguments[2]) : 1;
    if (amount == INT64_MIN)
        throw CommandError("ERR decrement would overflow");
    return add(context, arguments[1], -amount);
}

Reply incrementByFloat(Context& context, const Arguments& arguments)
{
    const KeyId id = lookupTyped(context, arguments[1], Access::Write, "string");
    const auto old = parseLongDouble(numberText(context, id));
    const auto amount = parseLongDouble(arguments[2]);
    if (!old || !amount)
        throw CommandError("ERR value is not a valid float");
    if (!std::isfinite(*old + *amount))
        throw CommandError("ERR increment would produce NaN or Infinity");
    std::string sum = formatLongDouble(*old + *amount);
    storeValue(context, arguments[1], id, createText(context, Bytes(sum)));
    return Reply::bulk(std::move(sum));
}

constexpr std::array commands{
    Command{"incr", 2, Command::Grows, "key", translatable("Command", "Adds 1 to an integer."), increment},
    Command{"decr", 2, Command::Grows, "key", translatable("Command", "Subtracts 1 from an integer."), decrement},
    Command{"incrby", 3, Command::Grows, "key increment", translatable("Command", "Adds to an integer."), increment},
    Command{"decrby", 3, Command::Grows, "key decrement", translatable("Command", "Subtracts from an integer."),
            decrement},
    Command{"incrbyfloat", 3, Command::Grows, "key increment",
            translatable("Command", "Adds to a decimal number, which is stored as text."), incrementByFloat},
};

} // namespace

std::span<const Command> counterCommands()
{
    return commands;
}

} // namespace keyglass
