#include "engine/race/sizing.h"

#include "engine/lab/requests.h"
#include "engine/store/keyspace.h"
#include "engine/store/limits.h"
#include "engine/store/tablecost.h"

#include <cmath>
#include <ranges>

namespace keyglass {

Sizing::Sizing(const Setup& setup, const std::deque<Batch>& opening)
    : m_table(setup.profile->table), m_startupMemory(setup.config.startupMemory)
{
    Simulation scales(setup);
    scales.config.maxmemory = scales.config.machineMemory = 0;
    Context context(scales, nullptr);
    for (const Batch& batch : opening) {
        for (const Event& event : batch.events) {
            const std::string_view name = batch.nameOf(event);
            const bool absent = findKey(scales, 0, name) == noEntry;
            if (event.kind <= Event::Kind::Write && absent && scales.usedMemory() < limits::simulatedBytes)
                requestSet(context, name, Bytes::padded({}, event.valueSize), std::nullopt);
            if (event.ttl != 0)
                requestExpire(context, name, event.ttl);
        }
    }
    const Database& db = context.db();
    db.keys.forEach([&](KeyId id) { m_bytes += certainKeyBytes(scales, db, id); });
    m_keys = std::max<std::uint64_t>(db.keys.size(), 1);
    m_keysWithTtl = db.expires.size();
}

Room Sizing::completed(Room room) const
{
    if (room.maxmemory == 0)
        return {room.keys, memoryFor(room.keys)};
    const auto counts = std::views::iota(std::int64_t{1}, std::int64_t{1} << 40);
    const std::int64_t tooMany = *std::ranges::partition_point(
        counts, [&](std::int64_t keys) { return memoryFor(static_cast<std::uint64_t>(keys)) <= room.maxmemory; });
    return {static_cast<std::uint64_t>(tooMany - 1), room.maxmemory};
}

std::uint64_t Sizing::memoryFor(std::uint64_t keys) const
{
    const auto scaled = [&](std::uint64_t amount) {
        constexpr double ceiling = 0x1p62;
        const double exact = static_cast<double>(amount) * static_cast<double>(keys) / static_cast<double>(m_keys);
        return static_cast<std::uint64_t>(std::llround(std::min(exact, ceiling)));
    };
    const auto tableBytesFor = [&](std::uint64_t entries) {
        return static_cast<std::uint64_t>(expectedTableBytes(*m_table, entries, TableHistory::AtMaxmemory));
    };
    return m_startupMemory + scaled(m_bytes) + tableBytesFor(keys) + tableBytesFor(scaled(m_keysWithTtl));
}

} // namespace keyglass
