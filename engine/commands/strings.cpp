#include "engine/store/strings.h"
#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/commands/setoptions.h"
#include "engine/store/dialect.h"
#include "engine/store/tables.h"
#include "engine/store/values.h"

#include <unordered_set>

namespace keyglass {
namespace {

using Condition = SetOptions::Condition;
using Comparison = SetOptions::Comparison;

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

bool passesComparison(Context& context, std::string_view name, KeyId id, const SetOptions& options)
{
    if (id == noEntry)
        return options.comparison == Comparison::Different;
    if (dialectOf(context).setTakesEveryComparison)
        lookupKey(context, name, Access::Read);
    const Object& value = context.key(id).value;
    if (!isString(value))
        throwWrongType();
    return (value.text == options.operand) == (options.comparison == Comparison::Equal);
}

// In place of storing a key that would be dead at once.
void dropLateKey(Context& context, KeyId existing, LateSet how)
{
    if (existing != noEntry || how == LateSet::DeletesAsOverwrite)
        countExpiryByCommand(context.sim);
    if (existing != noEntry)
        deleteKey(context, existing,
                  how == LateSet::DeletesAsOverwrite ? DeleteCause::Overwrite : DeleteCause::PastDeadline);
}

// Returns false if the options forbade it.
bool store(Context& context, std::string_view name, std::string_view content, const SetOptions& options = {},
           std::optional<Milliseconds> deadline = {})
{
    const KeyId id = lookupKey(context, name, Access::Write);
    if (options.condition == (id == noEntry ? Condition::IfPresent : Condition::IfAbsent))
        return false;
    if (options.comparison != Comparison::None && !passesComparison(context, name, id, options))
        return false;
    if (deadline && *deadline <= context.sim.now && dialectOf(context).lateSet != LateSet::StoresDeadKey)
        dropLateKey(context, id, dialectOf(context).lateSet);
    else if (options.ttlKeyword == "keepttl")
        storeValue(context, name, id, createString(context, content));
    else
        storeWithDeadline(context, name, id, createString(context, content), deadline);
    return true;
}

Reply set(Context& context, const Arguments& arguments)
{
    const SetOptions options = readSetOptions(dialectOf(context), arguments);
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
    const SetOptions options = readGetexOptions(arguments);
    if (dialectOf(context).getexChecksTimeFirst)
        options.deadline(context.sim, arguments);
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
    std::unordered_set<KeyId> written;
    for (std::size_t index = 1; index < arguments.size(); index += 2) {
        const KeyId id = lookupKey(context, arguments[index], Access::Write);
        Object value = createString(context, arguments[index + 1]);
        if (written.contains(id))
            setKeyAgain(context, id, std::move(value));
        else
            written.insert(setKey(context, arguments[index], id, std::move(value)));
    }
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
        const std::string& name = arguments[index];
        context.focusOn(name);
        const KeyId repeated = findKey(context.sim, context.database, name);
        if (repeated == noEntry) {
            setKey(context, name, noEntry, createString(context, arguments[index + 1]));
            continue;
        }
        if (dialectOf(context).msetnxLooksUpAgain)
            lookupKey(context, name, Access::Write);
        else
            prepareInsert(context, Table::Keyspace, context.sim.hash(name));
        setKeyAgain(context, repeated, createString(context, arguments[index + 1]));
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
