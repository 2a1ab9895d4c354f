#pragma once

#include "engine/commands/command.h"

#include <deque>

namespace keyglass {

// Follows typed arguments through a command's syntax line, such as "key value [NX|XX] [EX seconds|KEEPTTL]".
class SyntaxCursor {
public:
    // The words start with the command's name.
    SyntaxCursor(const Command& command, std::span<const std::string> words);

    // The part of the syntax that is still open. Empty once a word did not fit.
    std::string remaining() const;
    // The keywords and placeholders that may come next.
    std::vector<std::string_view> expected() const;

private:
    void consume(std::string_view word);
    void enter(std::size_t part, std::string_view alternative);
    // Leading optional parts may come in any order, up to the first required one.
    std::size_t reachableParts() const;

    std::deque<std::string_view> m_parts;
};

bool isSyntaxKeyword(std::string_view token);
bool isKeyPlaceholder(std::string_view token);

// The first words of all commands or, given one of those, its subcommands. In lower case.
std::vector<std::string_view> commandWords(std::string_view parent = {});

} // namespace keyglass
