#pragma once

#include <QString>

namespace keyglass {

// Fit for an element or a quoted attribute, in HTML and in XML, which has no way to hold control characters.
inline QString asMarkup(QString text)
{
    for (QChar& letter : text) {
        if ((letter < u' ' && letter != u'\n') || letter.isNonCharacter())
            letter = QChar::ReplacementCharacter;
    }
    return text.toHtmlEscaped();
}

} // namespace keyglass
