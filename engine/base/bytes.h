#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace keyglass {

// The content of a key name or value, in 24 bytes. Short content is held inline and longer content in pages that
// copies share. Bytes never written read as zero and take no room, so filler costs only its length.
class Bytes {
public:
    Bytes() = default;
    explicit Bytes(std::string_view content) { write(0, content); }
    Bytes(const Bytes& other) : m_state(other.m_state)
    {
        if (m_state.paged)
            retain();
    }
    Bytes(Bytes&& other) noexcept : m_state(std::exchange(other.m_state, {})) {}
    Bytes& operator=(const Bytes& other) { return *this = Bytes(other); }
    Bytes& operator=(Bytes&& other) noexcept
    {
        if (this == &other)
            return *this;
        if (m_state.paged)
            release();
        m_state = other.m_state;
        other.m_state = {};
        return *this;
    }
    ~Bytes()
    {
        if (m_state.paged)
            release();
    }

    // The prefix, cut or padded with zeros to the size.
    static Bytes padded(std::string_view prefix, std::size_t size);

    std::size_t size() const { return m_state.size; }
    std::string read(std::size_t offset, std::size_t length) const;
    std::string toString() const { return read(0, m_state.size); }
    // Host memory held outside the object itself.
    std::size_t hostBytes() const;

    // Grows to fit, with zeros in any gap.
    void write(std::size_t offset, std::string_view content);

    bool operator==(std::string_view other) const
    {
        if (m_state.size != other.size())
            return false;
        return !m_state.paged && m_state.size <= inlineCapacity
                   ? std::string_view(m_state.storage.data(), m_state.size) == other
                   : equalsLong(other);
    }
    bool operator==(const Bytes& other) const
    {
        // Inline content is followed by zeros, as is padding.
        if (!m_state.paged && !other.m_state.paged)
            return m_state.size == other.m_state.size && m_state.storage == other.m_state.storage;
        return *this == std::string_view(other.toString());
    }

private:
    struct Pages;
    static constexpr std::size_t inlineCapacity = 19;

    Pages* pages() const;
    Pages& editPages();
    std::string_view storedPart(std::size_t page) const;
    bool equalsLong(std::string_view other) const;
    void retain() const;
    void release() const;

    // One struct, so that a move copies whole words.
    struct State {
        std::uint32_t size = 0;
        std::array<char, inlineCapacity> storage{}; // the content, or a pointer to Pages
        bool paged = false;
    };

    State m_state;
};

} // namespace keyglass
