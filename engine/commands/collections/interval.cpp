#include "engine/commands/collections/interval.h"

#include "engine/base/floats.h"
#include "engine/store/collections/elements.h"
#include "engine/store/collections/skiplist.h"

namespace keyglass {
namespace {

// Bounds are read more loosely than scores: nothing is 0, spaces may lead on some servers, and a number may overflow.
double scoreBound(const CollectionDialect& dialect, std::string_view text)
{
    if (text.empty())
        return 0;
    if (dialect.readsScoresAsC)
        text.remove_prefix(std::min(text.find_first_not_of(" \t\n\v\f\r"), text.size()));
    if (parseDouble(text)) {
        if (const auto score = parseScore(dialect, text))
            return *score;
    } else if (const auto extreme = parseLongDouble(text)) {
        return static_cast<double>(*extreme);
    }
    throw CommandError("ERR min or max is not a float");
}

} // namespace

Interval::Interval(const CollectionDialect& dialect, By by, std::string_view low, std::string_view high)
    : m_by(by), m_low(parse(dialect, by, low)), m_high(parse(dialect, by, high))
{
}

IndexRange Interval::select(const Editor& set, bool fromHighest, std::int64_t skipped, std::int64_t limit) const
{
    // First in steps from the near end.
    IndexRange range;
    if (m_by == By::Rank) {
        range = clampRange(m_low.rank, m_high.rank, set.size());
    } else if (skipped < 0 && set.encoding() == Encoding::Skiplist &&
               collectionDialect(set.context()).skipsFromFarEnd) {
        const IndexRange whole = searchSkiplist(set, fromHighest, 0);
        if (const std::size_t back = 0 - static_cast<std::size_t>(skipped); back <= whole.count)
            range = {whole.first + whole.count - back, std::min(back, static_cast<std::size_t>(limit))};
    } else if (const auto skip = static_cast<std::size_t>(skipped); skip < set.size()) {
        range = set.encoding() == Encoding::Skiplist ? searchSkiplist(set, fromHighest, skip)
                                                     : walkListpack(set, fromHighest, skip);
        range.count = std::min(range.count, static_cast<std::size_t>(limit));
    }
    if (fromHighest)
        range.first = set.size() - range.first - range.count;
    return range;
}

Interval::Bound Interval::parse(const CollectionDialect& dialect, By by, std::string_view text)
{
    if (by == By::Rank)
        return {.rank = integerArgument(text)};
    const bool exclusive = text.starts_with('(');
    const std::string_view upToZero = text.substr(0, text.find('\0'));
    if (by == By::Score)
        return {.score = scoreBound(dialect, upToZero.substr(exclusive ? 1 : 0)), .exclusive = exclusive};
    if (upToZero == "-" || upToZero == "+")
        return {.infinity = upToZero == "-" ? -1 : 1};
    if (!exclusive && !text.starts_with('['))
        throw CommandError("ERR min or max not valid string range item");
    return {.name = Bytes(text.substr(1)), .exclusive = exclusive};
}

bool Interval::isBeyond(const Member& member, bool highSide) const
{
    const Bound& bound = highSide ? m_high : m_low;
    std::partial_ordering order = member.score <=> bound.score;
    if (m_by == By::Name)
        order = bound.infinity != 0 ? 0 <=> bound.infinity : compareText(member.name, bound.name);
    return std::is_eq(order) ? bound.exclusive : std::is_gt(order) == highSide;
}

IndexRange Interval::searchSkiplist(const Editor& set, bool fromHighest, std::size_t skipped) const
{
    const auto& skiplist = set.read<Skiplist>();
    const std::size_t first = skiplist.partitionPoint([&](const Member& member) { return isBeyond(member, false); });
    const std::size_t end = skiplist.partitionPoint([&](const Member& member) { return !isBeyond(member, true); });
    if (first + skipped >= end)
        return {};
    return {(fromHighest ? set.size() - end : first) + skipped, end - first - skipped};
}

// A walk, as in Redis, so that bounds by name give the same answer even if the scores differ.
IndexRange Interval::walkListpack(const Editor& set, bool fromHighest, std::size_t skipped) const
{
    const std::size_t size = set.size();
    const auto at = [&](std::size_t steps) {
        return memberAt(set, static_cast<Position>(fromHighest ? size - 1 - steps : steps));
    };
    const auto isBefore = [&](std::size_t steps) { return isBeyond(at(steps), fromHighest); };
    const auto isPast = [&](std::size_t steps) { return isBeyond(at(steps), !fromHighest); };
    if (isBefore(size - 1) || isPast(0))
        return {};
    std::size_t first = 0;
    while (isBefore(first))
        ++first;
    if (isPast(first) || first + skipped >= size)
        return {};
    IndexRange range{first + skipped};
    while (range.first + range.count < size && !isPast(range.first + range.count))
        ++range.count;
    return range;
}

} // namespace keyglass
