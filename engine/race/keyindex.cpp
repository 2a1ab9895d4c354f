#include "engine/race/keyindex.h"

#include "engine/store/prefetch.h"

#include <xxhash.h>

namespace keyglass {

std::uint64_t fingerprintOf(std::string_view name, int database)
{
    // As a seed, a small number would let one short name in one database pass for another in the next.
    return XXH3_64bits(name.data(), name.size()) + static_cast<std::uint64_t>(database);
}

KeyNumber KeyIndex::find(std::string_view name, int database) const
{
    return m_slots[slotFor(fingerprintOf(name, database))].key;
}

std::vector<KeyNumber> KeyIndex::latest(std::uint64_t count) const
{
    std::vector<KeyNumber> keys;
    for (KeyNumber key = 1; key <= size(); ++key) {
        if (m_lastUses[key] != 0)
            keys.push_back(key);
    }
    const auto lastUse = [this](KeyNumber key) { return m_lastUses[key]; };
    const auto first = keys.end() - static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(count, keys.size()));
    std::ranges::nth_element(keys, first, {}, lastUse);
    keys.erase(keys.begin(), first);
    std::ranges::sort(keys, {}, lastUse);
    return keys;
}

void KeyIndex::number(Batch& batch)
{
    makeRoomFor(size() + batch.events.size());
    m_fingerprints.clear();
    for (const Event& event : batch.events)
        m_fingerprints.push_back(fingerprintOf(batch.nameOf(event), event.database));

    for (std::size_t index = 0; index < batch.events.size(); ++index) {
        if (index + prefetchBatch < m_fingerprints.size())
            prefetch(&m_slots[m_fingerprints[index + prefetchBatch] & (m_slots.size() - 1)]);
        Slot& slot = m_slots[slotFor(m_fingerprints[index])];
        if (slot.key == 0) {
            m_lastUses.push_back(0);
            slot = {m_fingerprints[index], size()};
        }
        Event& event = batch.events[index];
        event.key = slot.key;
        if (event.kind != Event::Kind::Expire)
            m_lastUses[slot.key] = event.kind == Event::Kind::Delete ? 0 : ++m_uses;
    }
    batch.keyCount = size();
}

std::size_t KeyIndex::slotFor(std::uint64_t fingerprint) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t index = fingerprint & mask;
    while (m_slots[index].key != 0 && m_slots[index].fingerprint != fingerprint)
        index = (index + 1) & mask;
    return index;
}

void KeyIndex::makeRoomFor(std::size_t keys)
{
    const std::size_t slots = std::bit_ceil(keys + keys / 2 + 1);
    if (slots <= m_slots.size())
        return;
    for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(slots))) {
        if (slot.key != 0)
            m_slots[slotFor(slot.fingerprint)] = slot;
    }
}

} // namespace keyglass
