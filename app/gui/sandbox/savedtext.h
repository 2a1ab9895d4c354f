#pragma once

#include "app/core/script.h"
#include "app/core/textfile.h"
#include "engine/timeline/timeline.h"

namespace keyglass {

// The script that repeats the run or, if the timeline has forgotten its start, one that rebuilds the present data.
FileContent savedText(const Timeline& timeline, const Comments& comments);
// What a script of the second kind lacks.
QString rebuildingNotice();

} // namespace keyglass
