#pragma once

#include <QStringList>

#include <span>
#include <vector>

// The terms of Redis's memory, and where a text uses them. All in the current language.
namespace keyglass {

struct Term {
    // Separated by "|".
    const char* untranslatedSpellings = "";
    const char* untranslatedMeaning = "";

    QStringList spellings() const;
    QString name() const { return spellings().front(); }
    QString meaning() const;
};

struct Mention {
    const Term* term = nullptr;
    qsizetype start = 0;
    qsizetype length = 0;
};

std::span<const Term> terms();
// The first mention of each term. Nothing within the user's own words, such as a key's name, is one.
std::vector<Mention> mentionsIn(const QString& text, const QStringList& usersWords = {});

} // namespace keyglass
