#pragma once

#include "engine/planner/samplevalues.h"

namespace keyglass::planner {

// Where the bytes of an average key go. They add up to its share of used_memory.
struct KeyCost {
    double payload() const { return name + value; }
    double total() const { return payload() + keyHeaders + valueHeaders + rounding + ttl + buckets; }

    double name = 0;
    double value = 0;
    // The name's sds header, and its entry or the byte that locates it in the object.
    double keyHeaders = 0;
    // The robj, and all else that holds the value together.
    double valueHeaders = 0;
    double rounding = 0;
    // What a TTL adds to the key itself: an entry, or a larger object.
    double ttl = 0;
    // In the keyspace and expires tables, with the links that depend on chance. This alone depends on how many keys
    // there are.
    double buckets = 0;
};

// What the engine showed about one key of a group.
struct KeyFigures {
    KeyCost cost;
    // The one that most of the keys have.
    std::string_view encoding;
    // Freeing the value is enough work to go to the background thread.
    bool slowToFree = false;
    double holes = 0;
    double metadata = 0;
    // The child's work, without waiting for a disk.
    double saveMilliseconds = 0;
};

// A group at reduced scale, loaded into a simulation of its own.
//
// A huge collection is halved until it is small. That keeps the load of its table and its place among the size
// classes, both of which repeat with each doubling, so all of its bytes grow back in proportion.
class Sample {
public:
    // It holds about so many strings or elements, whatever the group's true size.
    Sample(const Setup& setup, const KeyGroup& group, double churn, std::uint64_t budget);

    const KeyFigures& figures() const { return m_figures; }
    // Forks and writes. Returns the most that the child held alone, for each key.
    double copiedBytes(double writesPerElement, double hotShare) const;

private:
    // What is deleted or hot on its own: a member of a hashtable, or else a whole key.
    struct Piece {
        KeyId key = noEntry;
        std::optional<std::uint32_t> element;
    };

    void load(std::uint64_t keys);
    // Adds the next key, and its bytes to the sums.
    KeyId addWeighed(Context& context, std::uint64_t number);
    void measureChurn(double share);
    // How many times larger a true value is than the sample's.
    double growth() const;
    // How many of the group's true keys the pieces stand for.
    double keysHeld() const;
    double elementsIn(std::span<const Piece> pieces) const;

    KeyGroup m_group;
    SampleValues m_values;
    Simulation m_sim;
    // Those that churn leaves, in random order.
    std::vector<Piece> m_pieces;
    KeyFigures m_figures;
};

} // namespace keyglass::planner
