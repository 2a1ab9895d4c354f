#include "app/glossary/glossary.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct Index {
    Index()
    {
        QStringList patterns;
        for (const Term& term : terms()) {
            for (const QString& spelling : term.spellings()) {
                bySpelling.insert(spelling.toLower(), &term);
                patterns.push_back(QRegularExpression::escape(spelling));
            }
        }
        // So that "eviction pool" is not taken for "eviction".
        std::ranges::sort(patterns, std::greater(), &QString::size);
        // A term is no part of a longer name, such as lazyfree-lazy-expire or cache:slab. Chinese has no word breaks.
        anyTerm.setPattern(uR"((?<!\w)(?<!\w[-:./])(?:%1)(?!\w|[-:./]\w))"_s.arg(patterns.join(u'|')));
    }

    QHash<QString, const Term*> bySpelling;
    QRegularExpression anyTerm{{}, QRegularExpression::CaseInsensitiveOption};
};

const Index& currentIndex()
{
    // One for each language, which any translated text tells apart.
    static QHash<QString, Index> indexes;
    return indexes[terms().front().meaning()];
}

bool liesWithin(const QString& word, const QString& text, const Mention& mention)
{
    const qsizetype start = word.isEmpty() ? -1 : text.lastIndexOf(word, mention.start);
    return start >= 0 && start + word.size() >= mention.start + mention.length;
}

} // namespace

QStringList Term::spellings() const
{
    return QCoreApplication::translate("Term", untranslatedSpellings).split(u'|');
}

QString Term::meaning() const
{
    return QCoreApplication::translate("Term", untranslatedMeaning);
}

std::vector<Mention> mentionsIn(const QString& text, const QStringList& usersWords)
{
    const Index& index = currentIndex();
    std::vector<Mention> mentions;
    for (const QRegularExpressionMatch& match : index.anyTerm.globalMatch(text)) {
        const Mention mention{index.bySpelling.value(match.captured().toCaseFolded()), match.capturedStart(),
                              match.capturedLength()};
        if (mention.term != nullptr && std::ranges::find(mentions, mention.term, &Mention::term) == mentions.end() &&
            std::ranges::none_of(usersWords, [&](const QString& word) { return liesWithin(word, text, mention); }))
            mentions.push_back(mention);
    }
    return mentions;
}

} // namespace keyglass
