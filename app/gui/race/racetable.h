#pragma once

#include "app/gui/race/racepicture.h"

namespace keyglass {

// Headings and a row for each contestant. With strips, the survivor maps take the place of the bars.
void drawTable(Canvas& canvas, const QRectF& area, const RaceResult& result, const RaceLook& look, bool withStrips);

} // namespace keyglass
