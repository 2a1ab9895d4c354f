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
