#include "engine/base/floats.h"
#include "engine/commands/collections/membercommands.h"
#include "engine/commands/collections/tables.h"
#include "engine/store/collections/elements.h"

#include <cmath>

namespace keyglass {
namespace {

constexpr ValueType type = ValueType::Hash;

Editor openOrCreate(Context& context, std::string_view name)
{
    const auto existing = openCollection(context, name, Access::Write, type);
    return existing ? *existing : addCollection(name, createCollection(context, Encoding::HashListpack));
}

// Returns the number of new fields.
std::size_t putPairs(Editor& hash, Words pairs)
{
    expectElements(hash, pairs.size() / 2);
    expectLength(hash, std::ranges::max_element(pairs, {}, &std::string::size)->size());
    std::size_t added = 0;
    for (std::size_t index = 0; index < pairs.size(); index += 2)
        added += putMember(hash, {Bytes(pairs[index]), Bytes(pairs[index + 1])}) ? 1 : 0;
    return added;
}

Reply hset(Context& context, const Arguments& arguments)
{
    if (arguments.size() % 2 != 0)
        throwWrongArity(lowerCase(arguments[0]));
    Editor hash = openOrCreate(context, arguments[1]);
    return Reply::integer(putPairs(hash, Words(arguments).subspan(2)));
}

Reply hmset(Context& context, const Arguments& arguments)
{
    hset(context, arguments);
    return Reply::ok();
}

Reply hsetnx(Context& context, const Arguments& arguments)
{
    Editor hash = openOrCreate(context, arguments[1]);
    return Reply::integer(findMember(hash, Bytes(arguments[2])) ? 0 : putPairs(hash, Words(arguments).subspan(2)));
}

Bytes counterOf(Editor& hash, const Bytes& field)
{
    const std::optional<Position> position = findMember(hash, field);
    return position ? memberAt(hash, *position).value : Bytes("0");
}

Reply hincrby(Context& context, const Arguments& arguments)
{
    const std::int64_t increment = integerArgument(arguments[3]);
    Editor hash = openOrCreate(context, arguments[1]);
    const Bytes field(arguments[2]);
    const std::optional<std::int64_t> old = integerOf(counterOf(hash, field));
    if (!old)
        throw CommandError("ERR hash value is not an integer");
    if (increment > 0 ? *old > INT64_MAX - increment : *old < INT64_MIN - increment)
        throw CommandError("ERR increment or decrement would overflow");
    putMember(hash, {field, textOf(*old + increment)});
    return Reply::integer(*old + increment);
}

Reply hincrbyfloat(Context& context, const Arguments& arguments)
{
    const std::optional<long double> increment = parseLongDouble(arguments[3]);
    if (!increment)
        throw CommandError("ERR value is not a valid float");
    if (std::isinf(*increment))
        throw CommandError("ERR value is NaN or Infinity");
    Editor hash = openOrCreate(context, arguments[1]);
    const Bytes field(arguments[2]);
    const std::optional<long double> old = parseLongDouble(counterOf(hash, field).toString());
    if (!old)
        throw CommandError("ERR hash value is not a float");
    if (!std::isfinite(*old + *increment))
        throw CommandError("ERR increment would produce NaN or Infinity");
    std::string sum = formatLongDouble(*old + *increment);
    putMember(hash, {field, Bytes(sum)});
    return Reply::bulk(std::move(sum));
}

Reply answerValue(const std::optional<Member>& member)
{
    return member ? Reply::bulk(member->value.toString()) : Reply::nil();
}

Reply answerLength(const std::optional<Member>& member)
{
    return Reply::integer(member ? member->value.size() : 0);
}

constexpr std::array commands{
    Command{"hset", -4, Command::Grows, "key field value [field value ...]",
            translatable("Command", "Sets fields of a hash, and counts the new ones."), hset},
    Command{"hmset", -4, Command::Grows, "key field value [field value ...]",
            translatable("Command", "The older form of HSET, which replies OK."), hmset},
    Command{"hsetnx", 4, Command::Grows, "key field value",
            translatable("Command", "Sets a field unless the hash has it already."), hsetnx},
    Command{"hget", 3, Command::None, "key field", translatable("Command", "Reads one field."),
            lookUpOne<type, answerValue>},
    Command{"hmget", -3, Command::None, "key field [field ...]", translatable("Command", "Reads several fields."),
            bound<lookUpEach, type, answerValue>},
    Command{"hexists", 3, Command::None, "key field", translatable("Command", "Tells whether a hash has a field."),
            lookUpOne<type, answerPresence>},
    Command{"hstrlen", 3, Command::None, "key field", translatable("Command", "Measures a field's value in bytes."),
            lookUpOne<type, answerLength>},
    Command{"hlen", 2, Command::None, "key", translatable("Command", "Counts a hash's fields."), countElements<type>},
    Command{"hgetall", 2, Command::None, "key", translatable("Command", "Reads every field with its value."),
            bound<listAll, type, Show::NameAndValue>},
    Command{"hkeys", 2, Command::None, "key", translatable("Command", "Lists a hash's field names."),
            bound<listAll, type, Show::Name>},
    Command{"hvals", 2, Command::None, "key", translatable("Command", "Lists a hash's values."),
            bound<listAll, type, Show::Value>},
    Command{"hincrby", 4, Command::Grows, "key field increment",
            translatable("Command", "Adds a whole number to a field."), hincrby},
    Command{"hincrbyfloat", 4, Command::Grows, "key field increment",
            translatable("Command", "Adds a decimal number to a field."), hincrbyfloat},
    Command{"hdel", -3, Command::None, "key field [field ...]",
            translatable("Command", "Removes fields. The key goes with the last one."), bound<removeMembers, type>},
    Command{"hrandfield", -2, Command::None, "key [count [WITHVALUES]]",
            translatable("Command", "Picks fields at random. A negative count allows repeats."),
            bound<pickAtRandom, type>},
    Command{"hscan", -3, Command::None, "key cursor [MATCH pattern] [COUNT count]",
            translatable("Command", "Walks a hash a few fields at a time."), bound<scanMembers, type>},
};

} // namespace

std::span<const Command> hashCommands()
{
    return commands;
}

} // namespace keyglass
