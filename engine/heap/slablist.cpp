#include "engine/heap/slablist.h"

namespace keyglass {
namespace {

using Place = std::pair<std::uint32_t, SlabId>;

std::vector<Place> placesOf(const Heap& heap, int sizeClass)
{
    std::vector<Place> places;
    places.reserve(heap.totalsOf(sizeClass).slabs);
    for (SlabId id = 0; id < heap.slabs().slotCount(); ++id) {
        if (const Slab& slab = heap.slabs()[id]; slab.regions > 0 && slab.sizeClass == sizeClass)
            places.emplace_back(slab.pages.first, id);
    }
    return places;
}

} // namespace

std::vector<Heap::ClassTotals> classesInUse(const Heap& heap)
{
    std::vector<Heap::ClassTotals> classes;
    for (int sizeClass = 0; sizeClass < sizeclass::count; ++sizeClass) {
        if (const Heap::ClassTotals totals = heap.totalsOf(sizeClass); totals.slabs > 0)
            classes.push_back(totals);
    }
    return classes;
}

std::vector<SlabId> slabsOf(const Heap& heap, int sizeClass, std::size_t first, std::size_t count)
{
    std::vector<Place> places = placesOf(heap, sizeClass);
    first = std::min(first, places.size());
    std::vector<SlabId> slabs(std::min(count, places.size() - first));
    const auto start = places.begin() + static_cast<std::ptrdiff_t>(first);
    const auto end = start + std::ssize(slabs);
    std::nth_element(places.begin(), start, places.end());
    std::partial_sort(start, end, places.end());
    std::transform(start, end, slabs.begin(), [](const Place& place) { return place.second; });
    return slabs;
}

std::size_t positionInClass(const Heap& heap, SlabId slab)
{
    const Slab& found = heap.slabs()[slab];
    return static_cast<std::size_t>(std::ranges::count_if(
        placesOf(heap, found.sizeClass), [&](const Place& place) { return place.first < found.pages.first; }));
}

SlabId slabOnPage(const Heap& heap, std::uint32_t page)
{
    for (SlabId id = 0; id < heap.slabs().slotCount(); ++id) {
        if (const PageRun pages = heap.slabs()[id].pages; page >= pages.first && page < pages.end())
            return id;
    }
    return noSlab;
}

} // namespace keyglass
