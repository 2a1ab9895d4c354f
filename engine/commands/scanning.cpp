#include "engine/commands/scanning.h"

#include "engine/commands/arguments.h"

#include <cerrno>
#include <cstdlib>

namespace keyglass {

// Redis reads it with strtoul, so "-1", "+1" and "" pass.
std::uint64_t cursorArgument(const std::string& argument)
{
    char* stop = nullptr;
    errno = 0;
    const std::uint64_t cursor = std::strtoull(argument.c_str(), &stop, 10);
    if (argument.find_first_of(" \t\n\v\f\r") == 0 || *stop != '\0' || errno == ERANGE)
        throw CommandError("ERR invalid cursor");
    return cursor;
}

ScanOptions scanOptions(std::span<const std::string> words, bool takesType)
{
    ScanOptions options;
    for (; !words.empty(); words = words.subspan(2)) {
        if (words.size() < 2)
            throwSyntaxError();
        if (isKeyword(words[0], "count")) {
            const std::int64_t count = integerArgument(words[1]);
            if (count < 1)
                throwSyntaxError();
            options.count = static_cast<std::uint64_t>(count);
        } else if (isKeyword(words[0], "match")) {
            options.pattern = words[1];
        } else if (takesType && isKeyword(words[0], "type")) {
            options.type = lowerCase(words[1]);
        } else {
            throwSyntaxError();
        }
    }
    return options;
}

// Redis prints the cursor as a signed number.
Reply scanReply(std::uint64_t cursor, std::vector<Reply> items)
{
    Reply reply = Reply::array({Reply::bulk(std::to_string(static_cast<std::int64_t>(cursor)))});
    reply.items.push_back(Reply::array(std::move(items)));
    return reply;
}

} // namespace keyglass
