#include "engine/commands/scanning.h"

#include "engine/base/integers.h"
#include "engine/commands/arguments.h"

#include <cerrno>
#include <cstdlib>

namespace keyglass {
namespace {

std::string typeArgument(const Dialect& dialect, std::string_view argument)
{
    constexpr std::array<std::string_view, 6> known{"string", "list", "set", "zset", "hash", "stream"};
    std::string type = lowerCase(argument);
    if (dialect.scanChecksTypeName && std::ranges::count(known, type) == 0)
        throw CommandError("ERR unknown type name '" + printable(argument, argument.size()) + "'");
    return type;
}

bool asksForNamesOnly(std::string_view word, const Dialect& dialect, std::optional<ValueType> scanned)
{
    const bool noValues = dialect.scanTakesNoValues && isKeyword(word, "novalues");
    const bool noScores = dialect.scanTakesNoScores && isKeyword(word, "noscores");
    if (noValues && scanned != ValueType::Hash)
        throw CommandError("ERR NOVALUES option can only be used in HSCAN");
    if (noScores && scanned != ValueType::SortedSet)
        throw CommandError("ERR NOSCORES option can only be used in ZSCAN");
    return noValues || noScores;
}

} // namespace

// It is read with strtoul, so "+1" and "-01" pass on every server.
std::uint64_t cursorArgument(const std::string& argument, const Dialect& dialect)
{
    char* stop = nullptr;
    errno = 0;
    const std::uint64_t cursor = std::strtoull(argument.c_str(), &stop, 10);
    const bool refused = dialect.checksCursor ? argument.empty() || parseInteger(argument).value_or(0) < 0
                                              : argument.find_first_of(" \t\n\v\f\r") == 0;
    if (refused || *stop != '\0' || errno == ERANGE)
        throw CommandError("ERR invalid cursor");
    return cursor;
}

ScanOptions scanOptions(std::span<const std::string> words, const Dialect& dialect, std::optional<ValueType> scanned)
{
    ScanOptions options;
    while (!words.empty()) {
        if (asksForNamesOnly(words[0], dialect, scanned)) {
            options.namesOnly = true;
            words = words.subspan(1);
            continue;
        }
        if (words.size() < 2)
            throwSyntaxError();
        if (isKeyword(words[0], "count")) {
            const std::int64_t count = integerArgument(words[1]);
            if (count < 1)
                throwSyntaxError();
            options.count = static_cast<std::uint64_t>(count);
        } else if (isKeyword(words[0], "match")) {
            options.pattern = words[1];
        } else if (!scanned && isKeyword(words[0], "type")) {
            options.type = typeArgument(dialect, words[1]);
        } else {
            throwSyntaxError();
        }
        words = words.subspan(2);
    }
    return options;
}

Reply scanReply(std::uint64_t cursor, std::vector<Reply> items)
{
    Reply reply = Reply::array({Reply::bulk(std::to_string(cursor))});
    reply.items.push_back(Reply::array(std::move(items)));
    return reply;
}

} // namespace keyglass
