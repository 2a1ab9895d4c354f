#include "engine/commands/collections/interval.h"
#include "engine/commands/collections/tables.h"

namespace keyglass {
namespace {

using By = Interval::By;

constexpr ValueType type = ValueType::SortedSet;

struct Query {
    // The older commands fix these two by their names; ZRANGE takes them as options.
    std::optional<By> by;
    std::optional<bool> fromHighest;
    bool stores = false;

    bool withScores = false;
    std::int64_t skipped = 0;
    std::int64_t limit = -1;
};

void readOptions(Words words, Query& query)
{
    for (; !words.empty(); words = words.subspan(1)) {
        const std::string option = lowerCase(words[0]);
        if (option == "withscores" && !query.stores) {
            query.withScores = true;
        } else if (option == "limit" && words.size() >= 3) {
            query.skipped = integerArgument(words[1]);
            query.limit = integerArgument(words[2]);
            words = words.subspan(2);
        } else if (option == "rev" && !query.fromHighest) {
            query.fromHighest = true;
        } else if ((option == "byscore" || option == "bylex") && !query.by) {
            query.by = option == "bylex" ? By::Name : By::Score;
        } else {
            throwSyntaxError();
        }
    }
    if (query.limit != -1 && query.by.value_or(By::Rank) == By::Rank)
        throw CommandError("ERR syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX");
    if (query.withScores && query.by == By::Name)
        throw CommandError("ERR syntax error, WITHSCORES not supported in combination with BYLEX");
}

// The words are the key, two bounds and options.
std::vector<Member> select(Context& context, Words words, Query& query)
{
    readOptions(words.subspan(3), query);
    const By by = query.by.value_or(By::Rank);
    const bool fromHighest = query.fromHighest.value_or(false);
    const bool highBoundFirst = fromHighest && by != By::Rank;
    const Interval interval(collectionDialect(context), by, words[highBoundFirst ? 2 : 1],
                            words[highBoundFirst ? 1 : 2]);

    std::vector<Member> members;
    const auto set = openCollection(context, words[0], Access::Read, type);
    if (!set)
        return members;
    if (query.stores)
        requireRoomForCopy(context.sim, {&*set, 1});
    const IndexRange range = interval.select(*set, fromHighest, query.skipped, query.limit);
    for (std::size_t rank = range.first; members.size() < range.count; ++rank)
        members.push_back(memberAt(*set, positionAt(*set, rank)));
    if (fromHighest)
        std::ranges::reverse(members);
    return members;
}

Reply answer(Context& context, const Arguments& arguments, Query query)
{
    const std::vector<Member> members = select(context, Words(arguments).subspan(1), query);
    return membersReply(members, query.withScores ? Show::NameAndScore : Show::Name);
}

Reply zrange(Context& context, const Arguments& arguments)
{
    return answer(context, arguments, {});
}

Reply olderRange(Context& context, const Arguments& arguments, By by, bool fromHighest)
{
    return answer(context, arguments, {by, fromHighest});
}

Editor build(Context& context, const std::vector<Member>& members, std::size_t expected)
{
    const Context::Quiet quiet(context);
    Editor result = createSortedSet(context, {}, expected);
    for (const Member& member : members)
        addAbsentMember(result, member);
    return result;
}

Reply zrangestore(Context& context, const Arguments& arguments)
{
    Query query{.stores = true};
    const std::vector<Member> members = select(context, Words(arguments).subspan(2), query);
    // Redis knows the size in advance only of a range by rank.
    return storeCollection(context, arguments[1], build(context, members, query.by ? 0 : members.size()));
}

Reply count(Context& context, const Arguments& arguments, By by)
{
    const Interval interval(collectionDialect(context), by, arguments[2], arguments[3]);
    const auto set = openCollection(context, arguments[1], Access::Read, type);
    return Reply::integer(set ? interval.select(*set).count : 0);
}

Reply removeRange(Context& context, const Arguments& arguments, By by)
{
    const Interval interval(collectionDialect(context), by, arguments[2], arguments[3]);
    auto set = openCollection(context, arguments[1], Access::Write, type);
    if (!set)
        return Reply::integer(0);
    const IndexRange range = interval.select(*set);
    if (range.count > 0 || by != By::Rank)
        removeRanks(*set, range.first, range.count);
    deleteIfEmpty(*set);
    return Reply::integer(range.count);
}

constexpr std::array commands{
    Command{"zrange", -4, Command::None, "key start stop [BYSCORE|BYLEX] [REV] [LIMIT offset count] [WITHSCORES]",
            translatable("Command", "Reads the members between two ranks, scores or names."), zrange},
    Command{"zrangestore", -5, Command::Grows, "destination source min max [BYSCORE|BYLEX] [REV] [LIMIT offset count]",
            translatable("Command", "Keeps the result of ZRANGE under a key."), zrangestore},
    Command{"zrevrange", -4, Command::None, "key start stop [WITHSCORES]",
            translatable("Command", "The older form of ZRANGE with REV."), bound<olderRange, By::Rank, true>},
    Command{"zrangebyscore", -4, Command::None, "key min max [WITHSCORES] [LIMIT offset count]",
            translatable("Command", "The older form of ZRANGE with BYSCORE."), bound<olderRange, By::Score, false>},
    Command{"zrevrangebyscore", -4, Command::None, "key max min [WITHSCORES] [LIMIT offset count]",
            translatable("Command", "The older form of ZRANGE with BYSCORE and REV."),
            bound<olderRange, By::Score, true>},
    Command{"zrangebylex", -4, Command::None, "key min max [LIMIT offset count]",
            translatable("Command", "The older form of ZRANGE with BYLEX."), bound<olderRange, By::Name, false>},
    Command{"zrevrangebylex", -4, Command::None, "key max min [LIMIT offset count]",
            translatable("Command", "The older form of ZRANGE with BYLEX and REV."), bound<olderRange, By::Name, true>},
    Command{"zcount", 4, Command::None, "key min max",
            translatable("Command", "Counts the members between two scores."), bound<count, By::Score>},
    Command{"zlexcount", 4, Command::None, "key min max",
            translatable("Command", "Counts the members between two names, where all scores are equal."),
            bound<count, By::Name>},
    Command{"zremrangebyrank", 4, Command::None, "key start stop",
            translatable("Command", "Removes the members between two ranks."), bound<removeRange, By::Rank>},
    Command{"zremrangebyscore", 4, Command::None, "key min max",
            translatable("Command", "Removes the members between two scores."), bound<removeRange, By::Score>},
    Command{"zremrangebylex", 4, Command::None, "key min max",
            translatable("Command", "Removes the members between two names, where all scores are equal."),
            bound<removeRange, By::Name>},
};

} // namespace

std::span<const Command> sortedRangeCommands()
{
    return commands;
}

} // namespace keyglass
