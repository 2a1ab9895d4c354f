#pragma once

#include <QStringList>

#include <vector>

class QLabel;

// The glossary's terms where they appear: a dotted underline in a label, and a few lines in a picture's tip.
namespace keyglass {

struct Shape;
struct Term;

// Plain text as markup, with its terms marked and all else escaped.
QString withTermsMarked(const QString& text, const QStringList& usersWords = {});
// For markup of our own. Code is left alone.
QString withTermsMarkedInHtml(const QString& html);
// Makes the marked terms of a rich-text label explain themselves on hover.
void explainMarkedTerms(QLabel& label);

std::vector<const Term*> termsOf(const QLabel& label);
// None if its text may be the user's.
std::vector<const Term*> termsOf(const Shape& shape);
// Its own tip, and the meaning of the terms in its text. Plain text.
QString fullTipOf(const Shape& shape);

} // namespace keyglass
