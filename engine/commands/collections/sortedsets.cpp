#include "engine/commands/collections/membercommands.h"
#include "engine/commands/collections/tables.h"
#include "engine/store/collections/rehashing.h"
#include "engine/store/collections/scores.h"

#include <cmath>

namespace keyglass {
namespace {

constexpr ValueType type = ValueType::SortedSet;

struct AddOptions {
    bool onlyNew = false;
    bool onlyExisting = false;
    bool onlyGreater = false;
    bool onlyLess = false;
    bool countsChanges = false;
    bool increments = false;
};

struct AddOutcome {
    std::size_t added = 0;
    std::size_t changed = 0;
    // The last member's, unless an option held it back.
    std::optional<double> score;
};

// Leaves the words at the first score.
AddOptions takeAddOptions(Words& words)
{
    static constexpr std::array<std::pair<std::string_view, bool AddOptions::*>, 6> flags{{
        {"nx", &AddOptions::onlyNew},
        {"xx", &AddOptions::onlyExisting},
        {"gt", &AddOptions::onlyGreater},
        {"lt", &AddOptions::onlyLess},
        {"ch", &AddOptions::countsChanges},
        {"incr", &AddOptions::increments},
    }};
    AddOptions options;
    for (; !words.empty(); words = words.subspan(1)) {
        const auto* flag =
            std::ranges::find_if(flags, [&](const auto& known) { return isKeyword(words[0], known.first); });
        if (flag == flags.end())
            break;
        options.*flag->second = true;
    }
    return options;
}

std::vector<Member> scoredMembers(const CollectionDialect& dialect, Words pairs, const AddOptions& options)
{
    if (pairs.empty() || pairs.size() % 2 != 0)
        throwSyntaxError();
    if (options.onlyNew && options.onlyExisting)
        throw CommandError("ERR XX and NX options at the same time are not compatible");
    if (options.onlyNew ? options.onlyGreater || options.onlyLess : options.onlyGreater && options.onlyLess)
        throw CommandError("ERR GT, LT, and/or NX options at the same time are not compatible");
    if (options.increments && pairs.size() > 2)
        throw CommandError("ERR INCR option supports a single increment-element pair");
    std::vector<Member> members;
    for (; !pairs.empty(); pairs = pairs.subspan(2)) {
        const std::optional<double> score = parseScore(dialect, pairs[0]);
        if (!score)
            throw CommandError("ERR value is not a valid float");
        members.push_back({.name = Bytes(pairs[1]), .score = *score});
    }
    return members;
}

void addOne(Editor& set, Member member, const AddOptions& options, AddOutcome& outcome)
{
    helpRehash(set, &member.name);
    const std::optional<Position> position = peekMember(set, member.name);
    if (position ? options.onlyNew : options.onlyExisting)
        return;
    if (!position) {
        prepareInsertAfterLookup(set, member.name);
        addMember(set, member);
        ++outcome.added;
        outcome.score = member.score;
        return;
    }
    const double old = memberAt(set, *position).score;
    if (options.increments)
        member.score += old;
    if (std::isnan(member.score))
        throw CommandError("ERR resulting score is not a number (NaN)");
    if ((options.onlyGreater && member.score <= old) || (options.onlyLess && member.score >= old))
        return;
    outcome.score = member.score;
    if (member.score != old) {
        updateMember(set, *position, member);
        ++outcome.changed;
    }
}

Reply add(Context& context, const Arguments& arguments, bool increments)
{
    Words words = Words(arguments).subspan(2);
    AddOptions options = takeAddOptions(words);
    options.increments = options.increments || increments;
    const std::vector<Member> members = scoredMembers(collectionDialect(context), words, options);

    const bool measuresFirst = collectionDialect(context).measuresMembersFirst;
    const auto lengthOf = [](const Member& member) { return member.name.size(); };
    const Bytes& measured = (measuresFirst ? *std::ranges::max_element(members, {}, lengthOf) : members.front()).name;

    auto set = openCollection(context, arguments[1], Access::Write, type);
    if (!set && !options.onlyExisting)
        set = addCollection(arguments[1], createSortedSet(context, measured, members.size()));
    AddOutcome outcome;
    if (set) {
        expectElements(*set, members.size());
        if (measuresFirst)
            expectMemberLength(*set, measured.size(), members.size());
        for (const Member& member : members)
            addOne(*set, member, options, outcome);
    }
    if (options.increments)
        return outcome.score ? Reply::bulk(formatScore(*outcome.score)) : Reply::nil();
    return Reply::integer(outcome.added + (options.countsChanges ? outcome.changed : 0));
}

Reply answerScore(const std::optional<Member>& member)
{
    return member ? Reply::bulk(formatScore(member->score)) : Reply::nil();
}

Reply rank(Context& context, const Arguments& arguments, bool fromLowest)
{
    if (arguments.size() > 4)
        throwWrongArity(lowerCase(arguments[0]));
    const bool withScore = arguments.size() == 4;
    if (withScore && !isKeyword(arguments[3], "withscore"))
        throwSyntaxError();
    auto set = openCollection(context, arguments[1], Access::Read, type);
    const std::optional<Position> position = set ? findMember(*set, Bytes(arguments[2])) : std::nullopt;
    if (!set || !position)
        return withScore ? Reply::nilArray() : Reply::nil();
    const std::size_t index = rankAt(*set, *position);
    Reply reply = Reply::integer(fromLowest ? index : set->size() - 1 - index);
    return withScore ? Reply::array({reply, answerScore(memberAt(*set, *position))}) : std::move(reply);
}

Reply popMembers(Editor& set, bool lowest, std::uint64_t count)
{
    const std::size_t size = set.size();
    std::vector<Member> members(std::min<std::uint64_t>(count, size));
    for (std::size_t taken = 0; taken < members.size(); ++taken)
        members[taken] = memberAt(set, positionAt(set, lowest ? taken : size - 1 - taken));
    Reply reply = membersReply(members, Show::NameAndScore);
    for (const Member& member : members)
        removeMember(set, member.name);
    deleteIfEmpty(set);
    return reply;
}

Reply pop(Context& context, const Arguments& arguments, bool lowest)
{
    if (arguments.size() > 3)
        throwSyntaxError();
    const std::uint64_t count = arguments.size() == 3 ? countArgument(arguments[2]) : 1;
    auto set = openCollection(context, arguments[1], Access::Write, type);
    return set ? popMembers(*set, lowest, count) : Reply::array({});
}

Reply popPairs(Editor& set, bool lowest, std::uint64_t count)
{
    Reply flat = popMembers(set, lowest, count);
    std::vector<Reply> pairs;
    for (std::size_t index = 0; index < flat.items.size(); index += 2)
        pairs.push_back(Reply::array({std::move(flat.items[index]), std::move(flat.items[index + 1])}));
    return Reply::array(std::move(pairs));
}

Reply zmpop(Context& context, const Arguments& arguments)
{
    return popFromFirst(context, arguments, type, "min", "max", popPairs);
}

constexpr std::array commands{
    Command{"zadd", -4, Command::Grows, "key [NX|XX] [GT|LT] [CH] [INCR] score member [score member ...]",
            translatable("Command", "Adds members to a sorted set, or changes their scores."), bound<add, false>},
    Command{"zincrby", 4, Command::Grows, "key increment member",
            translatable("Command", "Adds a number to a member's score."), bound<add, true>},
    Command{"zrem", -3, Command::None, "key member [member ...]",
            translatable("Command", "Removes members. The key goes with the last one."), bound<removeMembers, type>},
    Command{"zcard", 2, Command::None, "key", translatable("Command", "Counts a sorted set's members."),
            countElements<type>},
    Command{"zscore", 3, Command::None, "key member", translatable("Command", "Reads a member's score."),
            lookUpOne<type, answerScore>},
    Command{"zmscore", -3, Command::None, "key member [member ...]",
            translatable("Command", "Reads the scores of several members."), bound<lookUpEach, type, answerScore>},
    Command{"zrank", -3, Command::None, "key member [WITHSCORE]",
            translatable("Command", "Counts the members below this one."), bound<rank, true>},
    Command{"zrevrank", -3, Command::None, "key member [WITHSCORE]",
            translatable("Command", "Counts the members above this one."), bound<rank, false>},
    Command{"zpopmin", -2, Command::None, "key [count]",
            translatable("Command", "Takes out the members with the lowest scores."), bound<pop, true>},
    Command{"zpopmax", -2, Command::None, "key [count]",
            translatable("Command", "Takes out the members with the highest scores."), bound<pop, false>},
    Command{"zmpop", -4, Command::None, "numkeys key [key ...] MIN|MAX [COUNT count]",
            translatable("Command", "Takes members from the first of these sorted sets that exists."), zmpop},
    Command{"zrandmember", -2, Command::None, "key [count [WITHSCORES]]",
            translatable("Command", "Picks members at random. A negative count allows repeats."),
            bound<pickAtRandom, type>},
    Command{"zscan", -3, Command::None, "key cursor [MATCH pattern] [COUNT count]",
            translatable("Command", "Walks a sorted set a few members at a time."), bound<scanMembers, type>},
};

} // namespace

std::span<const Command> sortedSetCommands()
{
    return commands;
}

} // namespace keyglass
