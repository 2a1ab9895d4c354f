#pragma once

#include "engine/store/costs.h"
#include "engine/store/database.h"

// Steps inside the focused key's collection, and of the background thread.
namespace keyglass::step {

// The focus's loose value. It is empty unless it was made in one go, as by COPY, a STORE command or SIM BUILD.
struct CollectionCreated {
    Encoding encoding = Encoding::HashListpack;
    std::uint64_t elements = 0;
    std::uint64_t bytes = 0;
};

// Where an element lies, or lay.
struct Place {
    // Counted in elements from the front; in a hashtable, 0. A listpack holds pair i as entries 2i and 2i + 1.
    std::uint64_t index = 0;
    // In a quicklist.
    std::uint64_t node = 0;
    // In a hashtable, or a skiplist's.
    EntryId entry = noEntry;
    BucketRef bucket;
};

struct ElementLookedUp {
    Encoding encoding = Encoding::HashListpack;
    Bytes name;
    bool found = false;
    Place place;
};

struct ElementChanged {
    enum class Change : std::uint8_t { Added, Updated, Removed };

    Change change = Change::Added;
    Encoding encoding = Encoding::HashListpack;
    // The field, member or item.
    Bytes name;
    Place place;
    // Its share of a listpack or intset, or else its own blocks.
    std::uint64_t bytes = 0;
    // The block that it shares with its neighbours. Both are 0 in a hashtable or skiplist.
    std::uint64_t blockBefore = 0;
    std::uint64_t blockAfter = 0;
};

// Several neighbours at once, from a list or a sorted set.
struct RangeRemoved {
    std::uint64_t first = 0;
    std::uint64_t count = 0;
    std::uint64_t freedBytes = 0;
};

// Widths are bytes per member.
struct IntsetWidened {
    std::int64_t newcomer = 0;
    int from = 0;
    int to = 0;
};

struct Threshold {
    enum class Kind : std::uint8_t {
        ElementCount,
        ArgumentCount, // one command carried more elements than the limit
        ElementLength,
        NotAnInteger, // no option is involved
        PackBytes,
        ShrankToHalf, // a one-node quicklist is within half its limit, of bytes or items as the option has it
    };

    Kind kind = Kind::ElementCount;
    // Empty for a limit that is built in.
    std::string_view option;
    std::uint64_t limit = 0;
    std::uint64_t reached = 0;
};

// The key holds the new form. The old one is the focus's loose value, without its robj, and is freed next.
// A list keeps its listpack, so both forms then refer to that block.
struct Converted {
    Encoding from = Encoding::HashListpack;
    Encoding to = Encoding::HashTable;
    Threshold threshold;
    std::uint64_t bytesBefore = 0;
    std::uint64_t bytesAfter = 0;
};

// From 0 buckets it is the table's first array; otherwise a rehash begins.
struct ValueTableResized {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
};

struct ValueChainsMoved {
    std::uint64_t entries = 0;
};

struct ValueRehashFinished {
    std::uint64_t freedBytes = 0;
};

// Follows the ElementChanged that caused it.
struct NodeChanged {
    enum class Change : std::uint8_t { Added, Split, Dropped };

    Change change = Change::Added;
    std::uint64_t node = 0;
    // Neighbours that were merged after a split.
    int merges = 0;
    std::uint64_t nodesNow = 0;
};

// Follows the ElementChanged that caused it.
struct LevelRolled {
    Bytes name;
    std::uint64_t rank = 0;
    int level = 1;
    std::uint64_t nodeBytes = 0;
};

// Background freeing was asked for the focus's loose value, a collection. It gets it if the effort is above the limit.
struct EffortWeighed {
    Encoding encoding = Encoding::HashListpack;
    std::uint64_t effort = 0;
    std::uint64_t limit = 0;
};

// One value, or the keys of a flush.
struct HandedToBackground {
    std::uint64_t objects = 0;
    std::uint64_t bytes = 0;
    Nanoseconds duration = 0;
};

struct BackgroundFinished {
    std::uint64_t objects = 0;
    std::uint64_t bytes = 0;
    Nanoseconds duration = 0;
};

struct CommandQueued {
    std::uint64_t queued = 0;
};

} // namespace keyglass::step
