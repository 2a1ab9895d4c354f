#pragma once

#include "app/gui/scene/scene.h"

class QPainter;

namespace keyglass {

void paintScene(QPainter& painter, const Scene& scene);

} // namespace keyglass
