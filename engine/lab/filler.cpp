#include "engine/lab/filler.h"

#include "engine/store/prefetch.h"

#include <charconv>

namespace keyglass {
namespace {

constexpr std::size_t longestNumber = 20;
// Enough points for a chart of the run, and never more than a few milliseconds apart.
constexpr std::uint64_t leastReports = 200;
constexpr std::uint64_t mostPartsPerReport = 8192;

} // namespace

NumberedText::NumberedText(std::string_view prefix) : m_text(prefix), m_prefixLength(prefix.size())
{
    m_text.resize(m_prefixLength + longestNumber);
}

std::string_view NumberedText::with(std::uint64_t number)
{
    char* const first = m_text.data();
    return {first, std::to_chars(first + m_prefixLength, first + m_text.size(), number).ptr};
}

void prefetchAhead(Context& context, NumberedText& names, std::uint64_t number)
{
    const Dict<Key>& keys = context.db().keys;
    if (number % prefetchBatch != 0 || keys.size() <= cachedEntries)
        return;
    HashBatch hashes{};
    for (std::uint32_t& hash : hashes)
        hash = context.sim.hash(names.with(number++));
    prefetchKeys(keys, hashes);
}

limits::Demand demandOfKeys(std::uint64_t keys, std::size_t prefixLength, std::uint64_t valueLength)
{
    // Any more is refused all the same, and the products below cannot overflow.
    keys = std::min(keys, limits::keys + 1);
    const Bytes name(std::string(prefixLength + 1, ' ') + std::to_string(keys));
    // Two entries and a robj, and for each table up to three buckets while it grows.
    constexpr std::uint64_t fixedBytes = 2 * dictEntryBytes + robjBytes + 6 * classicDict.bucketBytes;
    const std::uint64_t bytes = fixedBytes + sizeclass::roundUp(sds::requestFor(name.size())) +
                                sizeclass::roundUp(sds::requestFor(valueLength + 2));
    return {.keys = keys, .blocks = keys * 5, .hostBytes = keys * name.hostBytes(), .simulatedBytes = keys * bytes};
}

limits::Demand demandOfWrites(const Simulation& sim, const Filler& filler, std::uint64_t keys)
{
    if (sim.config.maxmemory != 0) {
        const TableType& table = *sim.profile().table;
        const std::uint64_t entryBytes = table.needsLink(0) ? table.linkBytes : 0;
        const std::uint64_t leastBytes = entryBytes + robjBytes + filler.prefix.size() + filler.size.least;
        keys = std::min(keys, sim.config.maxmemory / leastBytes + 1);
    }
    limits::Demand demand = demandOfKeys(keys, filler.prefix.size(), filler.size.most);
    if (sim.config.maxmemory != 0 && sim.config.maxmemory < demand.simulatedBytes)
        demand.simulatedBytes = sim.config.maxmemory + filler.size.most;
    return demand;
}

BulkProgress::BulkProgress(Context& context, std::uint64_t parts)
    : m_context(context), m_parts(parts),
      m_partsPerReport(std::clamp<std::uint64_t>(parts / leastReports, 1, mostPartsPerReport)),
      m_nextReport(m_partsPerReport)
{
}

void BulkProgress::finishOne()
{
    if (++m_done == 1 && m_parts > 1)
        m_context.leaveOutSteps();
    if (m_done == m_nextReport) {
        m_nextReport += m_partsPerReport;
        m_context.reportProgress(share());
    }
}

} // namespace keyglass
