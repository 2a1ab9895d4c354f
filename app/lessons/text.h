#pragma once

#include "app/core/language.h"
#include "app/lessons/expression.h"
#include "app/lessons/field.h"

#include <array>

// What a lesson says: `code`, **bold**, {figures} and paragraphs, in each of its languages.
namespace keyglass::lessons {

struct Scope;

using Languages = std::vector<Language>;

// "en" and "zh", in the order of Language.
QStringList languageCodes();

struct Piece {
    QString text;
    bool code = false;
    bool bold = false;
    // Until the text is filled in.
    std::optional<Expression> figure;
};

struct Text {
    bool empty() const { return versions[0].empty() && versions[1].empty(); }
    // In the current language, or else in the one that it has. Paragraphs are joined by \n.
    QString plain() const;
    // The same with everything escaped, but for the tags of its own markup.
    QString html() const;
    const std::vector<Piece>& pieces() const;

    // A figure that cannot be worked out throws a Mistake, or is marked with "?".
    enum class Gaps : std::uint8_t { Refused, Marked };
    Text filled(const Scope& scope, Gaps gaps = Gaps::Refused) const;

    std::array<std::vector<Piece>, 2> versions;
};

// From the map's keys "en" and "zh". Each language must be there, with the same figures.
Text readText(const Field& map, const Languages& languages);
// From a key that holds nothing but those two. Empty if there is no such key.
Text readTextUnder(const Field& map, const char* key, const Languages& languages);

} // namespace keyglass::lessons
