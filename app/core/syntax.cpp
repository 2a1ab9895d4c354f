#include "app/core/syntax.h"

#include "engine/commands/arguments.h"

#include <algorithm>

namespace keyglass {
namespace {

// Splits at each separator that is outside all brackets.
std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() || (text[at] == separator && depth == 0)) {
            if (at > start)
                pieces.push_back(text.substr(start, at - start));
            start = at + 1;
        } else if (text[at] == '[' || text[at] == '<') {
            ++depth;
        } else if (text[at] == ']' || text[at] == '>') {
            --depth;
        }
    }
    return pieces;
}

bool isOptional(std::string_view part)
{
    return part.starts_with('[');
}

std::vector<std::string_view> alternativesOf(std::string_view part)
{
    const bool bracketed = isOptional(part) || part.starts_with('<');
    const std::string_view inner = bracketed ? part.substr(1, part.size() - 2) : part;
    const std::vector<std::string_view> tokens = split(inner, ' ');
    // In "AGGREGATE SUM|MIN|MAX" the choice is the keyword's value, unlike in "EX seconds|KEEPTTL".
    const bool choiceIsValue = tokens.size() == 2 && isSyntaxKeyword(tokens[1]);
    return choiceIsValue ? std::vector{inner} : split(inner, '|');
}

std::string_view firstToken(std::string_view alternative)
{
    return alternative.substr(0, alternative.find(' '));
}

} // namespace

SyntaxCursor::SyntaxCursor(const Command& command, std::span<const std::string> words)
{
    std::ranges::copy(split(command.syntax, ' '), std::back_inserter(m_parts));
    const std::size_t nameWords = split(command.name, '|').size();
    for (const std::string& word : words.subspan(nameWords))
        consume(word);
}

std::string SyntaxCursor::remaining() const
{
    std::string text;
    for (const std::string_view part : m_parts)
        text.append(text.empty() ? "" : " ").append(part);
    return text;
}

std::vector<std::string_view> SyntaxCursor::expected() const
{
    std::vector<std::string_view> tokens;
    for (std::size_t part = 0; part < reachableParts(); ++part)
        std::ranges::transform(alternativesOf(m_parts[part]), std::back_inserter(tokens), firstToken);
    return tokens;
}

std::size_t SyntaxCursor::reachableParts() const
{
    const auto optional = static_cast<std::size_t>(std::ranges::find_if_not(m_parts, isOptional) - m_parts.begin());
    return std::min(optional + 1, m_parts.size());
}

void SyntaxCursor::consume(std::string_view word)
{
    for (const bool asKeyword : {true, false}) {
        for (std::size_t part = 0; part < reachableParts(); ++part) {
            for (const std::string_view alternative : alternativesOf(m_parts[part])) {
                const std::string_view token = firstToken(alternative);
                if (asKeyword ? isSyntaxKeyword(token) && isKeyword(word, lowerCase(token)) : !isSyntaxKeyword(token)) {
                    enter(part, alternative);
                    return;
                }
            }
        }
    }
    m_parts.clear();
}

void SyntaxCursor::enter(std::size_t part, std::string_view alternative)
{
    std::vector<std::string_view> rest = split(alternative, ' ');
    const bool repeats = std::erase(rest, "...") > 0;
    const bool keepsEarlierParts = isOptional(m_parts[part]) && isSyntaxKeyword(rest.front());
    const auto entered = m_parts.begin() + static_cast<std::ptrdiff_t>(part);
    m_parts.erase(keepsEarlierParts ? entered : m_parts.begin(), repeats ? entered : entered + 1);
    m_parts.insert(m_parts.begin(), rest.begin() + 1, rest.end());
}

bool isSyntaxKeyword(std::string_view token)
{
    return !token.empty() && token[0] >= 'A' && token[0] <= 'Z';
}

bool isKeyPlaceholder(std::string_view token)
{
    return token == "key" || token == "newkey" || token == "source" || token == "destination";
}

std::vector<std::string_view> commandWords(std::string_view parent)
{
    std::vector<std::string_view> words;
    for (const CommandFamily& family : commandFamilies()) {
        for (const Command& command : family.commands) {
            const std::vector<std::string_view> name = split(command.name, '|');
            if (parent.empty())
                words.push_back(name[0]);
            else if (name.size() == 2 && isKeyword(parent, name[0]))
                words.push_back(name[1]);
        }
    }
    std::ranges::sort(words);
    words.erase(std::ranges::unique(words).begin(), words.end());
    return words;
}

} // namespace keyglass
