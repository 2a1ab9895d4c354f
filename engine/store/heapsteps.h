#pragma once

#include "engine/store/costs.h"
#include "engine/store/database.h"

// Steps of the allocator, of active defragmentation and of a forked child.
namespace keyglass {

// What a block is to its owner.
enum class BlockRole : std::uint8_t {
    Entry,
    Name,
    TtlEntry,
    Object, // the robj, with the text if embstr
    String,
    Listpack,
    Intset,
    ValueHeader, // of a value's dict, quicklist or skiplist
    ValueBuckets,
    ElementEntry,
    ElementName,
    ElementValue,
    Node, // of a quicklist or skiplist
    KeyspaceBuckets,
    ExpiresBuckets,
    // No table leads to it: it is being made, or waits to be freed.
    Loose,
};

enum class ChildKind : std::uint8_t { Save, Rewrite };

namespace step {

// The last block left a slab, whose pages are now dirty. Not reported for the only slab of a class.
struct SlabReleased {
    std::uint64_t slabs = 0;
    // Of the last one.
    int sizeClass = 0;
    bool byDefrag = false;
};

// Dirty pages went back to the kernel, and RSS fell.
struct PagesReturned {
    enum class Cause : std::uint8_t {
        Purge,
        Flush,
        Oversize,
        // One tick's share, for SIM TICK.
        Decay,
        // All that decayed since it began, once the last page is gone.
        DecayEnded,
    };

    Cause cause = Cause::Purge;
    std::uint64_t bytes = 0;
    std::uint64_t stillDirty = 0;
};

// Not reported for a pass that directly follows another.
struct DefragStarted {
    double fragmentationPercent = 0;
    std::uint64_t fragmentationBytes = 0;
    int cpuPercent = 0;
};

// The focus is the key that owns the block. If the old slab is now empty it is gone, and its handle is vacant.
struct BlockMoved {
    BlockId from = noBlock;
    BlockId to = noBlock;
    BlockRole role = BlockRole::Entry;
    int sizeClass = 0;
    // The used regions of the two slabs before the move, and the regions of each.
    int fromUsed = 0;
    int toUsed = 0;
    int regions = 0;
};

// Only for a slice that moved a block.
struct DefragSliceEnded {
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    Nanoseconds spent = 0;
    Nanoseconds budget = 0;
};

// Of a row of passes that move nothing, only the first is reported.
struct DefragPassEnded {
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    double fragmentationPercent = 0;
    std::uint64_t fragmentationBytes = 0;
    bool startsAgain = false;
};

struct Forked {
    ChildKind kind = ChildKind::Save;
    std::uint64_t sharedPages = 0;
    // Estimates of how long the main thread stood still, and of how long the child will live.
    Nanoseconds pause = 0;
    Milliseconds duration = 0;
};

// It follows the step whose write it was, and has the same focus. The block may have been freed since.
struct PageCopied {
    std::uint32_t firstPage = 0;
    std::uint32_t pages = 0;
    BlockId block = noBlock;
    Write write = Write::NewBlock;
};

// Reported while the child's pages can still be seen.
struct ChildEnded {
    enum class Cause : std::uint8_t { Finished, Flushed };

    ChildKind kind = ChildKind::Save;
    Cause cause = Cause::Finished;
    Milliseconds lived = 0;
    std::uint64_t peakCopiedBytes = 0;
};

// The two processes together passed sim-machine-memory, and the kernel killed the bigger one.
struct OomKilled {
    bool childOnly = false;
    std::uint64_t machineBytes = 0;
    std::uint64_t rss = 0;
    // What the child held on top of that; 0 if there was none.
    std::uint64_t copiedBytes = 0;
};

} // namespace step
} // namespace keyglass
