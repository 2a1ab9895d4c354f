#include "engine/planner/sample.h"

#include "engine/heap/sharedpages.h"
#include "engine/reclaim/fork.h"
#include "engine/store/background.h"
#include "engine/store/collections/collection.h"
#include "engine/store/forkstate.h"
#include "engine/store/heapcosts.h"
#include "engine/store/keyspace.h"
#include "engine/store/objects.h"
#include "engine/store/tablecost.h"
#include "engine/store/tables.h"
#include "engine/store/values.h"

#include <cmath>

namespace keyglass::planner {
namespace {

// Big values make a sample smaller, as a fork follows every page. Up to 1 MiB, that leaves enough to average over.
constexpr std::uint64_t bytesPerUnitOfBudget = 2048;
constexpr std::uint64_t leastBudget = 8;
// After so many writes to each page or element, hardly any that will ever be copied is left.
constexpr double saturatingWrites = 5;
constexpr std::uint64_t mostSaveSlices = 64;

double real(std::uint64_t number)
{
    return static_cast<double>(number);
}

std::uint64_t affordable(const KeyGroup& group, std::uint64_t budget)
{
    const std::uint64_t bytes = group.nameBytes / group.elements + group.valueBytes.value_or(Range{}).most +
                                (group.type == ValueType::Hash ? group.fieldBytes : 0) + 1;
    return std::clamp(budget * bytesPerUnitOfBudget / bytes, leastBudget, budget);
}

std::uint64_t halvedToFit(std::uint64_t elements, std::uint64_t most)
{
    while (elements > most)
        elements = (elements + 1) / 2;
    return elements;
}

// A halved value must keep the encoding that its true size gives it.
Setup setupFor(Setup setup, const KeyGroup& group, std::uint64_t elements)
{
    Config& config = setup.config;
    config.maxmemory = config.machineMemory = config.startupMemory = 0;
    config.lazyServerDel = false;
    for (std::int64_t* limit : {&config.hashMaxListpackEntries, &config.setMaxIntsetEntries,
                                &config.setMaxListpackEntries, &config.zsetMaxListpackEntries}) {
        if (elements < group.elements && std::cmp_greater(group.elements, *limit))
            *limit = 0;
    }
    return setup;
}

double holesIn(const Heap& heap)
{
    return real(heap.activeBytes() - heap.allocatedBytes());
}

} // namespace

Sample::Sample(const Setup& setup, const KeyGroup& group, double churn, std::uint64_t budget)
    : m_group(group), m_values(group, halvedToFit(group.elements, affordable(group, budget))),
      m_sim(setupFor(setup, group, m_values.elements()))
{
    load(std::min(affordable(group, budget) / m_values.elements(), distinctNames(group.nameBytes)));
    m_sim.heap.purge();

    Simulation saving = m_sim;
    Context context(saving, nullptr);
    startChild(context, ChildKind::Save);
    m_figures.saveMilliseconds = real(saving.fork->child->duration - cost::saveFile / cost::millisecond) / keysHeld();
    measureChurn(churn / (1 + churn));
}

KeyId Sample::addWeighed(Context& context, std::uint64_t number)
{
    const Heap& heap = m_sim.heap;
    const std::uint64_t requestedBefore = heap.requestedBytes();
    const KeyId id =
        addKey(context, numberedName(number, m_group.nameBytes).toString(), m_values.create(context, number));
    const Key& key = context.key(id);
    const std::uint64_t outsideObject = heap.requestOf(key.entryBlock) + heap.requestOf(key.nameBlock);
    // Of the value's blocks, only those apart from its object grow with the elements.
    const double body =
        real(heap.requestedBytes() - requestedBefore - outsideObject - heap.requestOf(key.value.header));
    const double bodyRounding = real(allocatedBytes(m_sim, key.value) - heap.sizeOf(key.value.header)) - body;

    ObjectShape shape{
        .header = robjBytes, .name = outsideObject, .value = heap.requestOf(key.value.header) - robjBytes};
    if (m_sim.profile().keys->embedsKey)
        shape = shapeOf(m_sim, key.value, m_group.nameBytes);
    // Integers can take less room than their digits.
    const double payload = std::min(real(payloadBytes(m_sim, key.value)), body + real(shape.value));
    // An expiry slot that no TTL asked for counts as rounding.
    const double fixed = real(shape.request() - shape.expiry);

    KeyCost& cost = m_figures.cost;
    cost.value += growth() * payload;
    cost.valueHeaders += growth() * (body - payload) + real(shape.header + shape.value);
    cost.keyHeaders += real(shape.name - m_group.nameBytes);
    cost.rounding += (growth() - 1) * bodyRounding + real(certainKeyBytes(m_sim, context.db(), id)) - body - fixed;
    return id;
}

void Sample::load(std::uint64_t keys)
{
    Context context(m_sim, nullptr);
    const Database& db = context.db();
    presizeKeyspace(context, keys);
    KeyCost& cost = m_figures.cost;
    std::map<std::string_view, int> encodings;
    for (std::uint64_t number = 0; number < keys; ++number) {
        const KeyId id = addWeighed(context, number);
        if (real(db.expires.size()) < m_group.ttlShare * real(number + 1)) {
            cost.ttl -= real(certainKeyBytes(m_sim, db, id));
            setDeadline(context, id, m_sim.now + limits::duration);
            cost.ttl += real(certainKeyBytes(m_sim, db, id));
        }
        const Object& value = context.key(id).value;
        ++encodings[encodingName(value)];
        m_figures.slowToFree |=
            freeEffort(m_sim, value) > 1 && growth() * real(freeEffort(m_sim, value)) > lazyFreeThreshold;
        if (!usesHashTable(value.encoding))
            m_pieces.push_back({id});
        for (std::uint32_t element = 0; usesHashTable(value.encoding) && element < m_values.elements(); ++element)
            m_pieces.push_back({id, element});
    }
    for (double* sum : {&cost.value, &cost.valueHeaders, &cost.keyHeaders, &cost.rounding})
        *sum /= real(keys);
    cost.name = real(m_group.nameBytes);
    if (!db.expires.empty())
        cost.ttl = m_group.ttlShare * (cost.ttl / real(db.expires.size()));
    m_figures.encoding = std::ranges::max_element(encodings, {}, [](const auto& pair) { return pair.second; })->first;
    for (std::size_t index = 1; index < m_pieces.size(); ++index)
        std::swap(m_pieces[index], m_pieces[m_sim.random.below(index + 1)]);
}

// The holes are made in a copy. A real server's thread cache hands a write the block that the last one freed, rather
// than an old hole, so for the fork the deleted pieces stay in place and merely get no writes.
void Sample::measureChurn(double share)
{
    Simulation sim = m_sim;
    Context context(sim, nullptr);
    for (auto count = static_cast<std::size_t>(share * real(m_pieces.size())); count > 0; --count) {
        const Piece piece = m_pieces.back();
        m_pieces.pop_back();
        if (piece.element && elementCount(sim, context.key(piece.key).value) > 1)
            m_values.remove(context, piece.key, *piece.element);
        else
            deleteKey(context, piece.key, DeleteCause::Overwrite);
    }
    // The unfilled end of each class's last slab was there before, and does not grow with the data.
    m_figures.holes = std::max(holesIn(sim.heap) - holesIn(m_sim.heap), 0.0) / keysHeld();
    m_figures.metadata = real(sim.heap.metadataBytes()) / keysHeld();
}

double Sample::copiedBytes(double writesPerElement, double hotShare) const
{
    const auto hot = std::span(m_pieces).first(static_cast<std::size_t>(std::ceil(hotShare * real(m_pieces.size()))));
    const double wanted = writesPerElement / hotShare * elementsIn(hot);
    if (wanted == 0)
        return 0;
    const double pages = real(m_sim.heap.activeBytes() / sizeclass::pageBytes);
    const double enough = saturatingWrites * std::min(pages, elementsIn(hot));
    const auto writes = static_cast<std::int64_t>(std::ceil(std::min(wanted, enough)));
    // A list's writes follow one another through its pages, so none can be left out until it has turned over.
    const auto pushes =
        std::max(writes, static_cast<std::int64_t>(std::min(wanted, saturatingWrites * elementsIn(hot))));

    Simulation sim = m_sim;
    Context context(sim, nullptr);
    startChild(context, ChildKind::Save);
    // The child lets go of a value's pages only once it has saved the whole key.
    const auto saveSlices = static_cast<Milliseconds>(std::min(m_group.keys, mostSaveSlices));
    sim.fork.edit().child->duration = saveSlices;
    for (std::int64_t done = 0; done < writes; ++done) {
        // Writes that are left out would have come before the child let go of anything.
        sim.lastTick =
            sim.now + static_cast<Milliseconds>(real(done * saveSlices / writes) * std::min(enough / wanted, 1.0));
        followChild(sim);
        const Piece& piece = hot[sim.random.below(hot.size())];
        const std::uint64_t element = piece.element ? *piece.element : sim.random.below(m_values.elements());
        m_values.write(context, piece.key, element, (done + 1) * pushes / writes - done * pushes / writes);
    }
    // Both the writes and the hot pieces were rounded up to whole ones.
    const double rounding = std::min(wanted / real(writes), 1.0) * hotShare * real(m_pieces.size()) / real(hot.size());
    const double copied = real(sim.heap.sharedPages().peakChildOnlyPages() * sizeclass::pageBytes);
    // The unfilled ends of slabs would count for too much in a small sample.
    return std::min(rounding * copied / keysHeld(), m_figures.cost.total() + m_figures.holes);
}

double Sample::growth() const
{
    return real(m_group.elements) / real(m_values.elements());
}

double Sample::keysHeld() const
{
    return elementsIn(m_pieces) / real(m_group.elements);
}

double Sample::elementsIn(std::span<const Piece> pieces) const
{
    std::uint64_t elements = 0;
    for (const Piece& piece : pieces)
        elements += piece.element ? 1 : m_values.elements();
    return real(elements);
}

} // namespace keyglass::planner
