#pragma once

#include "engine/heap/heap.h"

namespace keyglass {

// How full each size class's partly used slabs were when it was taken. Valkey takes one at each tick, and judges by it
// which blocks defrag should move.
class SlabCensus {
public:
    explicit SlabCensus(const Heap& heap);

    bool isWorthLeaving(const Slab& slab) const;

private:
    struct Tally {
        std::int64_t slabs = 0;
        std::int64_t usedRegions = 0;
    };

    std::array<Tally, sizeclass::smallCount> m_partlyUsed;
};

} // namespace keyglass
