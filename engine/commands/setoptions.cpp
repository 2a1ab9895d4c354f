#include "engine/commands/setoptions.h"

#include "engine/commands/arguments.h"
#include "engine/store/dialect.h"

namespace keyglass {
namespace {

using Condition = SetOptions::Condition;
using Comparison = SetOptions::Comparison;

std::optional<TimeForm> timeFormNamed(std::string_view keyword)
{
    constexpr std::array<std::pair<std::string_view, TimeForm>, 4> forms{
        {{"ex", inSeconds}, {"px", inMilliseconds}, {"exat", atSecond}, {"pxat", atMillisecond}}};
    for (const auto& [name, form] : forms) {
        if (name == keyword)
            return form;
    }
    return std::nullopt;
}

// Each of these returns the number of words that it took from the index on, or 0.
std::size_t readTtl(SetOptions& options, const Arguments& arguments, std::size_t index, std::string_view timeless)
{
    const std::string word = lowerCase(arguments[index]);
    if (!options.ttlKeyword.empty() && options.ttlKeyword != word)
        return 0;
    const auto form = timeFormNamed(word);
    if (word != timeless && (!form || index + 1 == arguments.size()))
        return 0;
    options.ttlKeyword = word;
    if (!form)
        return 1;
    options.form = *form;
    options.timeIndex = index + 1;
    return 2;
}

std::size_t readCondition(SetOptions& options, const Dialect& dialect, std::string_view word)
{
    if (!isKeyword(word, "nx") && !isKeyword(word, "xx"))
        return 0;
    const Condition condition = isKeyword(word, "nx") ? Condition::IfAbsent : Condition::IfPresent;
    if ((options.condition != Condition::Always && options.condition != condition) ||
        (options.comparison != Comparison::None && !dialect.setTakesEveryComparison))
        return 0;
    options.condition = condition;
    return 1;
}

std::size_t readComparison(SetOptions& options, const Dialect& dialect, std::span<const std::string> words)
{
    if (!dialect.setTakesIfEqual || words.size() < 2 || options.condition != Condition::Always)
        return 0;
    const bool every = dialect.setTakesEveryComparison;
    if (every && (isKeyword(words[0], "ifdeq") || isKeyword(words[0], "ifdne")))
        throwNotModelled("SET's " + upperCase(words[0]), dialect.serverTitle);
    const Comparison comparison = isKeyword(words[0], "ifeq") ? Comparison::Equal : Comparison::Different;
    if (comparison == Comparison::Different && !(every && isKeyword(words[0], "ifne")))
        return 0;
    if (options.comparison != Comparison::None && (!every || options.comparison != comparison))
        return 0;
    options.comparison = comparison;
    options.operand = words[1];
    return 2;
}

template <typename Read>
void readFrom(std::size_t index, const Arguments& arguments, const Read& read)
{
    while (index < arguments.size()) {
        const std::size_t taken = read(index);
        if (taken == 0)
            throwSyntaxError();
        index += taken;
    }
}

} // namespace

SetOptions readSetOptions(const Dialect& dialect, const Arguments& arguments)
{
    SetOptions options;
    readFrom(3, arguments, [&](std::size_t index) -> std::size_t {
        if (isKeyword(arguments[index], "get")) {
            options.returnsOld = true;
            return 1;
        }
        // No word belongs to two of them.
        return readTtl(options, arguments, index, "keepttl") + readCondition(options, dialect, arguments[index]) +
               readComparison(options, dialect, std::span(arguments).subspan(index));
    });
    return options;
}

SetOptions readGetexOptions(const Arguments& arguments)
{
    SetOptions options;
    readFrom(2, arguments, [&](std::size_t index) { return readTtl(options, arguments, index, "persist"); });
    return options;
}

} // namespace keyglass
