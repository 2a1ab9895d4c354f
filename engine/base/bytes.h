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
    Bytes(const Bytes& other) : m_size(other.m_size), m_storage(other.m_storage), m_paged(other.m_paged)
    {
        if (m_paged)
            retain();
    }
    Bytes(Bytes&& other) noexcept { swap(other); }
    Bytes& operator=(Bytes other) noexcept
    {
        swap(other);
        return *this;
    }
    ~Bytes()
    {
        if (m_paged)
            release();
    }

    // The prefix, cut or padded with zeros to the size.
    static Bytes padded(std::string_view prefix, std::size_t size);

    std::size_t size() const { return m_size; }
    std::string read(std::size_t offset, std::size_t length) const;
    std::string toString() const { return read(0, m_size); }
    // Host memory held outside the object itself.
    std::size_t hostBytes() const;

    // Grows to fit, with zeros in any gap.
    void write(std::size_t offset, std::string_view content);

    bool operator==(std::string_view other) const
    {
        if (m_size != other.size())
            return false;
        return !m_paged && m_size <= inlineCapacity ? std::string_view(m_storage.data(), m_size) == other
                                                    : equalsLong(other);
    }
    bool operator==(const Bytes& other) const { return *this == std::string_view(other.toString()); }

private:
    struct Pages;
    static constexpr std::size_t inlineCapacity = 19;

    Pages* pages() const;
    Pages& editPages();
    std::string_view storedPart(std::size_t page) const;
    bool equalsLong(std::string_view other) const;
    void retain() const;
    void release() const;
    void swap(Bytes& other) noexcept
    {
        std::swap(m_size, other.m_size);
        std::swap(m_storage, other.m_storage);
        std::swap(m_paged, other.m_paged);
    }

    std::uint32_t m_size = 0;
    std::array<char, inlineCapacity> m_storage{}; // the content, or a pointer to Pages
    bool m_paged = false;
};

} // namespace keyglass
