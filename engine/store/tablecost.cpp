#include "engine/store/tablecost.h"

#include "engine/store/keyspace.h"

#include <cmath>

namespace keyglass {
namespace {

// A bucket holds at most seven on average, so longer chains are too rare to count.
constexpr std::uint32_t longestChain = 64;

// The length of a chain follows Poisson's distribution.
double linksPerBucket(const TableType& type, double meanLength, TableHistory history)
{
    // An entry that is left alone keeps its link. So after a turnover, all have one that came to an occupied bucket.
    if (type.linking == Linking::Entryless && history == TableHistory::AtMaxmemory)
        return meanLength * (1 - std::exp(-meanLength));
    double chance = std::exp(-meanLength);
    double links = 0;
    double mean = 0;
    for (std::uint32_t length = 1; length <= longestChain; ++length) {
        chance *= meanLength / length;
        links += type.needsLink(length - 1) ? 1 : 0;
        mean += chance * links;
    }
    return mean;
}

} // namespace

double expectedTableBytes(const TableType& type, std::uint64_t entries, TableHistory history)
{
    if (entries == 0)
        return 0;
    const std::uint64_t slots = entries + (type.growsWhenIdle && history == TableHistory::Filled ? 1 : 0);
    const auto buckets = static_cast<double>(
        std::bit_ceil(std::max<std::uint64_t>((slots + type.slots - 1) / type.slots, type.minimumBuckets)));
    // Where every entry is a link, it counts as part of its key.
    const double links =
        type.linking == Linking::Entries ? 0 : linksPerBucket(type, static_cast<double>(entries) / buckets, history);
    return buckets * (static_cast<double>(type.bucketBytes) + links * static_cast<double>(type.linkBytes));
}

std::uint64_t certainKeyBytes(const Simulation& sim, const Database& database, KeyId id)
{
    const bool linksAreCertain = database.keys.type().linking == Linking::Entries;
    return keyBytes(sim, database, id) - (linksAreCertain ? 0 : ownLinkBytes(sim, database, id));
}

} // namespace keyglass
