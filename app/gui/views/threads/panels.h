#pragma once

#include "app/gui/views/shot.h"

// The parts of the Threads view.
namespace keyglass {

// The main thread's lane comes from the log, and the rest from the simulation.
void drawLanes(Canvas& canvas, const QRectF& area, const ThreadLog& log, const Simulation& sim);
// The latest value's free effort against the threshold.
void drawEffort(Canvas& canvas, const QRectF& area, const Shot& shot, const ThreadLog& log);
// The latest deletion of each kind, by how long it held clients up.
void drawLatency(Canvas& canvas, const QRectF& area, const ThreadLog& log);
void drawQueue(Canvas& canvas, const QRectF& area, const Simulation& sim);

// Console lines that build a million-field hash and remove it with the command.
QString deletionLines(QStringView command);
QString hugeStringLines();

} // namespace keyglass
