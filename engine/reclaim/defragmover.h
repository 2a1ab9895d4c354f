#pragma once

#include "engine/reclaim/slabcensus.h"
#include "engine/store/context.h"

namespace keyglass {

// Offers blocks of the current database to the allocator, moves those that it advises, and mends the pointers to them.
class DefragMover {
public:
    // Steps tell of the first so many moves, and of the first so many that empty a slab.
    DefragMover(Context& context, int movesToTell, int releasesToTell);

    // The estimated time of all work so far.
    Nanoseconds spent() const { return m_spent; }

    // Each of these does one bucket or list node, and returns the cursor to go on from, 0 after the last.
    // Keys whose elements are too many for one go are added to the list instead.
    std::uint64_t scanKeys(std::uint64_t cursor, std::vector<Bytes>& bigKeys);
    std::uint64_t scanTtls(std::uint64_t cursor);
    std::uint64_t scanElements(KeyId id, std::uint64_t cursor);

    // Counts the work as a key hit if it moves a block, and as a key miss if not.
    template <typename Work>
    void countAsKey(const Work& work)
    {
        DefragCounts& counts = m_context.sim.stats.defrag;
        const std::uint64_t hits = counts.hits;
        work();
        ++(counts.hits > hits ? counts.keyHits : counts.keyMisses);
    }

private:
    template <typename Payload>
    std::uint64_t gather(const Dict<Payload>& dict, std::uint64_t cursor, std::vector<EntryId>& ids);
    template <typename Mend>
    void offer(KeyId owner, BlockId block, const Mend& mend);
    void tell(KeyId owner, step::BlockMoved move);
    void scanKey(KeyId id, std::vector<Bytes>& bigKeys);
    void scanPiece(KeyId id, std::size_t piece);

    Context& m_context;
    int m_movesToTell;
    int m_releasesToTell;
    Nanoseconds m_spent = 0;
    std::optional<SlabCensus> m_census;
    std::vector<EntryId> m_entries;
    std::vector<EntryId> m_elements;
    std::vector<BlockId> m_blocks;
};

} // namespace keyglass
