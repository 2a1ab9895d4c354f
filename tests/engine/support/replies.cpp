#include "tests/engine/support/replies.h"

#include <fmt/core.h>

#include <stdexcept>

namespace keyglass::test {
namespace {

std::string escaped(std::string_view text)
{
    std::string shown;
    for (const char letter : text) {
        const bool plain = letter >= ' ' && letter <= '~' && letter != '\\' && letter != '"';
        shown += plain ? std::string(1, letter) : fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
    }
    return shown;
}

std::string quoted(std::string_view text)
{
    if (text.size() <= 32)
        return '"' + escaped(text) + '"';
    return fmt::format("\"{}\"..{}#{:08x}", escaped(text.substr(0, 4)), text.size(), hashOf(text) >> 32);
}

} // namespace

Arguments wordsOf(std::string_view line)
{
    Arguments words;
    for (std::size_t start = 0; start <= line.size(); start += words.back().size() + 1)
        words.emplace_back(line.substr(start, line.find(' ', start) - start));
    return words;
}

Reply run(Simulation& sim, std::string_view line)
{
    return execute(sim, wordsOf(line));
}

std::string describe(const Reply& reply)
{
    switch (reply.kind) {
    case Reply::Kind::Nil:
    case Reply::Kind::NilArray:
        return "nil";
    case Reply::Kind::Status:
        return '+' + escaped(reply.text);
    case Reply::Kind::Error:
        return '-' + escaped(reply.text);
    case Reply::Kind::Integer:
        return std::to_string(reply.number);
    case Reply::Kind::Array:
        break;
    default:
        return quoted(reply.text);
    }
    std::string items;
    for (const Reply& item : reply.items)
        items += (items.empty() ? "" : ", ") + describe(item);
    return '[' + items + ']';
}

std::string describe(const Arguments& command)
{
    std::string line;
    for (const std::string& word : command) {
        const std::string shown = quoted(word);
        const bool bare = !word.empty() && word.find(' ') == std::string::npos && shown == '"' + word + '"';
        line += (line.empty() ? "" : " ") + (bare ? word : shown);
    }
    return line;
}

std::string infoField(const Reply& info, std::string_view name)
{
    const std::string label = fmt::format("\n{}:", name);
    const std::size_t found = info.text.find(label);
    if (found == std::string::npos)
        throw std::out_of_range(fmt::format("INFO has no field {}", name));
    const std::size_t start = found + label.size();
    return info.text.substr(start, info.text.find('\r', start) - start);
}

std::int64_t infoNumber(const Reply& info, std::string_view name)
{
    return std::stoll(infoField(info, name));
}

std::uint64_t hashOf(std::string_view bytes, std::uint64_t state)
{
    for (const char byte : bytes)
        state = (state ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return state;
}

} // namespace keyglass::test
