#pragma once

#include "app/gui/views/charts.h"

// The Heap and Fork views.
namespace keyglass {

void layOutHeap(Canvas& canvas, const Shot& shot);
bool isAboutTheHeap(const Step& step);
Headline heapHeadline(const Simulation& sim);
Plot footprintPlot(std::span<const Reading> readings, const Simulation& sim, const Theme& theme);

void layOutFork(Canvas& canvas, const Shot& shot);
bool isAboutTheChild(const Step& step);
Headline forkHeadline(const Simulation& sim);
Plot machinePlot(std::span<const Reading> readings, const Simulation& sim, const Theme& theme);

} // namespace keyglass
