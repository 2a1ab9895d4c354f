#include "engine/base/bytes.h"

#include "engine/base/cow.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace keyglass {
namespace {

constexpr std::size_t pageLength = 32768;

} // namespace

// Each page stores its bytes up to the last one written; the rest of it, and any absent page, is zeros.
struct Bytes::Pages {
    std::atomic<std::uint32_t> owners = 1;
    std::uint32_t storedBytes = 0;
    std::string first;
    std::vector<std::shared_ptr<std::string>> later;

    std::string& edit(std::size_t page)
    {
        if (page == 0)
            return first;
        later.resize(std::max(later.size(), page));
        auto& slot = later[page - 1];
        if (!isSoleOwner(slot))
            slot = slot ? std::make_shared<std::string>(*slot) : std::make_shared<std::string>();
        return *slot;
    }
};

Bytes Bytes::padded(std::string_view prefix, std::size_t size)
{
    Bytes bytes(prefix.substr(0, size));
    bytes.m_state.size = static_cast<std::uint32_t>(size);
    return bytes;
}

std::string Bytes::read(std::size_t offset, std::size_t length) const
{
    offset = std::min<std::size_t>(offset, m_state.size);
    std::string result(std::min(length, m_state.size - offset), '\0');
    for (std::size_t done = 0; done < result.size();) {
        const std::size_t start = (offset + done) % pageLength;
        const std::size_t count = std::min(pageLength - start, result.size() - done);
        const std::string_view stored = storedPart((offset + done) / pageLength);
        if (start < stored.size())
            stored.copy(&result[done], count, start);
        done += count;
    }
    return result;
}

std::size_t Bytes::hostBytes() const
{
    if (!m_state.paged)
        return 0;
    return sizeof(Pages) + pages()->storedBytes + pages()->later.size() * sizeof(std::shared_ptr<std::string>);
}

void Bytes::write(std::size_t offset, std::string_view content)
{
    const std::size_t end = offset + content.size();
    if (!m_state.paged && end <= inlineCapacity) {
        content.copy(m_state.storage.data() + offset, content.size());
    } else if (!content.empty()) {
        Pages& own = editPages();
        while (!content.empty()) {
            const std::size_t start = offset % pageLength;
            const std::size_t count = std::min(pageLength - start, content.size());
            std::string& page = own.edit(offset / pageLength);
            if (page.size() < start + count) {
                own.storedBytes += static_cast<std::uint32_t>(start + count - page.size());
                page.resize(start + count);
            }
            content.copy(&page[start], count);
            content.remove_prefix(count);
            offset += count;
        }
    }
    m_state.size = std::max(m_state.size, static_cast<std::uint32_t>(end));
}

Bytes::Pages* Bytes::pages() const
{
    void* pointer = nullptr;
    std::memcpy(&pointer, m_state.storage.data(), sizeof pointer);
    return static_cast<Pages*>(pointer);
}

Bytes::Pages& Bytes::editPages()
{
    if (m_state.paged && pages()->owners.load(std::memory_order_acquire) == 1)
        return *pages();
    auto own = std::make_unique<Pages>();
    own->first = storedPart(0);
    own->storedBytes = static_cast<std::uint32_t>(own->first.size());
    if (m_state.paged) {
        own->later = pages()->later;
        own->storedBytes = pages()->storedBytes;
        release();
    }
    const void* pointer = own.release();
    std::memcpy(m_state.storage.data(), &pointer, sizeof pointer);
    m_state.paged = true;
    return *pages();
}

std::string_view Bytes::storedPart(std::size_t page) const
{
    if (!m_state.paged)
        return {m_state.storage.data(), page == 0 ? std::min<std::size_t>(m_state.size, inlineCapacity) : 0};
    if (page == 0)
        return pages()->first;
    const auto& later = pages()->later;
    return page <= later.size() && later[page - 1] ? std::string_view(*later[page - 1]) : std::string_view();
}

bool Bytes::equalsLong(std::string_view other) const
{
    const std::string_view first = storedPart(0);
    return first.size() == m_state.size ? first == other : toString() == other;
}

void Bytes::retain() const
{
    pages()->owners.fetch_add(1, std::memory_order_relaxed);
}

void Bytes::release() const
{
    if (pages()->owners.fetch_sub(1, std::memory_order_acq_rel) == 1)
        delete pages();
}

} // namespace keyglass
