#include "engine/store/collections/lists.h"

#include "engine/commands/collections/support.h"
#include "engine/commands/collections/tables.h"
#include "engine/store/collections/conversion.h"
#include "engine/store/collections/elements.h"

namespace keyglass {
namespace {

constexpr ValueType type = ValueType::List;

Editor createList(Context& context, std::string_view name)
{
    return addCollection(name, createCollection(context, Encoding::ListListpack));
}

void afterRemoval(Editor& list)
{
    if (!deleteIfEmpty(list))
        repackIfSmall(list);
}

std::optional<std::size_t> resolveIndex(std::int64_t index, std::size_t size)
{
    const auto resolved = static_cast<std::size_t>(index) + (index < 0 ? size : 0);
    return resolved < size ? std::optional(resolved) : std::nullopt;
}

template <ListEnd End, bool Creates>
Reply push(Context& context, const Arguments& arguments)
{
    const auto existing = openCollection(context, arguments[1], Access::Write, type);
    if (!existing && !Creates)
        return Reply::integer(0);
    Editor list = existing ? *existing : createList(context, arguments[1]);
    const Words items = Words(arguments).subspan(2);
    std::uint64_t length = 0;
    for (const std::string& item : items)
        length += item.size();
    expectItems(list, items.size(), length);
    for (const std::string& item : items)
        pushItem(list, End, Bytes(item));
    return Reply::integer(list.size());
}

Reply popItems(Editor& list, bool fromHead, std::uint64_t count)
{
    count = std::min<std::uint64_t>(count, list.size());
    const std::size_t first = fromHead ? 0 : list.size() - count;
    Reply reply = bulkArray(itemsOf(list, first, count));
    if (!fromHead)
        std::ranges::reverse(reply.items);
    eraseItems(list, first, count);
    if (count > 0)
        afterRemoval(list);
    return reply;
}

template <ListEnd End>
Reply pop(Context& context, const Arguments& arguments)
{
    if (arguments.size() > 3)
        throwWrongArity(lowerCase(arguments[0]));
    const bool counted = arguments.size() == 3;
    const std::uint64_t count = counted ? countArgument(arguments[2]) : 1;
    auto list = openCollection(context, arguments[1], Access::Write, type);
    if (!list)
        return counted ? Reply::nilArray() : Reply::nil();
    Reply reply = popItems(*list, End == ListEnd::Head, count);
    return counted ? std::move(reply) : std::move(reply.items.front());
}

Reply lmpop(Context& context, const Arguments& arguments)
{
    return popFromFirst(context, arguments, type, "left", "right", popItems);
}

Reply moveItem(Context& context, const Arguments& arguments, bool fromHead, bool toHead)
{
    auto source = openCollection(context, arguments[1], Access::Write, type);
    if (!source)
        return Reply::nil();
    const auto existing = openCollection(context, arguments[2], Access::Write, type);
    const std::size_t index = fromHead ? 0 : source->size() - 1;
    const Bytes item = itemsOf(*source, index, 1).front();
    // An integer comes out of a quicklist as a number, whose length Redis does not count.
    const bool isNumber = source->encoding() == Encoding::Quicklist && integerOf(item);
    eraseItems(*source, index, 1);

    Editor destination = existing ? *existing : createList(context, arguments[2]);
    expectItems(destination, 1, isNumber ? 0 : item.size());
    pushItem(destination, toHead ? ListEnd::Head : ListEnd::Tail, item);
    afterRemoval(*source);
    return Reply::bulk(item.toString());
}

Reply lmove(Context& context, const Arguments& arguments)
{
    return moveItem(context, arguments, eitherKeyword(arguments[3], "left", "right"),
                    eitherKeyword(arguments[4], "left", "right"));
}

Reply rpoplpush(Context& context, const Arguments& arguments)
{
    return moveItem(context, arguments, false, true);
}

Reply lindex(Context& context, const Arguments& arguments)
{
    const auto list = openCollection(context, arguments[1], Access::Read, type);
    if (!list)
        return Reply::nil();
    const auto index = resolveIndex(integerArgument(arguments[2]), list->size());
    return index ? Reply::bulk(itemsOf(*list, *index, 1).front().toString()) : Reply::nil();
}

Reply lrange(Context& context, const Arguments& arguments)
{
    const std::int64_t start = integerArgument(arguments[2]);
    const std::int64_t stop = integerArgument(arguments[3]);
    const auto list = openCollection(context, arguments[1], Access::Read, type);
    if (!list)
        return Reply::array({});
    const IndexRange range = clampRange(start, stop, list->size());
    requireReplyFits(range.count, 0);
    return bulkArray(itemsOf(*list, range.first, range.count));
}

Reply ltrim(Context& context, const Arguments& arguments)
{
    const std::int64_t start = integerArgument(arguments[2]);
    const std::int64_t stop = integerArgument(arguments[3]);
    if (auto list = openCollection(context, arguments[1], Access::Write, type)) {
        const IndexRange kept = clampRange(start, stop, list->size());
        eraseItems(*list, 0, kept.first);
        eraseItems(*list, kept.count, list->size() - kept.count);
        afterRemoval(*list);
    }
    return Reply::ok();
}

Reply lset(Context& context, const Arguments& arguments)
{
    auto list = openCollection(context, arguments[1], Access::Write, type);
    if (!list)
        throwNoSuchKey();
    // Redis keeps only the low 32 bits of this index.
    const auto index = resolveIndex(static_cast<std::int32_t>(integerArgument(arguments[2])), list->size());
    expectItems(*list, 1, arguments[3].size());
    if (!index)
        return Reply::error("ERR index out of range");
    replaceItem(*list, *index, Bytes(arguments[3]));
    repackIfSmall(*list);
    return Reply::ok();
}

// The indexes of up to so many equal items, in the order met. 0 is no limit.
std::vector<std::size_t> indexesOf(const Editor& list, std::string_view item, ListEnd from, std::uint64_t wanted,
                                   std::uint64_t reach = 0)
{
    std::vector<std::size_t> indexes;
    findItems(list, Bytes(item), from, reach == 0 ? SIZE_MAX : reach, [&](std::size_t index) {
        indexes.push_back(index);
        return indexes.size() != wanted;
    });
    return indexes;
}

Reply linsert(Context& context, const Arguments& arguments)
{
    const bool after = eitherKeyword(arguments[2], "after", "before");
    auto list = openCollection(context, arguments[1], Access::Write, type);
    if (!list)
        return Reply::integer(0);
    expectItems(*list, 1, arguments[4].size());
    const std::vector<std::size_t> pivot = indexesOf(*list, arguments[3], ListEnd::Head, 1);
    if (pivot.empty())
        return Reply::integer(-1);
    insertItem(*list, pivot.front(), after, Bytes(arguments[4]));
    return Reply::integer(list->size());
}

Reply lrem(Context& context, const Arguments& arguments)
{
    const std::int64_t count = collectionDialect(context).removesLowestCount ? integerArgument(arguments[2])
                                                                             : signedCountArgument(arguments[2]);
    auto list = openCollection(context, arguments[1], Access::Write, type);
    if (!list)
        return Reply::integer(0);
    const auto wanted = static_cast<std::uint64_t>(count);
    std::vector<std::size_t> indexes = count < 0 ? indexesOf(*list, arguments[3], ListEnd::Tail, 0 - wanted)
                                                 : indexesOf(*list, arguments[3], ListEnd::Head, wanted);
    if (count >= 0)
        std::ranges::reverse(indexes);
    // From the back, so that the other indexes hold, and a run of neighbours at once.
    std::size_t run = 1;
    for (std::size_t at = 0; at < indexes.size(); ++at) {
        if (at + 1 < indexes.size() && indexes[at + 1] + 1 == indexes[at])
            ++run;
        else
            eraseItems(*list, indexes[at], std::exchange(run, 1));
    }
    if (!indexes.empty())
        afterRemoval(*list);
    return Reply::integer(indexes.size());
}

struct PositionQuery {
    std::int64_t rank = 1;
    std::optional<std::uint64_t> count;
    std::uint64_t reach = 0;
};

PositionQuery positionQuery(Words options)
{
    PositionQuery query;
    for (; !options.empty(); options = options.subspan(2)) {
        const std::string option = options.size() < 2 ? "" : lowerCase(options[0]);
        if (option == "rank")
            query.rank = signedCountArgument(options[1]);
        else if (option == "count")
            query.count = countArgument(options[1], "ERR COUNT can't be negative");
        else if (option == "maxlen")
            query.reach = countArgument(options[1], "ERR MAXLEN can't be negative");
        else
            throwSyntaxError();
        if (query.rank == 0) {
            throw CommandError("ERR RANK can't be zero: use 1 to start from the first match, 2 from the second ... or "
                               "use negative to start from the end of the list");
        }
    }
    return query;
}

Reply lpos(Context& context, const Arguments& arguments)
{
    const PositionQuery query = positionQuery(Words(arguments).subspan(3));
    const auto skipped = static_cast<std::uint64_t>(std::abs(query.rank)) - 1;
    const std::uint64_t wanted = query.count == 0 ? 0 : skipped + query.count.value_or(1);
    std::vector<Reply> found;
    if (const auto list = openCollection(context, arguments[1], Access::Read, type)) {
        const ListEnd from = query.rank < 0 ? ListEnd::Tail : ListEnd::Head;
        const std::vector<std::size_t> indexes = indexesOf(*list, arguments[2], from, wanted, query.reach);
        for (std::size_t at = skipped; at < indexes.size(); ++at)
            found.push_back(Reply::integer(indexes[at]));
    }
    if (query.count)
        return Reply::array(std::move(found));
    return found.empty() ? Reply::nil() : found.front();
}

constexpr std::array commands{
    Command{"lpush", -3, Command::Grows, "key element [element ...]",
            translatable("Command", "Adds items at a list's head."), push<ListEnd::Head, true>},
    Command{"rpush", -3, Command::Grows, "key element [element ...]",
            translatable("Command", "Adds items at a list's tail."), push<ListEnd::Tail, true>},
    Command{"lpushx", -3, Command::Grows, "key element [element ...]",
            translatable("Command", "As LPUSH, but only if the list exists."), push<ListEnd::Head, false>},
    Command{"rpushx", -3, Command::Grows, "key element [element ...]",
            translatable("Command", "As RPUSH, but only if the list exists."), push<ListEnd::Tail, false>},
    Command{"lpop", -2, Command::None, "key [count]", translatable("Command", "Takes items from a list's head."),
            pop<ListEnd::Head>},
    Command{"rpop", -2, Command::None, "key [count]", translatable("Command", "Takes items from a list's tail."),
            pop<ListEnd::Tail>},
    Command{"lmpop", -4, Command::None, "numkeys key [key ...] LEFT|RIGHT [COUNT count]",
            translatable("Command", "Takes items from the first of these lists that exists."), lmpop},
    Command{"lmove", 5, Command::Grows, "source destination LEFT|RIGHT LEFT|RIGHT",
            translatable("Command", "Moves an item from an end of one list to an end of another."), lmove},
    Command{"rpoplpush", 3, Command::Grows, "source destination",
            translatable("Command", "Moves an item from one list's tail to another's head."), rpoplpush},
    Command{"llen", 2, Command::None, "key", translatable("Command", "Counts a list's items."), countElements<type>},
    Command{"lindex", 3, Command::None, "key index",
            translatable("Command", "Reads the item at an index; -1 is the last."), lindex},
    Command{"lrange", 4, Command::None, "key start stop",
            translatable("Command", "Reads the items from one index to another; 0 -1 is all."), lrange},
    Command{"lpos", -3, Command::None, "key element [RANK rank] [COUNT num-matches] [MAXLEN len]",
            translatable("Command", "Finds where an item occurs in a list."), lpos},
    Command{"lset", 4, Command::Grows, "key index element", translatable("Command", "Replaces the item at an index."),
            lset},
    Command{"linsert", 5, Command::Grows, "key BEFORE|AFTER pivot element",
            translatable("Command", "Adds an item next to the first one that equals the pivot."), linsert},
    Command{
        "lrem", 4, Command::None, "key count element",
        translatable("Command", "Removes equal items: so many from the head, from the tail if negative, or all for 0."),
        lrem},
    Command{"ltrim", 4, Command::None, "key start stop",
            translatable("Command", "Keeps only the items from one index to another."), ltrim},
};

} // namespace

std::span<const Command> listCommands()
{
    return commands;
}

} // namespace keyglass
