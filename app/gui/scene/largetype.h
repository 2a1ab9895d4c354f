#pragma once

#include "app/gui/scene/scene.h"

namespace keyglass {

// The same picture for the back row: each label grows into the free room around it, and covers nothing new.
Scene inLargeType(Scene scene, QSizeF size);

} // namespace keyglass
