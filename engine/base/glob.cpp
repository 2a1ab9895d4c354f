#include "engine/base/glob.h"

#include <algorithm>

namespace keyglass {
namespace {

// Redis compares plain chars, which are signed on the reference platform.
bool isBetween(char letter, char one, char other)
{
    const auto rank = [](char value) { return static_cast<unsigned char>(value) ^ 0x80U; };
    return rank(letter) >= std::min(rank(one), rank(other)) && rank(letter) <= std::max(rank(one), rank(other));
}

// Consumes a class from after its opening bracket. An unclosed one runs to the end of the pattern.
bool takeClass(std::string_view& pattern, char letter)
{
    const bool negated = pattern.starts_with('^');
    pattern.remove_prefix(negated ? 1 : 0);
    bool listed = false;
    while (!pattern.empty() && pattern[0] != ']') {
        const bool escaped = pattern[0] == '\\' && pattern.size() >= 2;
        const bool range = !escaped && pattern.size() >= 3 && pattern[1] == '-';
        const std::string_view item = pattern.substr(escaped ? 1 : 0, range ? 3 : 1);
        listed = listed || isBetween(letter, item.front(), item.back());
        pattern.remove_prefix(item.size() + (escaped ? 1 : 0));
    }
    pattern.remove_prefix(pattern.empty() ? 0 : 1);
    return listed != negated;
}

// Consumes the part of the pattern that stands for one letter.
bool takeLetter(std::string_view& pattern, char letter)
{
    char wanted = pattern[0];
    pattern.remove_prefix(1);
    if (wanted == '?')
        return true;
    if (wanted == '[')
        return takeClass(pattern, letter);
    if (wanted == '\\' && !pattern.empty()) {
        wanted = pattern[0];
        pattern.remove_prefix(1);
    }
    return wanted == letter;
}

} // namespace

bool matchesGlob(std::string_view pattern, std::string_view text)
{
    // Only the lone star, which Redis treats specially, matches nothing at all.
    if (text.empty())
        return pattern.empty() || pattern == "*";

    // After a mismatch only the latest star needs to take more: whatever an earlier one could take, it can too.
    bool starred = false;
    std::string_view patternAfterStar;
    std::string_view textAfterStar;
    while (!text.empty()) {
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            if (pattern.empty())
                return true;
            starred = true;
            patternAfterStar = pattern;
            textAfterStar = text;
        } else if (!pattern.empty() && takeLetter(pattern, text[0])) {
            text.remove_prefix(1);
        } else if (starred) {
            textAfterStar.remove_prefix(1);
            pattern = patternAfterStar;
            text = textAfterStar;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*') == std::string_view::npos;
}

} // namespace keyglass
