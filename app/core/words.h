#pragma once

#include <string>
#include <string_view>
#include <vector>

// Redis's way of splitting a line, which redis-cli, redis.conf and inline requests share.
namespace keyglass {

struct Word {
    std::string bytes;
    // As it was typed, with any quotes and escapes. Points into the line.
    std::string_view typed;
};

struct Words {
    enum class Fault : std::uint8_t { None, OpenQuote, TextAfterQuote };

    // After a fault, the last word is the faulty one, as far as it was read.
    std::vector<Word> list;
    Fault fault = Fault::None;
};

// "Double quotes" take \n, \r, \t, \a, \b, \xff and an escaped character; 'single quotes' take only \'.
Words splitWords(std::string_view line);

// The control characters that have an escape of their own, and the letter of each.
constexpr std::string_view namedControls = "\n\r\t\a\b";
constexpr std::string_view controlLetters = "nrtab";

} // namespace keyglass
