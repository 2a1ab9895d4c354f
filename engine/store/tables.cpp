#include "engine/store/tables.h"

#include "engine/store/prefetch.h"

#include <numeric>

#include "engine/store/dictwrites.h"

namespace keyglass {
namespace {

// Above this many entries per bucket, lookups suffer enough to grow whatever it costs.
constexpr double forcedGrowthLoad = 1.618; // NOLINT(modernize-use-std-numbers): Redis stops at three decimals

template <typename Payload>
void resize(Context& context, Table table, Dict<Payload>& dict, std::uint32_t buckets)
{
    const std::uint32_t from = dict.bucketCount(0);
    dict.resize(context.sim.heap, buckets);
    context.report(step::TableResized{table, from, buckets});
}

// A new array that crossed maxmemory would evict keys only to hold pointers.
template <typename Payload>
bool shouldPutOffGrowth(const Simulation& sim, const Dict<Payload>& dict, std::uint32_t buckets)
{
    if (sim.config.maxmemory == 0 || dict.bucketCount(0) == 0)
        return false;
    return static_cast<double>(dict.size()) / dict.bucketCount(0) <= forcedGrowthLoad &&
           sim.usedMemory() + buckets * Dict<Payload>::bucketBytes > sim.config.maxmemory;
}

template <typename Payload>
std::size_t moveChains(Heap& heap, Dict<Payload>& dict, std::size_t chains)
{
    const std::uint32_t batch = dict.rehashIndex() / prefetchBatch;
    const std::size_t moved = moveChainsIn(heap, dict, chains, [](EntryId) {});
    if (dict.size() > cachedEntries && dict.rehashIndex() / prefetchBatch != batch) {
        HashBatch upcoming{};
        std::iota(upcoming.begin(), upcoming.end(), dict.rehashIndex());
        prefetchChains(dict, 0, upcoming);
    }
    return moved;
}

} // namespace

void continueRehash(Context& context, Table table, std::size_t chains, bool byCron)
{
    context.db().editTable(table, [&](auto& dict) {
        Heap& heap = context.sim.heap;
        if (!mayRehash(heap, dict))
            return;
        if (!dict.isDrained())
            context.report(step::ChainsMoved{table, moveChains(heap, dict, chains), byCron});
        if (dict.isDrained())
            context.report(step::RehashFinished{table, dict.finishRehash(heap)});
    });
}

void prepareInsert(Context& context, Table table)
{
    context.db().editTable(table, [&](auto& dict) {
        if (dict.isRehashing())
            continueRehash(context, table, 1, false);
        const std::uint32_t buckets = allowedGrowth(context.sim.heap, dict);
        if (buckets == 0)
            return;
        if (!shouldPutOffGrowth(context.sim, dict, buckets))
            resize(context, table, dict, buckets);
        else if (dict.size() == dict.bucketCount(0))
            context.report(step::GrowthPutOff{table, buckets});
    });
}

void presizeKeyspace(Context& context, std::size_t keys)
{
    Dict<Key>& dict = context.db().keys;
    const std::uint32_t buckets = Dict<Key>::bucketsFor(keys);
    if (!dict.isRehashing() && dict.size() <= keys && buckets != dict.bucketCount(0))
        resize(context, Table::Keyspace, dict, buckets);
}

void shrinkIfSparse(Context& context, Table table)
{
    context.db().editTable(table, [&](auto& dict) {
        if (const std::uint32_t buckets = dict.shrinkTarget(); buckets != 0)
            resize(context, table, dict, buckets);
    });
}

} // namespace keyglass
