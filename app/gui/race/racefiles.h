#pragma once

#include "app/gui/race/racepicture.h"

namespace keyglass {

enum class RaceExport : std::uint8_t { ResultsCsv, SurvivorsCsv, Json, Png, Svg };

// A finished race as the content of a file. Pictures are made on the window's thread only.
QByteArray exportRace(const RaceShot& shot, RaceExport form);

} // namespace keyglass
