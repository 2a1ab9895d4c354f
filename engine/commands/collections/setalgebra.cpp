#include "engine/commands/collections/operands.h"
#include "engine/commands/collections/tables.h"
#include "engine/store/collections/elements.h"

namespace keyglass {
namespace {

constexpr ValueType type = ValueType::Set;

std::vector<Member> intersection(std::vector<Operand>& operands)
{
    sortSmallestFirst(operands);
    std::vector<Member> members;
    forEachCommon(operands, [&](const Member& member, std::span<const double> /*scores*/) {
        members.push_back(member);
        return true;
    });
    return members;
}

// A result is built member by member, so it passes through the encodings as a set that SADD fills does.
Editor build(Context& context, Encoding start, const std::vector<Member>& members)
{
    Editor result = createCollection(context, start);
    for (const Member& member : members)
        putMember(result, member);
    return result;
}

Editor buildIntersection(Context& context, std::vector<Operand>& operands)
{
    const std::vector<Member> members = intersection(operands);
    const bool fitsIntset =
        std::ssize(members) <= context.sim.config.setMaxIntsetEntries &&
        std::ranges::all_of(members, [](const Member& member) { return integerOf(member.name).has_value(); });
    const std::optional<Editor>& smallest = operands.front().editor;
    const bool fromIntset = smallest && smallest->encoding() == Encoding::Intset;
    return build(context, fitsIntset || fromIntset ? Encoding::Intset : Encoding::SetListpack, members);
}

Editor combine(Context& context, std::vector<Operand>& operands, Operation operation)
{
    requireRoomForResult(context.sim, operands);
    const Context::Quiet quiet(context);
    if (operation == Operation::Intersection)
        return buildIntersection(context, operands);
    if (operation == Operation::Difference && !strikesOut(operands, false))
        return build(context, Encoding::Intset, difference(operands));

    Editor result = createCollection(context, Encoding::Intset);
    for (const Operand& operand : operands) {
        const bool adds = operation == Operation::Union || &operand == operands.data();
        operand.forEach([&](const Member& member) {
            if (adds)
                putMember(result, member);
            else
                removeMember(result, member.name);
            return result.size() > 0;
        });
    }
    return result;
}

Reply list(Context& context, const Arguments& arguments, Operation operation)
{
    std::vector<Operand> operands = openOperands(context, Words(arguments).subspan(1), type);
    if (operation == Operation::Intersection)
        return membersReply(intersection(operands), Show::Name);
    const Editor result = combine(context, operands, operation);
    const std::vector<Member> members = allMembers(result);
    freeValue(context.sim, result.value());
    return membersReply(members, Show::Name);
}

Reply store(Context& context, const Arguments& arguments, Operation operation)
{
    std::vector<Operand> operands = openOperands(context, Words(arguments).subspan(2), type);
    return storeCollection(context, arguments[1], combine(context, operands, operation));
}

Reply sintercard(Context& context, const Arguments& arguments)
{
    const std::uint64_t keys = positiveArgument(arguments[1], "ERR numkeys should be greater than 0");
    if (keys > arguments.size() - 2)
        throw CommandError("ERR Number of keys can't be greater than number of args");
    std::uint64_t limit = 0;
    for (Words options = Words(arguments).subspan(2 + keys); !options.empty(); options = options.subspan(2)) {
        if (options.size() < 2 || !isKeyword(options[0], "limit"))
            throwSyntaxError();
        limit = countArgument(options[1], "ERR LIMIT can't be negative");
    }
    std::vector<Operand> operands = openOperands(context, Words(arguments).subspan(2, keys), type);
    return Reply::integer(countCommon(operands, limit));
}

constexpr std::array commands{
    Command{"sunion", -2, Command::None, "key [key ...]",
            translatable("Command", "Lists the members that any of the sets has."), bound<list, Operation::Union>},
    Command{"sinter", -2, Command::None, "key [key ...]",
            translatable("Command", "Lists the members that all of the sets have."),
            bound<list, Operation::Intersection>},
    Command{"sdiff", -2, Command::None, "key [key ...]",
            translatable("Command", "Lists the members that only the first set has."),
            bound<list, Operation::Difference>},
    Command{"sunionstore", -3, Command::Grows, "destination key [key ...]",
            translatable("Command", "Keeps the result of SUNION under a key."), bound<store, Operation::Union>},
    Command{"sinterstore", -3, Command::Grows, "destination key [key ...]",
            translatable("Command", "Keeps the result of SINTER under a key."), bound<store, Operation::Intersection>},
    Command{"sdiffstore", -3, Command::Grows, "destination key [key ...]",
            translatable("Command", "Keeps the result of SDIFF under a key."), bound<store, Operation::Difference>},
    Command{"sintercard", -3, Command::None, "numkeys key [key ...] [LIMIT limit]",
            translatable("Command", "Counts the members that all of the sets have."), sintercard},
};

} // namespace

std::span<const Command> setAlgebraCommands()
{
    return commands;
}

} // namespace keyglass
