#pragma once

#include "engine/race/result.h"

#include <QByteArray>

// A finished race as files. Their headings are in English whatever the language, for programs to read.
namespace keyglass {

// {"requests": n, "results": [{"policy", "hits", "misses", "evictions"}]}, and "sweep" if there was one.
QByteArray resultsJson(const RaceResult& result);
// A row for each contestant in each room.
QByteArray resultsCsv(const RaceResult& result);
// A row for each key that a Redis contestant holds at the end.
QByteArray survivorsCsv(const RaceResult& result);

} // namespace keyglass
