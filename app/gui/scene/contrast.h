#pragma once

#include <QColor>

namespace keyglass {

// What WCAG 2 asks of ordinary text at level AA.
constexpr qreal readableContrast = 4.5;

// WCAG's ratio of two opaque colours, from 1 to 21.
qreal contrastOf(const QColor& one, const QColor& other);
// The ink itself if it is readable there, and otherwise darkened or lightened just enough.
QColor readableInk(const QColor& ink, const QColor& background);

} // namespace keyglass
