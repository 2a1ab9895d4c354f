#include "app/core/words.h"

#include <charconv>

namespace keyglass {
namespace {

bool isBlank(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

bool isQuote(char letter)
{
    return letter == '"' || letter == '\'';
}

char take(std::string_view& rest, std::size_t length, char meaning)
{
    rest.remove_prefix(length);
    return meaning;
}

char takeQuotedByte(std::string_view& rest, char quote)
{
    if (rest[0] != '\\' || rest.size() == 1 || (quote == '\'' && rest[1] != quote))
        return take(rest, 1, rest[0]);
    if (unsigned char byte = 0;
        rest[1] == 'x' && rest.size() >= 4 && std::from_chars(&rest[2], &rest[2] + 2, byte, 16).ptr == &rest[2] + 2)
        return take(rest, 4, static_cast<char>(byte));
    const std::size_t named = controlLetters.find(rest[1]);
    return take(rest, 2, named == std::string_view::npos ? rest[1] : namedControls[named]);
}

// A quote may open in the middle of a word, but must close at its end.
Words::Fault takeWord(std::string_view& rest, std::string& bytes)
{
    std::size_t bare = 0;
    while (bare < rest.size() && !isBlank(rest[bare]) && !isQuote(rest[bare]))
        ++bare;
    bytes = rest.substr(0, bare);
    rest.remove_prefix(bare);
    if (rest.empty() || isBlank(rest[0]))
        return Words::Fault::None;

    const char quote = take(rest, 1, rest[0]);
    while (!rest.empty() && rest[0] != quote)
        bytes += takeQuotedByte(rest, quote);
    if (rest.empty())
        return Words::Fault::OpenQuote;
    rest.remove_prefix(1);
    return rest.empty() || isBlank(rest[0]) ? Words::Fault::None : Words::Fault::TextAfterQuote;
}

} // namespace

Words splitWords(std::string_view line)
{
    Words words;
    words.list.reserve(4);
    while (!line.empty() && words.fault == Words::Fault::None) {
        if (isBlank(line[0])) {
            line.remove_prefix(1);
            continue;
        }
        const std::string_view start = line;
        Word& word = words.list.emplace_back();
        words.fault = takeWord(line, word.bytes);
        word.typed = start.substr(0, start.size() - line.size());
    }
    return words;
}

} // namespace keyglass
