#include "engine/commands/arguments.h"

#include "engine/base/integers.h"
#include "engine/store/values.h"

#include <fmt/core.h>

#include <algorithm>

namespace keyglass {
namespace {

char lowerLetter(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerLetter);
    return lower;
}

std::string upperCase(std::string_view text)
{
    std::string upper(text);
    for (char& letter : upper)
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    return upper;
}

bool isKeyword(std::string_view argument, std::string_view keyword)
{
    return std::ranges::equal(argument, keyword, {}, lowerLetter);
}

std::string printable(std::string_view argument, std::size_t maximum)
{
    std::string line(argument.substr(0, std::min(maximum, argument.find('\0'))));
    std::ranges::replace_if(line, [](char letter) { return letter == '\r' || letter == '\n'; }, ' ');
    return line;
}

void throwWrongArity(std::string_view name)
{
    throw CommandError(fmt::format("ERR wrong number of arguments for '{}' command", name));
}

void throwNotModelled(std::string_view what, std::string_view server)
{
    throw CommandError(fmt::format("ERR {} is part of {} but is not modelled by Keyglass", what, server));
}

void throwNoSuchKey()
{
    throw CommandError("ERR no such key");
}

void throwSyntaxError()
{
    throw CommandError("ERR syntax error");
}

void throwWrongType()
{
    throw CommandError("WRONGTYPE Operation against a key holding the wrong kind of value");
}

std::int64_t integerArgument(std::string_view argument, std::string_view error)
{
    if (const auto number = parseInteger(argument))
        return *number;
    throw CommandError(std::string(error));
}

std::uint64_t countArgument(std::string_view argument)
{
    const std::int64_t count = parseInteger(argument).value_or(-1);
    if (count < 0)
        throw CommandError("ERR value is out of range, must be positive");
    return static_cast<std::uint64_t>(count);
}

int databaseArgument(std::string_view argument)
{
    const std::int64_t index = integerArgument(argument);
    if (index < INT32_MIN || index > INT32_MAX)
        throw CommandError(
            fmt::format("ERR value is out of range, value must between {} and {}", INT32_MIN, INT32_MAX));
    if (index < 0 || index >= databaseCount)
        throw CommandError("ERR DB index is out of range");
    return static_cast<int>(index);
}

void requireRoom(const Simulation& sim, const limits::Demand& demand)
{
    if (const auto refusal = limits::refusal(sim, demand))
        throw CommandError(*refusal);
}

void requireReplyFits(std::uint64_t elements, std::uint64_t contentBytes)
{
    if (elements > limits::replyBytes / sizeof(Reply) || contentBytes > limits::replyBytes - elements * sizeof(Reply))
        throw CommandError(
            fmt::format("ERR this would pass Keyglass's limit of {} GiB for one reply", limits::replyBytes >> 30));
}

KeyId lookupTyped(Context& context, std::string_view name, Access access, std::string_view type)
{
    const KeyId id = lookupKey(context, name, access);
    if (id != noEntry && typeName(context.key(id).value) != type)
        throwWrongType();
    return id;
}

} // namespace keyglass
