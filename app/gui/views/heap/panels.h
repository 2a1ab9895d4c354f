#pragma once

#include "app/gui/views/shot.h"

// The parts of the Heap view.
namespace keyglass {

// The same in the bar, the slabs and the chart.
struct LayerColours {
    explicit LayerColours(const Theme& theme);

    QColor used;
    QColor holes;
    QColor dirty;
};

// From payload to RSS as one bar, with its legend.
void drawFootprint(Canvas& canvas, const QRectF& area, const Simulation& sim);
// What defrag is doing, or which condition it waits for.
void drawDefragStatus(Canvas& canvas, const QRectF& row, const Simulation& sim);
// A page of the class's slabs, or the one that the user has opened.
void drawSlabs(Canvas& canvas, const QRectF& area, const Shot& shot, int sizeClass);
// One slab block by block, with their owners.
void drawOneSlab(Canvas& canvas, const QRectF& area, const Shot& shot, SlabId slab);

// The knob that holds the opened slab of a class; -1 is none.
QString slabKnob(int sizeClass);

} // namespace keyglass
