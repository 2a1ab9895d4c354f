#include "engine/commands/collections/building.h"

#include "engine/commands/collections/support.h"
#include "engine/store/collections/conversion.h"
#include "engine/store/collections/lists.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

// The generated elements of SIM BUILD.
class Filler {
public:
    Filler(ValueType type, std::uint64_t count, std::optional<std::uint64_t> size) : m_type(type), m_size(size)
    {
        if (type == ValueType::Hash || type == ValueType::List) {
            m_label = type == ValueType::Hash ? "value:" : "item:";
            return;
        }
        // Members must differ, so it is the label that gives way to a small size.
        const std::size_t digits = std::to_string(count - 1).size();
        if (size && *size <= digits)
            throw CommandError("ERR SIZE must be at least " + std::to_string(digits + 1) +
                               " for so many different members");
        m_label = std::string("member:").substr(0, size.value_or(SIZE_MAX) - digits);
    }

    Member operator()(std::uint64_t index) const
    {
        const std::string number = std::to_string(index);
        const std::string text = m_label + number;
        Bytes sized = Bytes::padded(text, m_size.value_or(text.size()));
        if (m_type == ValueType::Hash)
            return {Bytes("field:" + number), std::move(sized)};
        return {.name = std::move(sized), .score = m_type == ValueType::SortedSet ? static_cast<double>(index) : 1};
    }

private:
    ValueType m_type;
    std::optional<std::uint64_t> m_size;
    std::string m_label;
};

ValueType typeArgument(std::string_view argument)
{
    for (const Encoding encoding : {Encoding::HashTable, Encoding::Quicklist, Encoding::SetTable, Encoding::Skiplist}) {
        if (const Object example{.encoding = encoding}; isKeyword(argument, typeName(example)))
            return typeOf(example);
    }
    throw CommandError("ERR the type must be HASH, LIST, SET or ZSET");
}

void requireRoomToBuild(const Simulation& sim, ValueType type, std::uint64_t count, std::uint64_t size)
{
    // Generous figures for one element. An item of a list can have a node to itself.
    const bool packsWell = type == ValueType::List && size < 256 && sim.config.listMaxListpackSize < 0;
    const std::uint64_t hostBytes = packsWell ? 48 : 192;
    const std::uint64_t simulatedBytes = sizeclass::roundUp(size + 16) + 128;
    count = std::min(count, limits::hostBytes);
    requireRoom(
        sim,
        {.keys = 1, .blocks = 3 * count, .hostBytes = count * hostBytes, .simulatedBytes = count * simulatedBytes});
}

Editor createFor(Context& context, ValueType type, const Bytes& first)
{
    if (type == ValueType::Set)
        return createSet(context, first, 1);
    if (type == ValueType::SortedSet)
        return createSortedSet(context, first, 1);
    return createCollection(context, type == ValueType::Hash ? Encoding::HashListpack : Encoding::ListListpack);
}

Editor fill(Context& context, ValueType type, std::uint64_t count, const Filler& filler)
{
    constexpr std::uint64_t elementsPerProgressReport = 1 << 15;
    const Context::Quiet quiet(context);
    Editor editor = createFor(context, type, filler(0).name);
    for (std::uint64_t index = 0; index < count; ++index) {
        const Member member = filler(index);
        if (type == ValueType::List) {
            expectItems(editor, 1, member.name.size());
            pushItem(editor, ListEnd::Tail, member.name);
        } else {
            addAbsentMember(editor, member);
        }
        if ((index + 1) % elementsPerProgressReport == 0)
            context.reportProgress(static_cast<double>(index) / static_cast<double>(count));
    }
    return editor;
}

} // namespace

Reply buildCollection(Context& context, const Arguments& arguments)
{
    const ValueType type = typeArgument(arguments[3]);
    const std::uint64_t count = positiveArgument(arguments[4], "ERR the count must be a whole number above 0");
    std::optional<std::uint64_t> size;
    if (arguments.size() == 7 && isKeyword(arguments[5], "size"))
        size = countArgument(arguments[6], "ERR SIZE must be a whole number of bytes");
    else if (arguments.size() != 5)
        throwSyntaxError();
    if (size > limits::valueBytes)
        throw CommandError("ERR string exceeds maximum allowed size (proto-max-bulk-len)");

    const Filler filler(type, count, size);
    requireRoomToBuild(context.sim, type, count, size.value_or(16));
    Reply reply = storeCollection(context, arguments[2], fill(context, type, count, filler));
    context.sim.peakMemory = std::max(context.sim.peakMemory, context.sim.usedMemory());
    return reply;
}

} // namespace keyglass
