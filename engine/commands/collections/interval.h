#pragma once

#include "engine/commands/collections/membercommands.h"

namespace keyglass {

// Part of a sorted set, as a command's two bounds give it.
class Interval {
public:
    enum class By : std::uint8_t { Rank, Score, Name };

    // Throws Redis's error for a bound that is not valid.
    Interval(const CollectionDialect& dialect, By by, std::string_view low, std::string_view high);

    // The ranks within it, less so many at the near end and cut to the limit, which is none if negative.
    // Bounds by rank count from the near end, and take neither.
    IndexRange select(const Editor& set, bool fromHighest = false, std::int64_t skipped = 0,
                      std::int64_t limit = -1) const;

private:
    struct Bound {
        std::int64_t rank = 0;
        double score = 0;
        Bytes name;
        // For names: -1 is below all of them and 1 above.
        int infinity = 0;
        bool exclusive = false;
    };

    static Bound parse(const CollectionDialect& dialect, By by, std::string_view text);
    bool isBeyond(const Member& member, bool highSide) const;
    IndexRange searchSkiplist(const Editor& set, bool fromHighest, std::size_t skipped) const;
    IndexRange walkListpack(const Editor& set, bool fromHighest, std::size_t skipped) const;

    By m_by;
    Bound m_low;
    Bound m_high;
};

} // namespace keyglass
