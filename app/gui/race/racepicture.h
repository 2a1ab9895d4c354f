#pragma once

#include "app/gui/scene/canvas.h"
#include "app/race/choices.h"

namespace keyglass {

// A race, running or finished, and what it was run on.
struct RaceShot {
    RaceChoices choices;
    RaceRun run;
};

// The charts, the survivor maps, the table and the verdict. With buttons, each Redis contestant's row has one that
// sets the knob "open" to its position.
void layOutRace(Canvas& canvas, const RaceShot& shot, bool withButtons);
// A height at which every part has ample room.
qreal raceHeight(const RaceShot& shot, qreal width);

} // namespace keyglass
