#include "engine/store/collections/hashtable.h"

#include "engine/store/collections/collectionlayout.h"
#include "engine/store/collections/elements.h"
#include "engine/store/collections/scores.h"
#include "engine/store/dictwrites.h"

namespace keyglass {

HashTable::HashTable(Simulation& sim, ValueType type)
    : m_dict(type == ValueType::Set ? *sim.profile().collections->setTable : *sim.profile().collections->table),
      m_header(sim.heap.allocate(headerBytes)), m_type(type)
{
}

std::uint64_t HashTable::bytesOf(const Heap& heap, EntryId id) const
{
    const Entry& entry = m_dict[id];
    return heap.sizeOf(entry.entryBlock) + heap.sizeOf(entry.nameBlock) + heap.sizeOf(entry.valueBlock);
}

EntryId HashTable::find(const Simulation& sim, const Bytes& name) const
{
    return m_dict.find(sim.hash(stemOf(name)),
                       [&](const Entry& entry) { return std::is_eq(compareText(entry.member.name, name)); });
}

EntryId HashTable::insert(Simulation& sim, const Member& member)
{
    Entry entry{member};
    if (m_type == ValueType::Hash)
        entry.valueBlock = sim.heap.allocate(sds::requestFor(member.value.size()));
    return link(sim, std::move(entry));
}

void HashTable::erase(Heap& heap, EntryId id)
{
    countOut(heap, id);
    touchLinkTo(heap, m_dict, id);
    heap.touch(m_header, Write::Header);
    const Entry entry = m_dict.remove(id);
    for (const BlockId block : {entry.nameBlock, entry.valueBlock, entry.entryBlock})
        heap.free(block);
}

void HashTable::setValue(Heap& heap, EntryId id, const Bytes& value)
{
    editEntry(heap, id, [&](Entry& entry) {
        entry.member.value = value;
        heap.touch(entry.entryBlock, Write::Link);
        heap.free(std::exchange(entry.valueBlock, heap.allocate(sds::requestFor(value.size()))));
    });
}

std::size_t HashTable::moveChain(Heap& heap, std::optional<std::uint32_t> hash)
{
    return moveChainsIn(heap, m_dict, 1, hash);
}

std::uint64_t HashTable::allocatedBytes(const Heap& heap) const
{
    return heap.sizeOf(m_header) + heap.sizeOf(m_dict.arrayBlock(0)) + heap.sizeOf(m_dict.arrayBlock(1)) +
           m_dict.linkCount() * heap.roundUp(m_dict.type().linkBytes) + m_elementBytes;
}

std::uint64_t HashTable::hostBytes() const
{
    constexpr std::uint64_t linkBytes = 16;
    return sizeof *this + m_textHostBytes + m_dict.slotCount() * (sizeof(Entry) + linkBytes) +
           m_dict.totalBuckets() * sizeof(EntryId);
}

Collection::Sample HashTable::sample(const Heap& heap, std::size_t parts) const
{
    Sample sample = emptySample();
    parts = std::min(parts, size());
    for (const int array : {0, 1}) {
        for (std::uint32_t index = 0; index < m_dict.bucketCount(array) && sample.parts < parts; ++index) {
            for (EntryId id = m_dict.head({array, index}); id != noEntry && sample.parts < parts; id = m_dict.next(id))
                addToSample(heap, id, sample);
        }
    }
    return sample;
}

void HashTable::appendPiece(std::size_t piece, std::vector<BlockId>& blocks) const
{
    const auto id = static_cast<EntryId>(piece);
    if (id == m_dict.slotCount())
        appendLive({m_dict.arrayBlock(0), m_dict.arrayBlock(1), m_header}, blocks);
    else if (m_dict.contains(id))
        appendLive({m_dict[id].nameBlock, m_dict[id].valueBlock, m_dict[id].entryBlock}, blocks);
}

void HashTable::replaceBlock(std::size_t piece, BlockId from, BlockId to)
{
    if (piece == m_dict.slotCount()) {
        m_dict.replaceArrayBlock(from, to);
        replaceAmong({&m_header}, from, to);
    } else {
        Entry& entry = m_dict.edit(static_cast<EntryId>(piece));
        replaceAmong({&entry.nameBlock, &entry.valueBlock, &entry.entryBlock}, from, to);
    }
}

EntryId HashTable::link(Simulation& sim, Entry entry)
{
    entry.nameBlock = sim.heap.allocate(sds::requestFor(entry.member.name.size()));
    const std::uint32_t hash = sim.hash(stemOf(entry.member.name));
    const EntryId id = m_dict.insert(sim.heap, hash, std::move(entry));
    touchLinkTo(sim.heap, m_dict, id);
    sim.heap.touch(m_header, Write::Header);
    countIn(sim.heap, id);
    return id;
}

Collection::Sample HashTable::emptySample() const
{
    return {.fixedBytes = headerBytes + m_dict.bucketArrayBytes(), .population = size()};
}

// Redis counts a full entry even for a set's member.
void HashTable::addToSample(const Heap& heap, EntryId id, Sample& sample) const
{
    sample.partBytes += dictEntryBytes + heap.sizeOf(m_dict[id].nameBlock) + heap.sizeOf(m_dict[id].valueBlock);
    ++sample.parts;
}

std::uint64_t HashTable::payloadOf(const Member& member) const
{
    return member.name.size() + (m_type == ValueType::SortedSet ? packScore(member.score).size() : member.value.size());
}

void HashTable::countIn(const Heap& heap, EntryId id)
{
    const Member& member = m_dict[id].member;
    m_elementBytes += heap.sizeOf(m_dict[id].nameBlock) + heap.sizeOf(m_dict[id].valueBlock);
    m_payloadBytes += payloadOf(member);
    m_textHostBytes += member.name.hostBytes() + member.value.hostBytes();
}

void HashTable::countOut(const Heap& heap, EntryId id)
{
    const Member& member = m_dict[id].member;
    m_elementBytes -= heap.sizeOf(m_dict[id].nameBlock) + heap.sizeOf(m_dict[id].valueBlock);
    m_payloadBytes -= payloadOf(member);
    m_textHostBytes -= member.name.hostBytes() + member.value.hostBytes();
}

} // namespace keyglass
