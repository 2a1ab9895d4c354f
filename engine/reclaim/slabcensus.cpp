#include "engine/reclaim/slabcensus.h"

namespace keyglass {

// The statistics do not tell the current slab from a full one, so its free regions are missing from the tally.
SlabCensus::SlabCensus(const Heap& heap)
{
    for (SlabId id = 0; id < heap.slabs().slotCount(); ++id) {
        const Slab& slab = heap.slabs()[id];
        if (slab.used == slab.regions)
            continue;
        Tally& tally = m_partlyUsed[slab.sizeClass];
        const bool isCurrent = heap.totalsOf(slab.sizeClass).current == id;
        tally.slabs += isCurrent ? 0 : 1;
        tally.usedRegions += slab.used - (isCurrent ? slab.regions : 0);
    }
}

// A slab under an eighth full always is, and so is one up to an eighth fuller than the average.
bool SlabCensus::isWorthLeaving(const Slab& slab) const
{
    if (slab.used == slab.regions)
        return false;
    const Tally& tally = m_partlyUsed[slab.sizeClass];
    return tally.slabs >= 2 && (8 * slab.used < slab.regions || tally.usedRegions < 0 ||
                                8 * tally.slabs * slab.used <= 9 * tally.usedRegions);
}

} // namespace keyglass
