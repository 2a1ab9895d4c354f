#include "app/lessons/mistake.h"

#include "app/core/spelling.h"
#include "app/core/textfile.h"

using namespace Qt::StringLiterals;

namespace keyglass::lessons {

QString Mistake::in(const QString& fileName) const
{
    return atLine(fileName, std::max(line, 1), cause);
}

QString unknownWord(const QString& word, const QStringList& known)
{
    constexpr qsizetype mostListed = 24;
    constexpr qsizetype longestQuoted = 60;
    std::vector<std::string> spellings;
    for (const QString& candidate : known)
        spellings.push_back(candidate.toStdString());
    const std::vector<std::string_view> views(spellings.begin(), spellings.end());
    const QString quoted = word.left(longestQuoted);
    if (const std::string_view nearest = nearestSpelling(quoted.toStdString(), views); !nearest.empty())
        return LessonText::tr("“%1” is not known here. Did you mean “%2”?").arg(quoted, QString::fromUtf8(nearest));
    if (known.empty() || known.size() > mostListed)
        return LessonText::tr("“%1” is not known here.").arg(quoted);
    return LessonText::tr("“%1” is not known here. These are: %2").arg(quoted, known.join(u", "_s));
}

} // namespace keyglass::lessons
