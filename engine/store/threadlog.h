#pragma once

#include "engine/store/costs.h"
#include "engine/store/database.h"

// Recent work of the two threads. Redis keeps no such log, and every duration in it is an estimate.
namespace keyglass {

struct Work {
    // Elements of a collection; keys, for a flush or a slice of expiry or eviction.
    std::uint64_t elements = 0;
    Nanoseconds duration = 0;
};

// The start of a key's name, held inline so that logging allocates nothing.
class ShortName {
public:
    ShortName() = default;
    explicit ShortName(std::string_view name)
        : m_size(static_cast<std::uint8_t>(name.copy(m_text.data(), m_text.size()))), m_cut(name.size() > m_size)
    {
    }
    explicit ShortName(const Bytes& name) : ShortName(name.read(0, capacity + 1)) {}

    std::string_view text() const { return {m_text.data(), m_size}; }
    bool isCut() const { return m_cut; }
    bool operator==(const ShortName&) const = default;

private:
    static constexpr std::size_t capacity = 29;

    std::array<char, capacity> m_text{};
    std::uint8_t m_size = 0;
    bool m_cut = false;
};

struct Span {
    enum class Kind : std::uint8_t { Command, Expiry, Eviction, Freeing, Defrag, Fork };

    // It was due at this moment, and starts once the thread's earlier work is done.
    Milliseconds due = 0;
    Nanoseconds wait = 0;
    Nanoseconds duration = 0;
    // As in Work; blocks moved for a slice of defrag, and shared pages for a fork.
    std::uint64_t elements = 0;
    // As in the command table.
    std::string_view command;
    ShortName key;
    Kind kind = Kind::Command;

    bool operator==(const Span&) const = default;
};

// A value that DEL or UNLINK removed.
struct Deletion {
    Milliseconds at = 0;
    ShortName key;
    Encoding encoding = Encoding::Raw;
    bool byUnlink = false;
    std::uint64_t elements = 0;
    std::uint64_t effort = 0;
    std::uint64_t bytes = 0;
    // How long the main thread was held up, and how long it would have been by freeing the value itself.
    Nanoseconds blocked = 0;
    Nanoseconds blockedIfInline = 0;

    bool operator==(const Deletion&) const = default;
};

// The latest records, oldest first.
template <typename Record, std::size_t Capacity>
class Recent {
public:
    bool empty() const { return m_total == 0; }
    std::size_t size() const { return m_ring.size(); }
    const Record& operator[](std::size_t index) const { return m_ring[serialOf(index) % Capacity]; }
    const Record& back() const { return m_ring[(m_total - 1) % Capacity]; }
    // Stays the same as the record ages.
    std::uint64_t serialOf(std::size_t index) const { return m_total - size() + index; }

    void add(const Record& record)
    {
        if (size() < Capacity)
            m_ring.append(record);
        else
            m_ring.edit(m_total % Capacity) = record;
        ++m_total;
    }

private:
    CowVector<Record> m_ring;
    std::uint64_t m_total = 0;
};

struct ThreadLog {
    // Estimates do not move the clock, so work that is due before the last span's end waits behind it.
    void addToMain(Span span);

    Recent<Span, 128> main;
    // Logged at the hand-over, so the last ones may lie in the future.
    Recent<Span, 32> background;
    Recent<Deletion, 8> blockingDeletions;
    Recent<Deletion, 8> backgroundDeletions;
};

} // namespace keyglass
