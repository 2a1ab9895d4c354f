#pragma once

#include "app/gui/views/view.h"

namespace keyglass {

// One figure, as each of two simulations has it.
struct PairedFigure {
    // Mostly equal. One side may be over the limit, say, and the other under it.
    std::array<QString, 2> names;
    QString tip;
    std::array<QString, 2> values;

    bool differs() const { return values[0] != values[1] || names[0] != names[1]; }
};

constexpr std::size_t ownFigures = std::tuple_size_v<Headline>;
constexpr std::size_t mostPairedFigures = ownFigures + 2;

// The view's own, which keep their places, and then others that differ.
std::vector<PairedFigure> pairFigures(const View& view, const Simulation& left, const Simulation& right);

} // namespace keyglass
