#include "engine/commands/collections/membercommands.h"

#include "engine/base/glob.h"
#include "engine/commands/scanning.h"
#include "engine/store/collections/rehashing.h"
#include "engine/store/collections/scores.h"
#include "engine/store/values.h"

#include <fmt/core.h>

#include <unordered_set>

namespace keyglass {
namespace {

Show showInFull(ValueType type)
{
    if (type == ValueType::Set)
        return Show::Name;
    return type == ValueType::Hash ? Show::NameAndValue : Show::NameAndScore;
}

std::vector<Member> pickWithRepeats(Editor& editor, std::uint64_t count, bool inPairs)
{
    // Judged by the average element, so that a hopeless count is refused before any picking.
    const std::uint64_t average = editor.read<Collection>().payloadBytes() / editor.size();
    requireReplyFits(inPairs ? count * 2 : count, 0);
    if (inPairs || typeOf(editor.value()) != ValueType::Hash)
        requireReplyFits(count, count * average);
    std::vector<Member> members;
    members.reserve(count);
    while (members.size() < count)
        members.push_back(memberAt(editor, randomPosition(editor)));
    return members;
}

// One pass that takes each element with the chance that leaves exactly enough.
std::vector<Member> pickInOrder(Editor& editor, std::size_t count)
{
    std::vector<Member> members;
    std::size_t unseen = editor.size();
    forEachPosition(editor, [&](Position position) {
        if (editor.sim().random.below(unseen--) < count - members.size())
            members.push_back(memberAt(editor, position));
        return members.size() < count;
    });
    return members;
}

std::vector<Member> pickUpTo(Editor& editor, std::size_t count)
{
    if (count < editor.size())
        return pickDistinct(editor, count);
    std::vector<Member> members = allMembers(editor);
    if (editor.encoding() == Encoding::SortedListpack || editor.encoding() == Encoding::Skiplist)
        std::ranges::reverse(members);
    return members;
}

} // namespace

Reply membersReply(const std::vector<Member>& members, Show show)
{
    std::vector<Bytes> items;
    for (const Member& member : members) {
        if (show != Show::Value)
            items.push_back(member.name);
        if (show != Show::Name)
            items.push_back(show == Show::NameAndScore ? Bytes(formatScore(member.score)) : member.value);
    }
    return bulkArray(items);
}

std::optional<Member> lookUpMember(std::optional<Editor>& editor, std::string_view name)
{
    if (!editor)
        return std::nullopt;
    const std::optional<Position> position = findMember(*editor, Bytes(name));
    return position ? std::optional(memberAt(*editor, *position)) : std::nullopt;
}

std::vector<Member> pickDistinct(Editor& editor, std::size_t count)
{
    // Drawing until enough differ is quick only while most draws are new.
    if (usesListpack(editor.encoding()) || count * 3 > editor.size())
        return pickInOrder(editor, count);
    std::vector<Member> members;
    std::unordered_set<Position> taken;
    while (members.size() < count) {
        if (const Position position = randomPosition(editor); taken.insert(position).second)
            members.push_back(memberAt(editor, position));
    }
    return members;
}

Reply answerPresence(const std::optional<Member>& member)
{
    return Reply::integer(member.has_value());
}

Reply lookUpEach(Context& context, const Arguments& arguments, ValueType type, Answer answer)
{
    auto editor = openCollection(context, arguments[1], Access::Read, type);
    std::vector<Reply> answers;
    std::uint64_t bytes = 0;
    for (const std::string& name : Words(arguments).subspan(2)) {
        const std::optional<Member> member = lookUpMember(editor, name);
        bytes += member ? member->value.size() : 0;
        requireReplyFits(0, bytes);
        answers.push_back(answer(member));
    }
    return Reply::array(std::move(answers));
}

Reply listAll(Context& context, const Arguments& arguments, ValueType type, Show show)
{
    const auto editor = openCollection(context, arguments[1], Access::Read, type);
    return membersReply(editor ? allMembers(*editor) : std::vector<Member>(), show);
}

Reply removeMembers(Context& context, const Arguments& arguments, ValueType type)
{
    auto editor = openCollection(context, arguments[1], Access::Write, type);
    if (!editor)
        return Reply::integer(0);
    const bool shrinksAtEnd = collectionLayout(context.sim).shrinksOncePerCommand;
    std::size_t removed = 0;
    for (const std::string& name : Words(arguments).subspan(2)) {
        removed += removeMember(*editor, Bytes(name), !shrinksAtEnd) ? 1 : 0;
        if (deleteIfEmpty(*editor))
            return Reply::integer(removed);
    }
    if (shrinksAtEnd)
        shrinkIfSparse(*editor);
    return Reply::integer(removed);
}

Reply pickAtRandom(Context& context, const Arguments& arguments, ValueType type)
{
    if (arguments.size() == 2) {
        auto editor = openCollection(context, arguments[1], Access::Read, type);
        return editor ? Reply::bulk(memberAt(*editor, randomPosition(*editor)).name.toString()) : Reply::nil();
    }
    const bool inFull = arguments.size() > 3;
    if (inFull && type == ValueType::Set)
        throwSyntaxError();
    const std::int64_t count = signedCountArgument(arguments[2]);
    const std::string_view keyword = type == ValueType::Hash ? "withvalues" : "withscores";
    if (inFull && (arguments.size() > 4 || !isKeyword(arguments[3], keyword)))
        throwSyntaxError();
    if (inFull && std::abs(count) > INT64_MAX / 2)
        throw CommandError("ERR value is out of range");

    auto editor = openCollection(context, arguments[1], Access::Read, type);
    if (!editor)
        return Reply::array({});
    const auto wanted = static_cast<std::uint64_t>(std::abs(count));
    return membersReply(count < 0 ? pickWithRepeats(*editor, wanted, inFull) : pickUpTo(*editor, wanted),
                        inFull ? showInFull(type) : Show::Name);
}

Reply scanMembers(Context& context, const Arguments& arguments, ValueType type)
{
    const Dialect& dialect = *context.sim.profile().dialect;
    const std::uint64_t cursor = cursorArgument(arguments[2], dialect);
    const auto editor = openCollection(context, arguments[1], Access::Read, type);
    if (!editor)
        return scanReply(0, {});
    const ScanOptions options = scanOptions(Words(arguments).subspan(3), dialect, type);
    const Show show = options.namesOnly ? Show::Name : showInFull(type);

    // A compact encoding is small enough to return whole.
    std::vector<Member> members;
    std::uint64_t next = 0;
    if (usesHashTable(editor->encoding())) {
        next = scanEntries(editor->read<HashTable>().dict(), cursor, options.count,
                           [&](EntryId id) { members.push_back(memberAt(*editor, id)); });
    } else {
        members = allMembers(*editor);
    }
    if (options.pattern != "*")
        std::erase_if(members,
                      [&](const Member& member) { return !matchesGlob(options.pattern, member.name.toString()); });
    if (editor->encoding() != Encoding::Skiplist || options.namesOnly)
        return scanReply(next, membersReply(members, show).items);
    // Here alone, Redis prints a score with 17 digits.
    for (Member& member : members)
        member.value = Bytes(fmt::format("{:.17g}", member.score));
    return scanReply(next, membersReply(members, Show::NameAndValue).items);
}

} // namespace keyglass
