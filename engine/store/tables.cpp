#include "engine/store/tables.h"

#include "engine/store/dictwalk.h"
#include "engine/store/prefetch.h"

#include <numeric>

namespace keyglass {
namespace {

// 0 buckets leaves it as it is.
void resize(Context& context, Table table, std::uint32_t buckets)
{
    if (buckets == 0)
        return;
    context.db().editTable(table, [&](auto& dict) {
        const std::uint32_t from = dict.bucketCount(0);
        dict.resize(context.sim.heap, buckets);
        context.report(step::TableResized{table, from, buckets});
    });
}

// A new array that crossed maxmemory would evict keys only to hold pointers. In the end lookups suffer enough to
// grow whatever it costs.
template <typename Payload>
bool shouldPutOff(const Simulation& sim, const Dict<Payload>& dict, std::uint32_t buckets)
{
    const TableType& type = dict.type();
    if (sim.config.maxmemory == 0 || dict.bucketCount(0) == 0 ||
        (buckets < dict.bucketCount(0) && !type.putsOffShrinking))
        return false;
    const auto loadOf = [&](std::size_t entries) {
        return static_cast<double>(entries) / static_cast<double>(dict.capacity());
    };
    // A table of slots counts the newcomer too.
    const bool bearable = type.linking == Linking::Buckets ? loadOf(dict.size() + 1) < type.putOffLoad
                                                           : loadOf(dict.size()) <= type.putOffLoad;
    return bearable && sim.usedMemory() + buckets * type.bucketBytes > sim.config.maxmemory;
}

template <typename Payload>
std::uint32_t unlessPutOff(const Simulation& sim, const Dict<Payload>& dict, std::uint32_t buckets)
{
    return buckets == 0 || shouldPutOff(sim, dict, buckets) ? 0 : buckets;
}

template <typename Payload>
std::size_t moveChains(Heap& heap, Dict<Payload>& dict, std::size_t chains, std::optional<std::uint32_t> hash)
{
    const std::uint32_t batch = dict.rehashIndex() / prefetchBatch;
    const std::size_t moved = moveChainsIn(heap, dict, chains, hash);
    if (dict.size() > cachedEntries && dict.rehashIndex() / prefetchBatch != batch) {
        HashBatch upcoming{};
        std::iota(upcoming.begin(), upcoming.end(), dict.rehashIndex());
        prefetchChains(dict, 0, upcoming);
    }
    return moved;
}

struct RehashWork {
    std::size_t chains = 1;
    bool byCron = false;
    TableUse use = TableUse::Read;
    std::optional<std::uint32_t> hash;
};

void rehash(Context& context, Table table, const RehashWork& work)
{
    context.db().editTable(table, [&](auto& dict) {
        Heap& heap = context.sim.heap;
        if (!mayRehash(heap, dict, work.use))
            return;
        if (!dict.isDrained())
            context.report(step::ChainsMoved{table, moveChains(heap, dict, work.chains, work.hash), work.byCron});
        if (dict.isDrained())
            context.report(step::RehashFinished{table, dict.finishRehash(heap)});
    });
}

} // namespace

void continueRehash(Context& context, Table table, TableUse use, std::optional<std::uint32_t> hash)
{
    rehash(context, table, {.use = use, .hash = hash});
}

void rehashByCron(Context& context, Table table, std::size_t chains)
{
    rehash(context, table, {.chains = chains, .byCron = true});
}

void helpRehashBySampling(Context& context, Table table, std::size_t wanted)
{
    const std::size_t steps = context.db().withTable(
        table, [&](const auto& dict) { return dict.isRehashing() ? rehashStepsOfSample(dict, wanted) : 0; });
    const Context::Quiet quiet(context);
    for (std::size_t step = 0; step < steps; ++step)
        helpRehash(context, table);
}

void prepareInsert(Context& context, Table table, std::uint32_t hash)
{
    context.db().withTable(table, [&](const auto& dict) {
        if (dict.isRehashing())
            continueRehash(context, table, TableUse::Write, hash);
        const std::uint32_t buckets = allowedGrowth(context.sim.heap, dict);
        if (buckets == 0)
            return;
        if (!shouldPutOff(context.sim, dict, buckets))
            resize(context, table, buckets);
        else if (dict.size() == dict.capacity())
            context.report(step::GrowthPutOff{table, buckets});
    });
}

void shrinkIfSparse(Context& context, Table table)
{
    context.db().withTable(table, [&](const auto& dict) {
        resize(context, table, unlessPutOff(context.sim, dict, allowedShrinking(context.sim.heap, dict)));
    });
}

void presizeKeyspace(Context& context, std::size_t keys)
{
    const Dict<Key>& dict = context.db().keys;
    const std::uint32_t buckets = dict.type().bucketsFor(keys);
    if (!dict.isRehashing() && dict.size() <= keys && buckets != dict.bucketCount(0))
        resize(context, Table::Keyspace, buckets);
}

std::uint32_t idleResizeTarget(const Simulation& sim, const Database& db, Table table)
{
    return db.withTable(table, [&](const auto& dict) {
        const std::uint32_t grown = dict.type().growsWhenIdle && !dict.empty() ? allowedGrowth(sim.heap, dict) : 0;
        return unlessPutOff(sim, dict, grown != 0 ? grown : allowedShrinking(sim.heap, dict));
    });
}

void resizeIfIdle(Context& context, Table table)
{
    resize(context, table, idleResizeTarget(context.sim, context.db(), table));
}

} // namespace keyglass
