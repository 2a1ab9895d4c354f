#include "engine/commands/collections/membercommands.h"
#include "engine/commands/collections/tables.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

constexpr ValueType type = ValueType::Set;
// When SPOP takes this many times what it leaves, it is quicker to move the rest into a new set.
constexpr std::uint64_t rebuildRatio = 5;

Reply sadd(Context& context, const Arguments& arguments)
{
    const Words names = Words(arguments).subspan(2);
    const auto existing = openCollection(context, arguments[1], Access::Write, type);
    Editor set = existing ? *existing : addCollection(arguments[1], createSet(context, Bytes(names[0]), names.size()));
    expectElements(set, names.size());
    std::size_t added = 0;
    for (const std::string& name : names)
        added += putMember(set, {Bytes(name)}) ? 1 : 0;
    return Reply::integer(added);
}

Reply smove(Context& context, const Arguments& arguments)
{
    // Both keys are looked up before either's type matters.
    const KeyId sourceId = lookupKey(context, arguments[1], Access::Write);
    if (sourceId == noEntry) {
        lookupKey(context, arguments[2], Access::Write);
        return Reply::integer(0);
    }
    const auto existing = openCollection(context, arguments[2], Access::Write, type);
    Editor source(context, sourceId);
    if (typeOf(source.value()) != type)
        throwWrongType();

    const Bytes name(arguments[3]);
    if (existing && existing->id() == sourceId)
        return Reply::integer(findMember(source, name).has_value());
    if (!removeMember(source, name))
        return Reply::integer(0);
    deleteIfEmpty(source);
    Editor destination = existing ? *existing : addCollection(arguments[2], createSet(context, name, 1));
    putMember(destination, {name});
    return Reply::integer(1);
}

Reply popFew(Editor& set, std::size_t count)
{
    const std::vector<Member> members =
        count == 1 ? std::vector{memberAt(set, randomPosition(set))} : pickDistinct(set, count);
    Reply reply = membersReply(members, Show::Name);
    for (const Member& member : members)
        removeMember(set, member.name);
    deleteIfEmpty(set);
    return reply;
}

Reply popMost(Editor& set, std::size_t kept)
{
    Context& context = set.context();
    requireReplyFits(set.size(), set.read<Collection>().payloadBytes());
    Editor rest =
        createCollection(context, set.encoding() == Encoding::Intset ? Encoding::Intset : Encoding::SetListpack);
    {
        const Context::Quiet quiet(context);
        for (const Member& member : pickDistinct(set, kept)) {
            putMember(rest, member);
            removeMember(set, member.name);
        }
    }
    Reply reply = membersReply(allMembers(set), Show::Name);
    replaceValue(context, set.id(), rest.value());
    return reply;
}

Reply spop(Context& context, const Arguments& arguments)
{
    if (arguments.size() > 3)
        throwSyntaxError();
    const bool counted = arguments.size() == 3;
    const std::uint64_t count = counted ? countArgument(arguments[2]) : 1;
    auto set = openCollection(context, arguments[1], Access::Write, type);
    if (!set)
        return counted ? Reply::array({}) : Reply::nil();
    if (!counted)
        return popFew(*set, 1).items.front();
    if (count >= set->size()) {
        // Redis reads the whole set as SUNION would, which counts as a hit.
        ++context.sim.stats.hits;
        Reply reply = membersReply(allMembers(*set), Show::Name);
        deleteKey(context, set->id(), DeleteCause::Emptied);
        return reply;
    }
    const std::size_t kept = set->size() - count;
    return kept * rebuildRatio > count ? popFew(*set, count) : popMost(*set, kept);
}

constexpr std::array commands{
    Command{"sadd", -3, Command::Grows, "key member [member ...]",
            translatable("Command", "Adds members to a set, and counts the new ones."), sadd},
    Command{"srem", -3, Command::None, "key member [member ...]",
            translatable("Command", "Removes members. The key goes with the last one."), bound<removeMembers, type>},
    Command{"smove", 4, Command::None, "source destination member",
            translatable("Command", "Moves a member from one set to another."), smove},
    Command{"spop", -2, Command::None, "key [count]", translatable("Command", "Takes members out at random."), spop},
    Command{"scard", 2, Command::None, "key", translatable("Command", "Counts a set's members."), countElements<type>},
    Command{"sismember", 3, Command::None, "key member", translatable("Command", "Tells whether a set has a member."),
            lookUpOne<type, answerPresence>},
    Command{"smismember", -3, Command::None, "key member [member ...]",
            translatable("Command", "Tells which of these a set has."), bound<lookUpEach, type, answerPresence>},
    Command{"smembers", 2, Command::None, "key", translatable("Command", "Lists a set's members."),
            bound<listAll, type, Show::Name>},
    Command{"srandmember", -2, Command::None, "key [count]",
            translatable("Command", "Picks members at random. A negative count allows repeats."),
            bound<pickAtRandom, type>},
    Command{"sscan", -3, Command::None, "key cursor [MATCH pattern] [COUNT count]",
            translatable("Command", "Walks a set a few members at a time."), bound<scanMembers, type>},
};

} // namespace

std::span<const Command> setCommands()
{
    return commands;
}

} // namespace keyglass
