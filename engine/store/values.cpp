#include "engine/store/values.h"

#include "engine/store/background.h"
#include "engine/store/collections/collection.h"

namespace keyglass {
namespace {

struct EncodingFacts {
    ValueType type;
    std::string_view name;
    // A listpack holds a field and its value, or a member and its score, as two entries.
    std::uint64_t entriesPerElement = 1;
};

const EncodingFacts& factsOf(const Object& value)
{
    using enum ValueType;
    static constexpr std::array<EncodingFacts, 13> facts{{
        {String, "int"},
        {String, "int"},
        {String, "embstr"},
        {String, "raw"},
        {Hash, "listpack", 2},
        {Hash, "hashtable"},
        {List, "listpack"},
        {List, "quicklist"},
        {Set, "intset"},
        {Set, "listpack"},
        {Set, "hashtable"},
        {SortedSet, "listpack", 2},
        {SortedSet, "skiplist"},
    }};
    return facts[static_cast<std::size_t>(value.encoding)];
}

std::uint64_t estimatedBytes(const Simulation& sim, const Object& value, std::size_t samples)
{
    if (isString(value))
        return value.encoding == Encoding::SharedInt ? robjBytes : allocatedBytes(sim, value);
    const Collection::Sample sample = collectionOf(sim, value).sample(sim.heap, samples == 0 ? SIZE_MAX : samples);
    // In floating point, as in Redis, so even a full sample can come out a byte short.
    const double mean =
        sample.parts == 0 ? 0 : static_cast<double>(sample.partBytes) / static_cast<double>(sample.parts);
    return static_cast<std::uint64_t>(static_cast<double>(robjBytes + sample.fixedBytes) +
                                      mean * static_cast<double>(sample.population));
}

} // namespace

bool isString(const Object& value)
{
    return value.encoding <= Encoding::Raw;
}

ValueType typeOf(const Object& value)
{
    return factsOf(value).type;
}

std::string_view typeName(const Object& value)
{
    constexpr std::array<std::string_view, 5> names{"string", "hash", "list", "set", "zset"};
    return names[static_cast<std::size_t>(typeOf(value))];
}

std::string_view encodingName(const Object& value)
{
    return factsOf(value).name;
}

std::int64_t referenceCount(const Object& value)
{
    return value.encoding == Encoding::SharedInt ? INT32_MAX : 1;
}

std::uint64_t elementCount(const Simulation& sim, const Object& value)
{
    return isString(value) ? 1 : collectionOf(sim, value).size() / factsOf(value).entriesPerElement;
}

std::uint64_t allocatedBytes(const Simulation& sim, const Object& value)
{
    return sim.heap.sizeOf(value.header) +
           (isString(value) ? sim.heap.sizeOf(value.body) : collectionOf(sim, value).allocatedBytes(sim.heap));
}

void appendBlocks(const Simulation& sim, const Object& value, std::vector<BlockId>& blocks)
{
    for (std::size_t piece = 0, pieces = pieceCount(sim, value); piece < pieces; ++piece)
        appendPiece(sim, value, piece, blocks);
}

std::uint64_t payloadBytes(const Simulation& sim, const Object& value)
{
    return isString(value) ? value.text.size() : collectionOf(sim, value).payloadBytes();
}

std::uint64_t memoryUsage(const Simulation& sim, const Key& key, std::size_t samples)
{
    const std::uint64_t nameAndEntry = key.nameBlock == noBlock ? 0 : dictEntryBytes + sim.heap.sizeOf(key.nameBlock);
    return nameAndEntry + estimatedBytes(sim, key.value, samples);
}

void countIn(Simulation& sim, const Object& value)
{
    sim.payloadBytes += payloadBytes(sim, value);
    sim.contentHostBytes += value.text.hostBytes();
}

void countOut(Simulation& sim, const Object& value)
{
    sim.payloadBytes -= payloadBytes(sim, value);
    sim.contentHostBytes -= value.text.hostBytes();
}

void releaseValue(Context& context, const Object& value, DeleteCause cause)
{
    disposeOfValue(context, {}, value, cause);
}

} // namespace keyglass
