#include "app/gui/keylist/ranking.h"

#include "engine/store/accessclock.h"
#include "engine/store/collections/elements.h"
#include "engine/store/keyspace.h"
#include "engine/store/values.h"

#include <functional>

namespace keyglass {
namespace {

struct Candidate {
    KeyId id = noEntry;
    // What a column of numbers sorts by.
    std::int64_t number = 0;
    std::uint64_t bytes = 0;
};

class Ranker {
public:
    Ranker(const Simulation& sim, const Database& db, KeyOrder order) : m_sim(sim), m_db(db), m_order(order) {}

    Candidate candidate(KeyId id) const
    {
        const std::uint64_t bytes = keyBytes(m_sim, m_db, id);
        return {id, m_order.column == KeyColumn::Bytes ? static_cast<std::int64_t>(bytes) : numberOf(id), bytes};
    }

    bool comesFirst(const Candidate& left, const Candidate& right) const
    {
        const std::strong_ordering order = compare(left, right);
        if (std::is_neq(order))
            return std::is_gt(order) == m_order.descending;
        return std::pair(right.bytes, left.id) < std::pair(left.bytes, right.id);
    }

    KeyRow rowOf(const Candidate& candidate) const
    {
        const Key& key = m_db.keys[candidate.id];
        return {key.name,
                key.value.encoding,
                elementCount(m_sim, key.value),
                candidate.bytes,
                m_db.hasTtl(candidate.id) ? std::optional(m_db.deadlineOf(candidate.id) - m_sim.now) : std::nullopt,
                useOf(key.value)};
    }

private:
    std::int64_t useOf(const Object& value) const
    {
        const std::uint32_t bits = accessBits(m_sim, value);
        return m_sim.config.usesLfu() ? lfuCounter(m_sim, bits) : idleTime(m_sim, bits);
    }

    std::int64_t numberOf(KeyId id) const
    {
        switch (m_order.column) {
        case KeyColumn::Elements:
            return static_cast<std::int64_t>(elementCount(m_sim, m_db.keys[id].value));
        case KeyColumn::Ttl:
            if (m_db.hasTtl(id))
                return m_db.deadlineOf(id);
            return m_order.descending ? INT64_MIN : INT64_MAX;
        case KeyColumn::Use:
            return useOf(m_db.keys[id].value);
        default:
            return 0;
        }
    }

    std::strong_ordering compare(const Candidate& left, const Candidate& right) const
    {
        switch (m_order.column) {
        case KeyColumn::Name:
            return compareText(m_db.keys[left.id].name, m_db.keys[right.id].name);
        case KeyColumn::Type:
            return typeName(m_db.keys[left.id].value) <=> typeName(m_db.keys[right.id].value);
        case KeyColumn::Encoding:
            return encodingName(m_db.keys[left.id].value) <=> encodingName(m_db.keys[right.id].value);
        default:
            return left.number <=> right.number;
        }
    }

    const Simulation& m_sim;
    const Database& m_db;
    KeyOrder m_order;
};

} // namespace

Ranking rankKeys(const Simulation& sim, int database, KeyOrder order, const std::stop_token& stop)
{
    const Database& db = sim.databases[static_cast<std::size_t>(database)];
    const Ranker ranker(sim, db, order);
    const auto comesFirst = std::bind_front(&Ranker::comesFirst, &ranker);
    Ranking ranking{.database = database, .order = order, .keys = db.keys.size(), .byFrequency = sim.config.usesLfu()};

    // A heap with the last of the best on top, so that most keys cost one comparison.
    std::vector<Candidate> best;
    for (KeyId id = 0; id < db.keys.slotCount() && !stop.stop_requested(); ++id) {
        if (!db.keys.contains(id))
            continue;
        const Candidate candidate = ranker.candidate(id);
        ranking.bytes += candidate.bytes;
        if (best.size() == Ranking::rowLimit) {
            if (!comesFirst(candidate, best.front()))
                continue;
            std::ranges::pop_heap(best, comesFirst);
            best.pop_back();
        }
        best.push_back(candidate);
        std::ranges::push_heap(best, comesFirst);
    }
    std::ranges::sort_heap(best, comesFirst);
    for (const Candidate& candidate : best)
        ranking.rows.push_back(ranker.rowOf(candidate));
    return ranking;
}

} // namespace keyglass
