#pragma once

#include "app/gui/scene/canvas.h"
#include "app/race/choices.h"

namespace keyglass {

// A race, running or finished, and what it was run on.
struct RaceShot {
    RaceChoices choices;
    RaceRun run;
};

struct RaceLook {
    // Each row then sets the knob "highlight" to its position, and has a button that sets "open" to it.
    bool interactive = false;
    // The name of a contestant whose lines stand out.
    QString highlighted;
};

// The charts, the survivor maps, the table and the verdict.
void layOutRace(Canvas& canvas, const RaceShot& shot, const RaceLook& look);
// All of that in words, for a screen reader.
QString describeRace(const RaceShot& shot);
// A height at which every part has ample room.
qreal raceHeight(const RaceShot& shot, qreal width);

} // namespace keyglass
