#include "engine/store/strings.h"
#include "engine/commands/arguments.h"
#include "engine/commands/deadlines.h"
#include "engine/commands/families.h"
#include "engine/store/tables.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

enum class Condition : std::uint8_t { Always, IfAbsent, IfPresent };

// The options of SET and of GETEX.
struct Options {
    Condition condition = Condition::Always;
    bool returnsOld = false;
    // The one keyword that says what becomes of the TTL, in lower case. It may be repeated.
    std::string ttlKeyword;
    TimeForm form;
    // Of the argument with the time, or 0.
    std::size_t timeIndex = 0;

    std::optional<Milliseconds> deadline(const Simulation& sim, const Arguments& arguments) const
    {
        return timeIndex == 0 ? std::nullopt : std::optional(deadlineArgument(sim, arguments, timeIndex, form, 1));
    }
};

std::optional<TimeForm> timeFormNamed(std::string_view keyword)
{
    constexpr std::array<std::pair<std::string_view, TimeForm>, 4> forms{
        {{"ex", inSeconds}, {"px", inMilliseconds}, {"exat", atSecond}, {"pxat", atMillisecond}}};
    for (const auto& [name, form] : forms) {
        if (name == keyword)
            return form;
    }
    return std::nullopt;
}

Options readOptions(const Arguments& arguments, bool forSet)
{
    Options options;
    for (std::size_t index = forSet ? 3 : 2; index < arguments.size(); ++index) {
        const std::string word = lowerCase(arguments[index]);
        const bool ttlIsOpen = options.ttlKeyword.empty() || options.ttlKeyword == word;
        if (forSet && word == "nx" && options.condition != Condition::IfPresent) {
            options.condition = Condition::IfAbsent;
        } else if (forSet && word == "xx" && options.condition != Condition::IfAbsent) {
            options.condition = Condition::IfPresent;
        } else if (forSet && word == "get") {
            options.returnsOld = true;
        } else if (ttlIsOpen && word == (forSet ? "keepttl" : "persist")) {
            options.ttlKeyword = word;
        } else if (const auto form = timeFormNamed(word); form && ttlIsOpen && index + 1 < arguments.size()) {
            options.ttlKeyword = word;
            options.form = *form;
            options.timeIndex = ++index;
        } else {
            throwSyntaxError();
        }
    }
    return options;
}

KeyId readString(Context& context, std::string_view name)
{
    return lookupTyped(context, name, Access::Read, "string");
}

Reply contentOf(Context& context, KeyId id)
{
    if (id == noEntry || !isString(context.key(id).value))
        return Reply::nil();
    return Reply::bulk(context.key(id).value.text.toString());
}

Reply get(Context& context, const Arguments& arguments)
{
    return contentOf(context, readString(context, arguments[1]));
}

// Returns false if the condition forbade it.
bool store(Context& context, std::string_view name, std::string_view content, const Options& options = {},
           std::optional<Milliseconds> deadline = {})
{
    const KeyId id = lookupKey(context, name, Access::Write);
    if (options.condition == (id == noEntry ? Condition::IfPresent : Condition::IfAbsent))
        return false;
    if (options.ttlKeyword == "keepttl")
        storeValue(context, name, id, createString(context, content));
    else
        storeWithDeadline(context, name, id, createString(context, content), deadline);
    return true;
}

Reply set(Context& context, const Arguments& arguments)
{
    const Options options = readOptions(arguments, true);
    const auto deadline = options.deadline(context.sim, arguments);
    Reply reply = options.returnsOld ? get(context, arguments) : Reply::nil();
    if (store(context, arguments[1], arguments[2], options, deadline) && !options.returnsOld)
        return Reply::ok();
    return reply;
}

Reply setIfAbsent(Context& context, const Arguments& arguments)
{
    return Reply::integer(store(context, arguments[1], arguments[2], {.condition = Condition::IfAbsent}));
}

template <TimeForm Form>
Reply setWithTtl(Context& context, const Arguments& arguments)
{
    store(context, arguments[1], arguments[3], {}, deadlineArgument(context.sim, arguments, 2, Form, 1));
    return Reply::ok();
}

Reply getAndSet(Context& context, const Arguments& arguments)
{
    Reply old = get(context, arguments);
    store(context, arguments[1], arguments[2]);
    return old;
}

Reply getAndExpire(Context& context, const Arguments& arguments)
{
    const Options options = readOptions(arguments, false);
    const KeyId id = readString(context, arguments[1]);
    if (id == noEntry)
        return Reply::nil();
    const auto deadline = options.deadline(context.sim, arguments);
    Reply content = contentOf(context, id);
    if (deadline)
        applyDeadline(context, id, *deadline);
    else if (options.ttlKeyword == "persist")
        removeDeadline(context, id);
    return content;
}

Reply getAndDelete(Context& context, const Arguments& arguments)
{
    const KeyId id = readString(context, arguments[1]);
    Reply content = contentOf(context, id);
    if (id != noEntry)
        deleteKey(context, id, DeleteCause::Del);
    return content;
}

Reply getMany(Context& context, const Arguments& arguments)
{
    const auto names = std::span(arguments).subspan(1);
    std::uint64_t bytes = 0;
    for (const std::string& name : names) {
        if (const KeyId id = findKey(context.sim, context.database, name); id != noEntry)
            bytes += context.key(id).value.text.size();
    }
    requireReplyFits(names.size(), bytes);

    std::vector<Reply> contents;
    for (const std::string& name : names)
        contents.push_back(contentOf(context, lookupKey(context, name, Access::Read)));
    return Reply::array(std::move(contents));
}

void requirePairs(const Arguments& arguments)
{
    if (arguments.size() % 2 == 0)
        throwWrongArity(lowerCase(arguments[0]));
}

Reply setMany(Context& context, const Arguments& arguments)
{
    requirePairs(arguments);
    for (std::size_t index = 1; index < arguments.size(); index += 2)
        store(context, arguments[index], arguments[index + 1]);
    return Reply::ok();
}

Reply setManyIfAbsent(Context& context, const Arguments& arguments)
{
    requirePairs(arguments);
    for (std::size_t index = 1; index < arguments.size(); index += 2) {
        if (lookupKey(context, arguments[index], Access::Write) != noEntry)
            return Reply::integer(0);
    }
    for (std::size_t index = 1; index < arguments.size(); index += 2) {
        // A name given twice is found by trying to insert it, which is no access.
        const KeyId repeated = findKey(context.sim, context.database, arguments[index]);
        context.focusOn(arguments[index]);
        if (repeated != noEntry)
            prepareInsert(context, Table::Keyspace, context.sim.hash(arguments[index]));
        setKey(context, arguments[index], repeated, createString(context, arguments[index + 1]));
    }
    return Reply::integer(1);
}

constexpr std::array commands{
    Command{"set", -3, Command::Grows,
            "key value [NX|XX] [GET] [EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT "
            "unix-time-milliseconds|KEEPTTL]",
            translatable("Command", "Stores a string under a key, in place of whatever was there."), set},
    Command{"get", 2, Command::None, "key", translatable("Command", "Returns the string under a key."), get},
    Command{"setnx", 3, Command::Grows, "key value", translatable("Command", "Stores a string unless the key exists."),
            setIfAbsent},
    Command{"setex", 4, Command::Grows, "key seconds value",
            translatable("Command", "Stores a string that lives for so many seconds."), setWithTtl<inSeconds>},
    Command{"psetex", 4, Command::Grows, "key milliseconds value",
            translatable("Command", "Stores a string that lives for so many milliseconds."),
            setWithTtl<inMilliseconds>},
    Command{"getset", 3, Command::Grows, "key value",
            translatable("Command", "Stores a string and returns the one it replaced."), getAndSet},
    Command{"getex", -2, Command::None,
            "key [EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds|PERSIST]",
            translatable("Command", "Returns a string and changes its TTL."), getAndExpire},
    Command{"getdel", 2, Command::None, "key", translatable("Command", "Returns a string and deletes its key."),
            getAndDelete},
    Command{"mset", -3, Command::Grows, "key value [key value ...]", translatable("Command", "Stores several strings."),
            setMany},
    Command{"msetnx", -3, Command::Grows, "key value [key value ...]",
            translatable("Command", "Stores several strings, or none if any of the keys exists."), setManyIfAbsent},
    Command{"mget", -2, Command::None, "key [key ...]", translatable("Command", "Returns several strings."), getMany},
};

} // namespace

std::span<const Command> stringCommands()
{
    return commands;
}

} // namespace keyglass
