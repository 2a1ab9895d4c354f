#pragma once

#include "app/gui/views/objectpanels.h"

// The Object view for a layout that keeps the name and the deadline inside the value's object.
namespace keyglass {

void layOutKeyedObject(Canvas& canvas, const Subject& subject);

// The two tables side by side. Their pointers run along the bottom of the area, and end at the door.
void drawKeyedTables(Canvas& canvas, const QRectF& area, const Subject& subject, QPointF door);

} // namespace keyglass
