#include "engine/heap/decay.h"
#include "engine/heap/heap.h"
#include "engine/heap/pageallocator.h"
#include "engine/heap/sharedpages.h"

// The heap's dealings with the kernel: taking pages, giving them back, and sharing them with a child.
namespace keyglass {
namespace {

// Where Linux typically maps jemalloc's pages, so that addresses look like a real server's.
constexpr std::uint64_t baseAddress = 0x7f3a00000000;
// jemalloc keeps a record for each slab, and a pointer to it for each page.
constexpr std::uint64_t metadataPerSlab = 128;
constexpr std::uint64_t metadataPerPage = 8;

} // namespace

Heap::Heap(Allocator allocator) : m_allocator(allocator) {}

std::uint64_t Heap::addressOfPage(std::uint32_t page)
{
    return baseAddress + page * sizeclass::pageBytes;
}

std::uint64_t Heap::dirtyBytes() const
{
    return m_pages->dirtyPages() * sizeclass::pageBytes;
}

std::uint64_t Heap::metadataBytes() const
{
    const std::uint64_t bytes =
        m_slabs.slotCount() * metadataPerSlab + m_peakActiveBytes / sizeclass::pageBytes * metadataPerPage;
    return bytes - bytes % sizeclass::pageBytes;
}

std::uint64_t Heap::hostBytes() const
{
    return m_slabs.slotCount() * sizeof(Slab) + m_slackHostBytes + m_pages->hostBytes() + m_shared->pageCount();
}

std::uint64_t Heap::decayUntil(std::int64_t milliseconds)
{
    if (!isDecaying())
        return 0;
    Decay& decay = m_decay.edit();
    const std::uint64_t bytes = purgeDownTo(decay.advance(milliseconds, m_pages->dirtyPages()));
    decay.countReturned(bytes / sizeclass::pageBytes);
    return bytes;
}

std::uint64_t Heap::purge()
{
    m_decay = {};
    return purgeDownTo(0);
}

bool Heap::isDecaying() const
{
    return m_pages->dirtyPages() > 0 || !m_decay->isAtRest();
}

void Heap::fork()
{
    m_shared = Cow(SharedPages(m_pages->residentRuns()));
    m_forked = true;
}

void Heap::endFork()
{
    m_shared = {};
    m_forked = false;
}

void Heap::dismiss(std::span<const PageRun> runs)
{
    for (const PageRun run : runs)
        m_shared.edit().dismiss(run);
}

PageRun Heap::takePages(int sizeClass)
{
    // The stock build starts a large block at a random cache line, which takes one more page.
    const bool padded = m_allocator == Allocator::Stock && sizeClass >= sizeclass::smallCount;
    const auto length = static_cast<std::uint32_t>(sizeclass::slabBytes(sizeClass) / sizeclass::pageBytes);
    const PageRun run = m_pages.edit().allocate(length + (padded ? 1 : 0));
    m_activeBytes += run.bytes();
    m_peakActiveBytes = std::max(m_peakActiveBytes, m_activeBytes);
    return run;
}

void Heap::releasePages(PageRun run)
{
    m_activeBytes -= run.bytes();
    const PageRun returned = m_pages.edit().release(run);
    m_activity.oversizeBytes += returned.bytes();
    if (m_forked && returned.length > 0)
        m_shared.edit().abandon(returned);
}

std::uint64_t Heap::purgeDownTo(std::uint64_t pages)
{
    std::uint64_t bytes = 0;
    while (m_pages->dirtyPages() > pages) {
        const PageRun run = m_pages.edit().purge(m_pages->dirtyPages() - pages);
        bytes += run.bytes();
        if (m_forked)
            m_shared.edit().abandon(run);
    }
    return bytes;
}

void Heap::copyOnWrite(BlockId block, Write write, std::uint64_t offset, std::uint64_t length)
{
    if (block == noBlock || length == 0)
        return;
    const std::uint64_t start = addressOf(block) - baseAddress + offset;
    const auto first = static_cast<std::uint32_t>(start / sizeclass::pageBytes);
    const auto last = static_cast<std::uint32_t>((start + length - 1) / sizeclass::pageBytes);
    m_shared.edit().write({first, last - first + 1}, block, write);
}

} // namespace keyglass
