#include "engine/race/keyrecords.h"

#include "engine/lab/requests.h"
#include "engine/reclaim/eventloop.h"
#include "engine/store/limits.h"
#include "engine/store/tables.h"

namespace keyglass {

void KeyRecords::record(const Batch& batch)
{
    for (const Event& event : batch.events) {
        if (event.key == m_records.size()) {
            m_records.push_back(
                {.nameStart = m_names.size(), .nameLength = event.nameLength, .database = event.database});
            m_names += batch.nameOf(event);
        }
        if (event.kind <= Event::Kind::Write) {
            m_records[event.key].lastUse = event.time;
            m_records[event.key].valueSize = event.valueSize;
        }
        m_end = event.time;
    }
}

std::shared_ptr<const Simulation> KeyRecords::serverWith(const std::vector<bool>& held, const Setup& setup,
                                                         const std::atomic<bool>& stop) const
{
    const std::vector<Record> records = oldestFirst(held);
    limits::Demand demand{.keys = records.size(), .blocks = 4 * records.size()};
    for (const Record& record : records) {
        demand.hostBytes += record.nameLength;
        demand.simulatedBytes += std::uint64_t{record.nameLength} + record.valueSize;
    }
    const auto sim = std::make_shared<Simulation>(setup);
    if (limits::refusal(*sim, demand))
        return nullptr;

    sim->config.maxmemory = 0;
    Context context(*sim, nullptr);
    for (const Record& record : records) {
        if (stop)
            throw Cancelled();
        passTime(context, record.lastUse - sim->elapsed());
        context.database = record.database;
        requestSet(context, std::string_view(m_names).substr(record.nameStart, record.nameLength),
                   Bytes::padded({}, record.valueSize), std::nullopt);
    }
    passTime(context, m_end - sim->elapsed());
    // A rehash that is under way would count two bucket arrays against the room.
    for (context.database = 0; context.database < databaseCount; ++context.database)
        rehashByCron(context, Table::Keyspace, records.size());

    sim->config.maxmemory = sim->setup.config.maxmemory = std::max(setup.config.maxmemory, sim->usedMemory());
    sim->stats = {};
    return sim;
}

std::vector<KeyRecords::Record> KeyRecords::oldestFirst(const std::vector<bool>& held) const
{
    std::vector<Record> records;
    for (std::size_t key = 1; key < held.size(); ++key) {
        if (held[key])
            records.push_back(m_records[key]);
    }
    std::ranges::sort(records, {}, [](const Record& record) { return std::pair(record.lastUse, record.nameStart); });
    return records;
}

} // namespace keyglass
