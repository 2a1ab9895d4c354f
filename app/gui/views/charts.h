#pragma once

#include "app/gui/views/plot.h"
#include "app/gui/views/shot.h"
#include "engine/timeline/history.h"

#include <span>

// The figures and charts below the stage.
namespace keyglass {

struct Figure {
    QString name;
    QString value;
    QString tip;
};

using Headline = std::array<Figure, 4>;

Headline dataHeadline(const Simulation& sim);
Headline expiryHeadline(const Simulation& sim);
Headline evictionHeadline(const Simulation& sim);

// Cuts the history off at the step, adds a reading for each step of this input so far, and ends with the shown state.
std::vector<Reading> readingsUpTo(std::vector<Reading> history, const Recording& recording, std::size_t position,
                                  const Simulation& shown);

using Gauge = std::uint64_t Reading::*;
// Fills the plot with a stair for each change: a line for the top gauge, and layers from the highest down.
void plotStack(Plot& plot, std::span<const Reading> readings, Gauge top,
               std::initializer_list<std::pair<Gauge, QColor>> layers, std::uint64_t limit = 0);

Plot memoryPlot(std::span<const Reading> readings, const Theme& theme);
Plot deadKeysPlot(std::span<const Reading> readings, const Simulation& sim, const Theme& theme);
Plot hitRatioPlot(std::span<const Reading> readings, const Simulation& sim, const Theme& theme);

} // namespace keyglass
