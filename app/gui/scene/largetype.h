#pragma once

#include "app/gui/scene/scene.h"

namespace keyglass {

// In pixels of type size: enough for the back row.
constexpr int mostGrowth = 6;

// The same picture, in which each label grows into the free room around it and covers nothing new.
Scene inLargeType(Scene scene, QSizeF size, int growth = mostGrowth);
// What keeps the labels readable in a picture that is shown at this share of its size.
int growthToOffset(qreal scale);

} // namespace keyglass
