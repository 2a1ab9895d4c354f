#pragma once

#include "engine/store/context.h"
#include "engine/store/limits.h"

// What the commands that make many keys share.
namespace keyglass {

// Inclusive.
struct Range {
    std::uint64_t least = 0;
    std::uint64_t most = 0;

    std::uint64_t draw(Random& random) const { return least == most ? least : least + random.below(most - least + 1); }
};

// Generated keys: the prefix and a number, holding "value:" and that number, cut or padded with zeros to a size.
struct Filler {
    std::string prefix = "key:";
    Range size{100, 100};
    // In milliseconds.
    std::optional<Range> ttl;
};

// A prefix followed by one number after another, without allocating.
class NumberedText {
public:
    explicit NumberedText(std::string_view prefix);

    // Valid until the next call.
    std::string_view with(std::uint64_t number);

private:
    std::string m_text;
    std::size_t m_prefixLength;
};

// Call it before each key of a run of consecutive numbers. It changes nothing, but makes a big run faster.
void prefetchAhead(Context& context, NumberedText& names, std::uint64_t number);

// At most what so many generated keys take.
limits::Demand demandOfKeys(std::uint64_t keys, std::size_t prefixLength, std::uint64_t valueLength);
// The same for keys that are written by SET, of which maxmemory lets only so many exist at once.
limits::Demand demandOfWrites(const Simulation& sim, const Filler& filler, std::uint64_t keys);

// Paces a command of many like parts: only the first part's steps are told, and progress is reported throughout.
class BulkProgress {
public:
    BulkProgress(Context& context, std::uint64_t parts);

    double share() const { return static_cast<double>(m_done) / static_cast<double>(m_parts); }
    // May throw Cancelled.
    void finishOne();

private:
    Context& m_context;
    std::uint64_t m_parts;
    std::uint64_t m_partsPerReport;
    std::uint64_t m_done = 0;
    std::uint64_t m_nextReport;
};

} // namespace keyglass
