#include "engine/store/collections/hashtable.h"

#include "engine/store/collections/elements.h"
#include "engine/store/collections/elementshapes.h"
#include "engine/store/collections/scores.h"
#include "engine/store/dictwrites.h"

namespace keyglass {
namespace {

// Without what some tables keep behind it.
constexpr std::uint64_t dictBytes = 56;

// The shortest header cannot record the room that the size class added.
std::uint64_t unrecordedSlack(const Heap& heap, BlockId block, std::uint64_t length)
{
    return sds::typeFor(length) == SdsType::Sds5 ? heap.sizeOf(block) - sds::requestFor(length) : 0;
}

} // namespace

HashTable::HashTable(Simulation& sim, ValueType type)
    : m_layout(&collectionLayout(sim)), m_dict(type == ValueType::Set ? *m_layout->setTable : *m_layout->table),
      m_type(type), m_header(sim.heap.allocate(headerRequest()))
{
}

std::uint64_t HashTable::headerRequest() const
{
    if (m_type == ValueType::SortedSet)
        return m_layout->skiplist.tableHeaderBytes;
    return m_type == ValueType::Hash ? m_layout->hashHeaderBytes : m_layout->setHeaderBytes;
}

std::uint64_t HashTable::bytesOf(const Heap& heap, EntryId id) const
{
    const Entry& entry = m_dict[id];
    return heap.sizeOf(entry.entryBlock) + heap.sizeOf(entry.nameBlock) + heap.sizeOf(entry.valueBlock);
}

std::uint64_t HashTable::childBucketBytes() const
{
    return m_dict.type().linking == Linking::Buckets ? m_dict.linkCount() * m_dict.type().linkBytes : 0;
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
        buildField(sim.heap, entry);
    else
        entry.nameBlock = sim.heap.allocate(sds::requestFor(member.name.size()));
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
        if (!keepsBlock(heap, entry)) {
            const std::array old{entry.valueBlock, entry.nameBlock};
            buildField(heap, entry);
            for (const BlockId block : old)
                heap.free(block);
            touchLinkTo(heap, m_dict, id);
        } else if (entry.valueBlock == noBlock) {
            heap.touch(entry.nameBlock, Write::Contents);
        } else {
            heap.touch(m_layout->fields == FieldLayout::Apart ? entry.entryBlock : entry.nameBlock, Write::Link);
            heap.free(std::exchange(entry.valueBlock, heap.allocate(sds::requestFor(value.size()))));
        }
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

// It counts an entry of 24 bytes for each element, though none is allocated.
std::uint64_t HashTable::runningTotal(const Heap& /*heap*/) const
{
    return dictBytes + m_dict.bucketArrayBytes() + size() * dictEntryBytes + m_elementBytes - m_uncountedBytes;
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
    const std::uint32_t hash = sim.hash(stemOf(entry.member.name));
    const EntryId id = m_dict.insert(sim.heap, hash, std::move(entry));
    touchLinkTo(sim.heap, m_dict, id);
    sim.heap.touch(m_header, Write::Header);
    countIn(sim.heap, id);
    return id;
}

Collection::Sample HashTable::emptySample() const
{
    return {.fixedBytes = headerRequest() + m_dict.bucketArrayBytes() + childBucketBytes(), .population = size()};
}

// Redis counts a full entry even for a set's member.
void HashTable::addToSample(const Heap& heap, EntryId id, Sample& sample) const
{
    sample.partBytes += (m_dict.type().linking == Linking::Buckets ? 0 : dictEntryBytes) +
                        heap.sizeOf(m_dict[id].nameBlock) + heap.sizeOf(m_dict[id].valueBlock);
    ++sample.parts;
}

void HashTable::buildField(Heap& heap, Entry& entry) const
{
    const FieldShape shape = fieldShape(m_layout->fields, entry.member.name.size(), entry.member.value.size());
    entry.valueBlock = shape.embedsValue() ? noBlock : heap.allocate(sds::requestFor(entry.member.value.size()));
    entry.nameBlock = heap.allocate(shape.request());
    entry.valueRoom = static_cast<std::uint8_t>(shape.value);
}

// Whether the field's block will do for the value that it has just been given.
bool HashTable::keepsBlock(const Heap& heap, const Entry& entry) const
{
    const FieldShape shape = fieldShape(m_layout->fields, entry.member.name.size(), entry.member.value.size());
    if (!shape.embedsValue() || entry.valueBlock != noBlock)
        return !shape.embedsValue() && entry.valueBlock != noBlock;
    const bool wholeBlock = m_layout->fields == FieldLayout::TogetherUsingSlack;
    const std::uint64_t room = wholeBlock ? heap.sizeOf(entry.nameBlock) : entry.valueRoom;
    const std::uint64_t needed = wholeBlock ? shape.request() : shape.value;
    return needed <= room && needed >= room * 3 / 4;
}

std::uint64_t HashTable::uncountedIn(const Heap& heap, const Entry& entry) const
{
    if (m_layout->usage != UsageRule::RunningTotal || m_type == ValueType::SortedSet)
        return 0;
    const Member& member = entry.member;
    if (m_type == ValueType::Set)
        return unrecordedSlack(heap, entry.nameBlock, member.name.size());
    const FieldShape shape = fieldShape(m_layout->fields, member.name.size(), member.value.size());
    return heap.sizeOf(entry.nameBlock) - shape.pointer - shape.name - entry.valueRoom +
           (shape.embedsValue() ? 0 : unrecordedSlack(heap, entry.valueBlock, member.value.size()));
}

std::uint64_t HashTable::payloadOf(const Member& member) const
{
    return member.name.size() + (m_type == ValueType::SortedSet ? packScore(member.score).size() : member.value.size());
}

void HashTable::countIn(const Heap& heap, EntryId id)
{
    const Member& member = m_dict[id].member;
    m_elementBytes += heap.sizeOf(m_dict[id].nameBlock) + heap.sizeOf(m_dict[id].valueBlock);
    m_uncountedBytes += uncountedIn(heap, m_dict[id]);
    m_payloadBytes += payloadOf(member);
    m_textHostBytes += member.name.hostBytes() + member.value.hostBytes();
}

void HashTable::countOut(const Heap& heap, EntryId id)
{
    const Member& member = m_dict[id].member;
    m_elementBytes -= heap.sizeOf(m_dict[id].nameBlock) + heap.sizeOf(m_dict[id].valueBlock);
    m_uncountedBytes -= uncountedIn(heap, m_dict[id]);
    m_payloadBytes -= payloadOf(member);
    m_textHostBytes -= member.name.hostBytes() + member.value.hostBytes();
}

} // namespace keyglass
