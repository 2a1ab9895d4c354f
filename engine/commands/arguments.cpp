#include "engine/commands/arguments.h"

#include "engine/base/integers.h"
#include "engine/store/values.h"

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

bool isKeyword(std::string_view argument, std::string_view keyword)
{
    return std::ranges::equal(argument, keyword, {}, lowerLetter);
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

KeyId lookupTyped(Context& context, std::string_view name, Access access, std::string_view type)
{
    const KeyId id = lookupKey(context, name, access);
    if (id != noEntry && typeName(context.key(id).value) != type)
        throwWrongType();
    return id;
}

} // namespace keyglass
