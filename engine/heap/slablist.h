#pragma once

#include "engine/heap/heap.h"

// Lists of what the heap holds, for a picture of it.
namespace keyglass {

// The classes that have a slab or an extent, smallest first.
std::vector<Heap::ClassTotals> classesInUse(const Heap& heap);

// Part of a class's slabs or extents, in address order, which is also the order in which they are filled.
std::vector<SlabId> slabsOf(const Heap& heap, int sizeClass, std::size_t first, std::size_t count);
// A live slab's place in that order.
std::size_t positionInClass(const Heap& heap, SlabId slab);
// noSlab if the page is free.
SlabId slabOnPage(const Heap& heap, std::uint32_t page);

} // namespace keyglass
