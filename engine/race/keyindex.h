#pragma once

#include "engine/race/trace.h"

namespace keyglass {

std::uint64_t fingerprintOf(std::string_view name, int database);

// Numbers the keys of a trace, and knows when each was last used. It keeps 64-bit fingerprints, not names.
class KeyIndex {
public:
    KeyNumber size() const { return static_cast<KeyNumber>(m_lastUses.size() - 1); }
    std::uint64_t hostBytes() const { return m_slots.size() * sizeof(Slot) + m_lastUses.size() * sizeof m_uses; }
    // 0 for a key that never appeared.
    KeyNumber find(std::string_view name, int database) const;
    // At most so many of the keys last used, oldest first.
    std::vector<KeyNumber> latest(std::uint64_t count) const;

    void number(Batch& batch);

private:
    struct Slot {
        std::uint64_t fingerprint = 0;
        KeyNumber key = 0;
    };

    std::size_t slotFor(std::uint64_t fingerprint) const;
    void makeRoomFor(std::size_t keys);

    std::vector<Slot> m_slots{1};
    // By key number; 0 once deleted.
    std::vector<std::uint64_t> m_lastUses{0};
    std::uint64_t m_uses = 0;
    std::vector<std::uint64_t> m_fingerprints;
};

} // namespace keyglass
