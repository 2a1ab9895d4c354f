#pragma once

#include "app/gui/scene/canvas.h"

#include <functional>

namespace keyglass {

// The part of a long row of things that is on screen.
struct Page {
    // Clicks set this knob to the first thing that they want to see.
    QString knob;
    std::uint64_t first = 0;
    std::uint64_t shown = 0;
    std::uint64_t total = 0;
    // How full the things from one on are, from 0 to 1, given how many there are to a segment. Optional.
    std::function<qreal(std::uint64_t, std::uint64_t)> fullness;
};

constexpr qreal pagerHeight = 16;

// The whole row as a strip with the page marked on it, between buttons that turn one page or many.
void drawPager(Canvas& canvas, const QString& id, QPointF topLeft, qreal width, const Page& page);

} // namespace keyglass
