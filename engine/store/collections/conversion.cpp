#include "engine/store/collections/conversion.h"

#include "engine/store/collections/elements.h"
#include "engine/store/collections/intset.h"
#include "engine/store/collections/quicklist.h"
#include "engine/store/collections/rehashing.h"
#include "engine/store/collections/skiplist.h"
#include "engine/store/freecosts.h"
#include "engine/store/objects.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

using Kind = step::Threshold::Kind;
using Excess = std::optional<step::Threshold>;

// Whatever the options say.
constexpr std::uint64_t listpackSafetyLimit = 1 << 30;

struct Limit {
    Excess passedBy(Kind kind, std::uint64_t reached) const
    {
        return reached > value ? Excess({kind, option, value, reached}) : std::nullopt;
    }

    std::string_view option;
    std::uint64_t value = UINT64_MAX;
};

struct Limits {
    Limit count;
    Limit length;
    // What it converts to.
    Encoding next = Encoding::HashTable;
};

Limits limitsOf(const Config& config, Encoding encoding)
{
    const auto count = [](std::int64_t value) { return static_cast<std::uint64_t>(value); };
    switch (encoding) {
    case Encoding::HashListpack:
        return {{"hash-max-listpack-entries", count(config.hashMaxListpackEntries)},
                {"hash-max-listpack-value", config.hashMaxListpackValue},
                Encoding::HashTable};
    case Encoding::Intset:
        return {{"set-max-intset-entries", count(config.setMaxIntsetEntries)}, {}, Encoding::SetTable};
    case Encoding::SetListpack:
        return {{"set-max-listpack-entries", count(config.setMaxListpackEntries)},
                {"set-max-listpack-value", config.setMaxListpackValue},
                Encoding::SetTable};
    case Encoding::SortedListpack:
        return {{"zset-max-listpack-entries", count(config.zsetMaxListpackEntries)},
                {"zset-max-listpack-value", config.zsetMaxListpackValue},
                Encoding::Skiplist};
    default:
        return {};
    }
}

Limits limitsOf(const Editor& editor)
{
    return limitsOf(editor.sim().config, editor.encoding());
}

Excess excessOver(const Limits& limits, std::size_t count, std::size_t length)
{
    const Excess tooMany = limits.count.passedBy(Kind::ElementCount, count);
    return tooMany ? tooMany : limits.length.passedBy(Kind::ElementLength, length);
}

Excess unsafeToAdd(const Editor& editor, std::size_t length)
{
    if (!usesListpack(editor.encoding()))
        return std::nullopt;
    return Limit{{}, listpackSafetyLimit}.passedBy(Kind::PackBytes, editor.read<Listpack>().bytes() + length);
}

std::shared_ptr<Collection> makeEmpty(Simulation& sim, Encoding encoding)
{
    if (encoding == Encoding::Skiplist)
        return std::make_shared<Skiplist>(sim);
    if (usesHashTable(encoding))
        return std::make_shared<HashTable>(sim, typeOf(Object{.encoding = encoding}));
    if (encoding == Encoding::Intset)
        return std::make_shared<Intset>(sim.heap);
    return std::make_shared<Listpack>(sim.heap, collectionLayout(sim));
}

Editor withRobj(Context& context, Encoding encoding, std::shared_ptr<Collection> collection)
{
    Object value = adoptCollection(context.sim, encoding, std::move(collection));
    value.header = allocateRobj(context.sim);
    return {context, std::move(value)};
}

Editor createSized(Context& context, Encoding encoding, std::size_t count)
{
    const Context::Quiet quiet(context);
    Editor editor = createCollection(context, encoding);
    reserve(editor, count);
    return editor;
}

void copyMembers(const Editor& source, Editor& target, std::size_t capacity)
{
    const Context::Quiet quiet(source.context());
    reserve(target, capacity);
    forEachPosition(source, [&](Position position) {
        const Member member = memberAt(source, position);
        prepareInsert(target, member.name);
        insertMember(target, member);
        return true;
    });
}

void convert(Editor& editor, Encoding encoding, std::size_t capacity, const step::Threshold& threshold)
{
    Editor converted(editor.context(), adoptCollection(editor.sim(), encoding, makeEmpty(editor.sim(), encoding)));
    copyMembers(editor, converted, capacity);
    freeValue(editor.sim(), editor.exchange(converted.value(), threshold));
}

void convertIf(Editor& editor, const Excess& excess, std::size_t capacity)
{
    if (excess)
        convert(editor, limitsOf(editor).next, capacity, *excess);
}

// A listpack if the newcomer and the integers, as text, all fit in one.
void leaveIntset(Editor& editor, std::size_t length)
{
    const auto& intset = editor.read<Intset>();
    const std::size_t count = intset.size();
    if (count > 0)
        length = std::max({length, textOf(intset.at(0)).size(), textOf(intset.at(count - 1)).size()});
    const Excess excess = excessOver(limitsOf(editor.sim().config, Encoding::SetListpack), count + 1, length);
    convert(editor, excess ? Encoding::SetTable : Encoding::SetListpack, count + 1,
            excess.value_or(step::Threshold{Kind::NotAnInteger}));
}

} // namespace

Editor createCollection(Context& context, Encoding encoding)
{
    return withRobj(context, encoding, makeEmpty(context.sim, encoding));
}

Editor createSet(Context& context, const Bytes& first, std::size_t count)
{
    const auto holds = [&](Encoding encoding) { return count <= limitsOf(context.sim.config, encoding).count.value; };
    if (integerOf(first) && holds(Encoding::Intset))
        return createCollection(context, Encoding::Intset);
    return createSized(context, holds(Encoding::SetListpack) ? Encoding::SetListpack : Encoding::SetTable, count);
}

Editor createSortedSet(Context& context, const Bytes& first, std::size_t count)
{
    const Excess excess = excessOver(limitsOf(context.sim.config, Encoding::SortedListpack), count, first.size());
    return createSized(context, excess ? Encoding::Skiplist : Encoding::SortedListpack, count);
}

Editor duplicateCollection(const Editor& source)
{
    Context& context = source.context();
    Heap& heap = source.heap();
    const Encoding encoding = source.encoding();
    if (usesHashTable(encoding)) {
        Editor copy = createCollection(context, encoding);
        copyMembers(source, copy, source.size());
        return copy;
    }
    context.charge(source.size(), static_cast<Nanoseconds>(source.size()) * cost::walkElement);
    if (encoding == Encoding::Quicklist)
        return withRobj(context, encoding, std::make_shared<Quicklist>(source.read<Quicklist>().duplicate(heap)));
    if (encoding == Encoding::Intset)
        return withRobj(context, encoding, std::make_shared<Intset>(source.read<Intset>().duplicate(heap)));
    return withRobj(context, encoding, std::make_shared<Listpack>(source.read<Listpack>().duplicate(heap)));
}

void expectElements(Editor& editor, std::size_t count)
{
    const Excess excess = limitsOf(editor).count.passedBy(Kind::ArgumentCount, count);
    // A hash is sized for what it holds first, and only then for what is coming.
    const bool inTwoSteps = editor.encoding() == Encoding::HashListpack;
    convertIf(editor, excess, inTwoSteps ? editor.size() : count);
    if (excess && inTwoSteps)
        reserve(editor, count);
}

void expectLength(Editor& editor, std::size_t length)
{
    if (editor.encoding() != Encoding::HashListpack)
        return;
    const Excess tooLong = limitsOf(editor).length.passedBy(Kind::ElementLength, length);
    convertIf(editor, tooLong ? tooLong : unsafeToAdd(editor, length), editor.size());
}

void expectMemberLength(Editor& editor, std::size_t length, std::size_t count)
{
    convertIf(editor, limitsOf(editor).length.passedBy(Kind::ElementLength, length), count);
}

void addMember(Editor& editor, const Member& member)
{
    if (usesHashTable(editor.encoding())) {
        insertMember(editor, member);
        return;
    }
    const std::size_t count = editor.size() + 1;
    const std::size_t length = member.name.size();
    // A hash and an intset count their elements after the insert; the others look ahead.
    if (editor.encoding() == Encoding::Intset && !integerOf(member.name)) {
        leaveIntset(editor, length);
    } else if (editor.encoding() == Encoding::SetListpack || editor.encoding() == Encoding::SortedListpack) {
        const Excess excess = excessOver(limitsOf(editor), count, length);
        convertIf(editor, excess ? excess : unsafeToAdd(editor, length), count);
    }
    insertMember(editor, member);
    convertIf(editor, limitsOf(editor).count.passedBy(Kind::ElementCount, count), count);
}

void addAbsentMember(Editor& editor, const Member& member)
{
    expectLength(editor, std::max(member.name.size(), member.value.size()));
    if (editor.encoding() == Encoding::Skiplist) {
        helpRehash(editor, &member.name);
        prepareInsertAfterLookup(editor, member.name);
    } else {
        prepareInsert(editor, member.name);
    }
    addMember(editor, member);
}

bool putMember(Editor& editor, const Member& member)
{
    expectLength(editor, std::max(member.name.size(), member.value.size()));
    const std::optional<Position> position = peekMember(editor, member.name);
    if (!position) {
        prepareInsert(editor, member.name);
        addMember(editor, member);
        return true;
    }
    prepareUpdate(editor, member.name);
    if (typeOf(editor.value()) == ValueType::Hash) {
        updateMember(editor, *position, member);
        // The limit may have been lowered since the last write.
        convertIf(editor, limitsOf(editor).count.passedBy(Kind::ElementCount, editor.size()), editor.size());
    }
    return false;
}

} // namespace keyglass
