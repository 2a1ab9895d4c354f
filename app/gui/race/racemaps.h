#pragma once

#include "app/gui/scene/canvas.h"
#include "engine/race/result.h"

// Survivor maps: which of the keys last used each contestant holds at the end.
namespace keyglass {

// Side by side, under a title and a legend.
void drawMaps(Canvas& canvas, const QRectF& area, const RaceResult& result);
// One map as a strip for a row of the table, oldest at the left.
void drawMapStrip(Canvas& canvas, const QString& id, const QRectF& rect, const RaceStanding& standing);
// What the contestant's map shows, in figures.
QString mapText(const RaceStanding& standing);

} // namespace keyglass
