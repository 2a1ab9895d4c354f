#pragma once

#include "app/gui/views/view.h"

namespace keyglass {

// One figure, as each of two simulations has it.
struct PairedFigure {
    QString name;
    QString tip;
    std::array<QString, 2> values;

    bool differs() const { return values[0] != values[1]; }
};

// At most so many: the view's own, and those of any view that differ, which come before its equal ones if room is
// short.
std::vector<PairedFigure> pairFigures(const View& view, const Simulation& left, const Simulation& right,
                                      std::size_t most);

} // namespace keyglass
