#pragma once

#include "app/gui/views/view.h"

#include <iosfwd>

// GoogleTest finds this by argument-dependent lookup.
void PrintTo(const QString& text, std::ostream* stream); // NOLINT(readability-identifier-naming)

namespace keyglass::test {

Scene sceneOf(const View& view, const Recording& recording, std::size_t position, const ViewState& state = {},
              QSizeF size = Canvas::minimumSize);

// Empty if ids are unique, every shape lies on the canvas and every label of our own fits.
QString findFlaw(const Scene& scene, QSizeF size = Canvas::minimumSize);
// The same for each step in each view, which must also have a caption.
QString findFlaw(const Recording& recording);

// Null if there is none.
const Shape* shapeWithId(const Scene& scene, const QString& id);
const Shape* shapeWithText(const Scene& scene, const QString& text);

} // namespace keyglass::test
