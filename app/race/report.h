#pragma once

#include "engine/race/result.h"

#include <QStringList>

// A race's result in words, for the terminal and the window alike.
namespace keyglass {

// "51.65%"
QString ratioText(double ratio);
// With a space between them, but none after a Chinese full stop.
QString joinSentences(const QStringList& sentences);
// The server, the requests, their rate and the room.
QString conditionsText(const RaceResult& result);
// Who won and by how much, in a sentence; then what the references and the sweep add to that.
QStringList verdictOf(const RaceResult& result);
// What could mislead in these figures.
QStringList caveatsOf(const RaceResult& result);

// Headings, then a row for each contestant.
std::vector<QStringList> standingsTable(const RaceResult& result);
// Headings, then a row for each room, smallest first.
std::vector<QStringList> sweepTable(const RaceResult& result);
std::vector<const Heat*> heatsBySize(const RaceResult& result);

} // namespace keyglass
