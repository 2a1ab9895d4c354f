#include "engine/commands/collections/operands.h"
#include "engine/commands/collections/tables.h"
#include "engine/store/collections/elements.h"
#include "engine/store/collections/rehashing.h"
#include "engine/store/collections/skiplist.h"

#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace keyglass {
namespace {

enum class Aggregate : std::uint8_t { Sum, Min, Max, Count };
enum class Output : std::uint8_t { List, Store, Count };

struct Request {
    std::vector<Operand> operands;
    Aggregate aggregate = Aggregate::Sum;
    bool withScores = false;
    std::uint64_t limit = 0;
};

// Returns the number of words used, or 0 if they start with neither WEIGHTS nor AGGREGATE.
std::size_t readScoreOption(const CollectionDialect& dialect, Words words, Request& request)
{
    if (isKeyword(words[0], "weights") && words.size() > request.operands.size()) {
        std::size_t used = 1;
        for (Operand& operand : request.operands) {
            const std::optional<double> weight = parseScore(dialect, words[used++]);
            if (!weight)
                throw CommandError("ERR weight value is not a float");
            operand.weight = *weight;
        }
        return used;
    }
    if (!isKeyword(words[0], "aggregate") || words.size() < 2)
        return 0;
    if (isKeyword(words[1], "sum"))
        request.aggregate = Aggregate::Sum;
    else if (dialect.aggregatesByCount && isKeyword(words[1], "count"))
        request.aggregate = Aggregate::Count;
    else
        request.aggregate = eitherKeyword(words[1], "min", "max") ? Aggregate::Min : Aggregate::Max;
    return 2;
}

Request readRequest(Context& context, const Arguments& arguments, Operation operation, Output output)
{
    Words words = Words(arguments).subspan(output == Output::Store ? 2 : 1);
    const std::int64_t keys = integerArgument(words[0]);
    if (keys < 1)
        throw CommandError("ERR at least 1 input key is needed for '" + lowerCase(arguments[0]) + "' command");
    if (keys >= std::ssize(words))
        throwSyntaxError();
    Request request{openOperands(context, words.subspan(1, static_cast<std::size_t>(keys)), ValueType::SortedSet)};

    for (words = words.subspan(1 + request.operands.size()); !words.empty();) {
        std::size_t used = 0;
        if (output == Output::List && isKeyword(words[0], "withscores")) {
            request.withScores = true;
            used = 1;
        } else if (output == Output::Count && isKeyword(words[0], "limit") && words.size() >= 2) {
            request.limit = countArgument(words[1], "ERR LIMIT can't be negative");
            used = 2;
        } else if (output != Output::Count && operation != Operation::Difference) {
            used = readScoreOption(collectionDialect(context), words, request);
        }
        if (used == 0)
            throwSyntaxError();
        words = words.subspan(used);
    }
    return request;
}

// Infinity times zero, or less itself, counts as zero.
double orZero(double score)
{
    return std::isnan(score) ? 0 : score;
}

double weigh(Aggregate how, double score, const Operand& operand)
{
    return how == Aggregate::Count ? operand.weight : score * operand.weight;
}

double aggregate(Aggregate how, double total, double score)
{
    if (how == Aggregate::Sum || how == Aggregate::Count)
        return orZero(total + score);
    return how == Aggregate::Min ? std::min(total, score) : std::max(total, score);
}

// Members are told apart without reading their padding.
std::string identityOf(const Bytes& name)
{
    return std::to_string(name.size()) + ' ' + stemOf(name);
}

std::vector<Member> unite(Request& request)
{
    sortSmallestFirst(request.operands);
    std::vector<Member> members;
    std::unordered_map<std::string, std::size_t> indexes;
    for (const Operand& operand : request.operands) {
        operand.forEach([&](const Member& member) {
            const double score = orZero(weigh(request.aggregate, member.score, operand));
            const auto [found, isNew] = indexes.emplace(identityOf(member.name), members.size());
            if (isNew)
                members.push_back({.name = member.name, .score = score});
            else
                members[found->second].score = aggregate(request.aggregate, members[found->second].score, score);
            return true;
        });
    }
    return members;
}

std::vector<Member> intersect(Request& request)
{
    sortSmallestFirst(request.operands);
    std::vector<Member> members;
    forEachCommon(request.operands, [&](const Member& member, std::span<const double> scores) {
        double total = orZero(weigh(request.aggregate, scores[0], request.operands[0]));
        for (std::size_t index = 1; index < scores.size(); ++index)
            total =
                aggregate(request.aggregate, total, weigh(request.aggregate, scores[index], request.operands[index]));
        members.push_back({.name = member.name, .score = total});
        return true;
    });
    return members;
}

std::vector<Member> strikeOut(const std::vector<Operand>& operands)
{
    std::vector<Member> members;
    std::unordered_set<std::string> struck;
    for (const Operand& operand : std::span(operands).subspan(1)) {
        operand.forEach([&](const Member& member) {
            struck.insert(identityOf(member.name));
            return true;
        });
    }
    operands.front().forEach([&](const Member& member) {
        if (!struck.contains(identityOf(member.name)))
            members.push_back(member);
        return true;
    });
    return members;
}

std::vector<Member> combine(Request& request, Operation operation)
{
    std::vector<Member> members;
    if (operation == Operation::Difference)
        members = strikesOut(request.operands, true) ? strikeOut(request.operands) : difference(request.operands);
    else
        members = operation == Operation::Union ? unite(request) : intersect(request);
    std::ranges::sort(members, sortsBefore);
    return members;
}

// Redis builds a skiplist, and packs it afterwards if it is small.
Editor build(Context& context, const std::vector<Member>& members, std::size_t expected)
{
    const Config& config = context.sim.config;
    const auto isShort = [&](const Member& member) { return member.name.size() <= config.zsetMaxListpackValue; };
    const bool small = std::ssize(members) <= config.zsetMaxListpackEntries && std::ranges::all_of(members, isShort);
    const Context::Quiet quiet(context);
    Editor result = createCollection(context, small ? Encoding::SortedListpack : Encoding::Skiplist);
    reserve(result, expected);
    for (const Member& member : members) {
        prepareInsert(result, member.name);
        addMember(result, member);
    }
    shrinkIfSparse(result);
    return result;
}

// The count to size a table for, so that it is as big as inserting so many one by one makes it.
std::size_t grownFor(const TableType& type, std::size_t entries)
{
    return std::bit_ceil((entries + type.slots - 1) / type.slots) * 32 / type.bucketsPer32Entries;
}

Reply list(Context& context, const Arguments& arguments, Operation operation)
{
    Request request = readRequest(context, arguments, operation, Output::List);
    return membersReply(combine(request, operation), request.withScores ? Show::NameAndScore : Show::Name);
}

Reply store(Context& context, const Arguments& arguments, Operation operation)
{
    Request request = readRequest(context, arguments, operation, Output::Store);
    requireRoomForResult(context.sim, request.operands);
    const std::vector<Member> members = combine(request, operation);
    // A difference by striking out starts as big as the first operand. A union's operands are by now sorted by size.
    std::size_t expected = 0;
    if (operation == Operation::Union)
        expected = collectionLayout(context.sim).countsUnionFirst ? members.size() : request.operands.back().size();
    if (operation == Operation::Difference && strikesOut(request.operands, true))
        expected = grownFor(*collectionLayout(context.sim).table, request.operands.front().size());
    return storeCollection(context, arguments[1], build(context, members, expected));
}

Reply zintercard(Context& context, const Arguments& arguments)
{
    Request request = readRequest(context, arguments, Operation::Intersection, Output::Count);
    return Reply::integer(countCommon(request.operands, request.limit));
}

constexpr std::array commands{
    Command{"zunion", -3, Command::None,
            "numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE SUM|MIN|MAX] [WITHSCORES]",
            translatable("Command", "Lists the members that any of the sorted sets has, combining their scores."),
            bound<list, Operation::Union>},
    Command{"zinter", -3, Command::None,
            "numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE SUM|MIN|MAX] [WITHSCORES]",
            translatable("Command", "Lists the members that all of the sorted sets have, combining their scores."),
            bound<list, Operation::Intersection>},
    Command{"zdiff", -3, Command::None, "numkeys key [key ...] [WITHSCORES]",
            translatable("Command", "Lists the members that only the first sorted set has."),
            bound<list, Operation::Difference>},
    Command{"zunionstore", -4, Command::Grows,
            "destination numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE SUM|MIN|MAX]",
            translatable("Command", "Keeps the result of ZUNION under a key."), bound<store, Operation::Union>},
    Command{"zinterstore", -4, Command::Grows,
            "destination numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE SUM|MIN|MAX]",
            translatable("Command", "Keeps the result of ZINTER under a key."), bound<store, Operation::Intersection>},
    Command{"zdiffstore", -4, Command::Grows, "destination numkeys key [key ...]",
            translatable("Command", "Keeps the result of ZDIFF under a key."), bound<store, Operation::Difference>},
    Command{"zintercard", -3, Command::None, "numkeys key [key ...] [LIMIT limit]",
            translatable("Command", "Counts the members that all of the sorted sets have."), zintercard},
};

} // namespace

std::span<const Command> sortedAlgebraCommands()
{
    return commands;
}

} // namespace keyglass
