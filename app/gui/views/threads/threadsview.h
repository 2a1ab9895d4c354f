#pragma once

#include "app/gui/views/charts.h"

// Who does the work and who waits for it: the main thread, the background thread and the clients.
namespace keyglass {

void layOutThreads(Canvas& canvas, const Shot& shot);
Headline threadsHeadline(const Simulation& sim);

bool isAboutTheBackground(const Step& step);
// True for the steps of a command's freeing, once that was weighed, handed over or slow.
bool isAboutSlowFreeing(const Recording& recording, std::size_t position);

} // namespace keyglass
