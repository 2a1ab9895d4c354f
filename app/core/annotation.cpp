#include "app/core/annotation.h"

#include <QRegularExpression>

namespace keyglass {
namespace {

using namespace Qt::StringLiterals;

// A wrapped line goes on after a space, except in Chinese.
void append(QString& text, const QString& line, bool newParagraph)
{
    constexpr char16_t firstIdeographic = 0x2e80;
    if (!text.isEmpty() && newParagraph)
        text += u'\n';
    else if (!text.isEmpty() && (text.back() < QChar(firstIdeographic) || line.front() < QChar(firstIdeographic)))
        text += u' ';
    text += line;
}

} // namespace

Annotation readAnnotation(const QString& comments)
{
    static const QRegularExpression marked(uR"(^(?:(bookmark|书签)|predict|prediction|预测)\s*[:：]\s*(\S.*)$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hasWords(uR"([\p{L}\p{N}])"_s);
    static const QRegularExpression asks(u"[?？]$"_s);
    Annotation result;
    bool newParagraph = false;
    for (const QString& comment : comments.split(u'\n')) {
        if (comment.startsWith(u"##") || comment.startsWith(u"#!"))
            continue;
        const QString line = comment.mid(1).trimmed();
        const QRegularExpressionMatch mark = marked.match(line);
        const bool blank = !line.contains(hasWords);
        if (mark.hasCaptured(1)) {
            result.bookmark = mark.captured(2);
        } else if (mark.hasMatch()) {
            append(result.question, mark.captured(2), newParagraph);
        } else if (!blank && result.question.isEmpty()) {
            append(result.caption, line, newParagraph);
        } else if (!blank) {
            const bool wrapped = result.answer.isEmpty() && !result.question.contains(asks) && line.contains(asks);
            append(wrapped ? result.question : result.answer, line, newParagraph);
        }
        newParagraph = blank;
    }
    return result;
}

} // namespace keyglass
