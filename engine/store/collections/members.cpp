#include "engine/store/collections/members.h"

#include "engine/store/collections/elements.h"
#include "engine/store/collections/intset.h"
#include "engine/store/collections/listpack.h"
#include "engine/store/collections/rehashing.h"
#include "engine/store/collections/scores.h"
#include "engine/store/collections/skiplist.h"
#include "engine/store/dictwalk.h"
#include "engine/store/freecosts.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

using Change = step::ElementChanged::Change;

// Listpack entries per element.
std::size_t strideOf(const Editor& editor)
{
    return editor.encoding() == Encoding::SetListpack ? 1 : 2;
}

step::Place placeOf(const Editor& editor, Position position)
{
    if (!usesHashTable(editor.encoding()))
        return {.index = position};
    return {.index = editor.encoding() == Encoding::Skiplist ? rankAt(editor, position) : 0,
            .entry = position,
            .bucket = editor.read<HashTable>().dict().bucketOf(position)};
}

std::uint64_t bytesAt(const Editor& editor, Position position)
{
    if (usesHashTable(editor.encoding()))
        return editor.read<HashTable>().bytesOf(editor.heap(), position);
    if (editor.encoding() == Encoding::Intset)
        return static_cast<std::uint64_t>(editor.read<Intset>().width());
    return editor.read<Listpack>().bytesOf(position * strideOf(editor), (position + 1) * strideOf(editor));
}

std::uint64_t sharedBlockBytes(const Editor& editor)
{
    return usesHashTable(editor.encoding()) ? 0 : editor.read<Collection>().allocatedBytes(editor.heap());
}

step::ElementChanged describe(const Editor& editor, Change change, Position position, std::uint64_t blockBefore)
{
    return {change,
            editor.encoding(),
            memberAt(editor, position).name,
            placeOf(editor, position),
            bytesAt(editor, position),
            blockBefore,
            sharedBlockBytes(editor)};
}

void reportWritten(const Editor& editor, Change change, Position position, std::uint64_t blockBefore, bool newNode)
{
    editor.context().charge(1, cost::writeElement);
    if (!editor.context().isTracing())
        return;
    const step::ElementChanged step = describe(editor, change, position, blockBefore);
    editor.report(step);
    if (newNode) {
        const HashTable::Entry& entry = editor.read<HashTable>().dict()[position];
        editor.report(
            step::LevelRolled{step.name, step.place.index, entry.level, editor.heap().sizeOf(entry.valueBlock)});
    }
}

Position sortedPositionFor(const Editor& editor, const Member& member)
{
    Position low = 0;
    for (auto high = static_cast<Position>(editor.size()); low < high;) {
        if (const Position middle = low + (high - low) / 2; sortsBefore(memberAt(editor, middle), member))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Position insertInListpack(Editor& editor, const Member& member)
{
    const bool sorted = editor.encoding() == Encoding::SortedListpack;
    const Position position = sorted ? sortedPositionFor(editor, member) : static_cast<Position>(editor.size());
    const std::size_t stride = strideOf(editor);
    const auto pack = editor.write<Listpack>();
    pack->insert(editor.heap(), position * stride, member.name);
    if (stride == 2)
        pack->insert(editor.heap(), position * stride + 1, sorted ? packScore(member.score) : member.value);
    return position;
}

Position insertInIntset(Editor& editor, std::int64_t number)
{
    const int width = editor.read<Intset>().width();
    const bool widened = editor.write<Intset>()->widenFor(editor.heap(), number);
    if (widened)
        editor.report(step::IntsetWidened{number, width, editor.read<Intset>().width()});
    return static_cast<Position>(editor.write<Intset>()->insert(editor.heap(), number));
}

void erase(Editor& editor, Position position)
{
    if (usesHashTable(editor.encoding()))
        editor.write<HashTable>()->erase(editor.heap(), position);
    else if (editor.encoding() == Encoding::Intset)
        editor.write<Intset>()->erase(editor.heap(), position);
    else
        editor.write<Listpack>()->erase(editor.heap(), position * strideOf(editor), strideOf(editor));
}

} // namespace

Member memberAt(const Editor& editor, Position position)
{
    if (usesHashTable(editor.encoding()))
        return editor.read<HashTable>().dict()[position].member;
    if (editor.encoding() == Encoding::Intset)
        return {textOf(editor.read<Intset>().at(position))};
    const auto& pack = editor.read<Listpack>();
    const std::size_t index = position * strideOf(editor);
    Member member{pack.at(index)};
    if (editor.encoding() == Encoding::HashListpack)
        member.value = pack.at(index + 1);
    else if (editor.encoding() == Encoding::SortedListpack)
        member.score = unpackScore(pack.at(index + 1));
    return member;
}

void forEachPosition(const Editor& editor, const std::function<bool(Position)>& visit)
{
    if (!usesHashTable(editor.encoding()) || editor.encoding() == Encoding::Skiplist) {
        const std::size_t size = editor.size();
        for (std::size_t rank = 0; rank < size && visit(positionAt(editor, rank));)
            ++rank;
        return;
    }
    const auto& dict = editor.read<HashTable>().dict();
    for (const int array : {0, 1}) {
        for (std::uint32_t index = 0; index < dict.bucketCount(array); ++index) {
            for (EntryId id = dict.head({array, index}); id != noEntry; id = dict.next(id)) {
                if (!visit(id))
                    return;
            }
        }
    }
}

std::vector<Member> allMembers(const Editor& editor)
{
    std::vector<Member> members;
    members.reserve(editor.size());
    forEachPosition(editor, [&](Position position) {
        members.push_back(memberAt(editor, position));
        return true;
    });
    return members;
}

Position randomPosition(Editor& editor)
{
    Random& random = editor.sim().random;
    if (!usesHashTable(editor.encoding()))
        return static_cast<Position>(random.below(editor.size()));
    const Context::Quiet quiet(editor.context());
    for (std::size_t steps = rehashStepsOfSample(editor.read<HashTable>().dict(), fairPickSample); steps > 0; --steps)
        helpRehash(editor);
    return pickFairly(editor.read<HashTable>().dict(), random);
}

Position positionAt(const Editor& editor, std::size_t rank)
{
    return editor.encoding() == Encoding::Skiplist ? editor.read<Skiplist>().idAt(rank) : static_cast<Position>(rank);
}

std::size_t rankAt(const Editor& editor, Position position)
{
    return editor.encoding() == Encoding::Skiplist ? editor.read<Skiplist>().rankOf(position) : position;
}

std::optional<Position> peekMember(const Editor& editor, const Bytes& name)
{
    if (usesHashTable(editor.encoding())) {
        const EntryId id = editor.read<HashTable>().find(editor.sim(), name);
        return id == noEntry ? std::nullopt : std::optional(id);
    }
    if (editor.encoding() == Encoding::Intset) {
        const auto number = integerOf(name);
        return number ? std::optional<Position>(editor.read<Intset>().find(*number)) : std::nullopt;
    }
    const auto index = editor.read<Listpack>().find(name, strideOf(editor));
    return index ? std::optional(static_cast<Position>(*index / strideOf(editor))) : std::nullopt;
}

std::optional<Position> findMember(Editor& editor, const Bytes& name)
{
    helpRehash(editor, &name);
    const std::optional<Position> position = peekMember(editor, name);
    if (editor.context().isTracing()) {
        editor.report(step::ElementLookedUp{editor.encoding(), name, position.has_value(),
                                            position ? placeOf(editor, *position) : step::Place{}});
    }
    return position;
}

void insertMember(Editor& editor, const Member& member)
{
    const std::uint64_t blockBefore = sharedBlockBytes(editor);
    Position position = 0;
    if (usesHashTable(editor.encoding()))
        position = editor.write<HashTable>()->insert(editor.sim(), member);
    else if (editor.encoding() == Encoding::Intset)
        position = insertInIntset(editor, integerOf(member.name).value_or(0));
    else
        position = insertInListpack(editor, member);
    reportWritten(editor, Change::Added, position, blockBefore, editor.encoding() == Encoding::Skiplist);
}

void updateMember(Editor& editor, Position position, const Member& member)
{
    const std::uint64_t blockBefore = sharedBlockBytes(editor);
    bool newNode = false;
    if (editor.encoding() == Encoding::HashTable) {
        editor.write<HashTable>()->setValue(editor.heap(), position, member.value);
    } else if (editor.encoding() == Encoding::HashListpack) {
        editor.write<Listpack>()->replace(editor.heap(), position * strideOf(editor) + 1, member.value);
    } else if (editor.encoding() == Encoding::Skiplist) {
        newNode = editor.write<Skiplist>()->setScore(editor.sim(), position, member.score);
    } else {
        erase(editor, position);
        position = insertInListpack(editor, member);
    }
    reportWritten(editor, Change::Updated, position, blockBefore, newNode);
}

bool removeMember(Editor& editor, const Bytes& name, bool mayShrink)
{
    helpRehash(editor, &name, TableUse::Write);
    const std::optional<Position> position = peekMember(editor, name);
    if (!position) {
        editor.report(step::ElementLookedUp{editor.encoding(), name});
        return false;
    }
    step::ElementChanged step;
    if (editor.context().isTracing())
        step = describe(editor, Change::Removed, *position, sharedBlockBytes(editor));
    erase(editor, *position);
    step.blockAfter = sharedBlockBytes(editor);
    editor.context().charge(1, cost::writeElement);
    editor.report(step);
    if (mayShrink)
        shrinkIfSparse(editor);
    return true;
}

void removeRanks(Editor& editor, std::size_t first, std::size_t count)
{
    const std::uint64_t before = allocatedBytes(editor.sim(), editor.value());
    if (editor.encoding() == Encoding::SortedListpack) {
        editor.write<Listpack>()->erase(editor.heap(), first * strideOf(editor), count * strideOf(editor));
    } else {
        const Context::Quiet quiet(editor.context());
        for (std::size_t removed = 0; removed < count; ++removed) {
            const Position position = positionAt(editor, first);
            const Bytes name = memberAt(editor, position).name;
            helpRehash(editor, &name, TableUse::Write);
            erase(editor, position);
        }
    }
    editor.context().charge(count, static_cast<Nanoseconds>(count) * cost::writeElement);
    if (count > 0)
        editor.report(step::RangeRemoved{first, count, before - allocatedBytes(editor.sim(), editor.value())});
    shrinkIfSparse(editor);
}

} // namespace keyglass
