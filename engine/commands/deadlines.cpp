#include "engine/commands/deadlines.h"

#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/store/dialect.h"

namespace keyglass {
namespace {

struct Conditions {
    bool withoutTtl = false;
    bool withTtl = false;
    bool later = false;
    bool sooner = false;

    // A key without a TTL counts as living for ever.
    bool allow(const Database& db, KeyId id, Milliseconds deadline) const
    {
        if (!db.hasTtl(id))
            return !withTtl && !later;
        return !withoutTtl && (!later || deadline > db.deadlineOf(id)) && (!sooner || deadline < db.deadlineOf(id));
    }
};

Conditions readConditions(std::span<const std::string> words)
{
    Conditions conditions;
    for (const std::string& word : words) {
        if (isKeyword(word, "nx"))
            conditions.withoutTtl = true;
        else if (isKeyword(word, "xx"))
            conditions.withTtl = true;
        else if (isKeyword(word, "gt"))
            conditions.later = true;
        else if (isKeyword(word, "lt"))
            conditions.sooner = true;
        else
            throw CommandError("ERR Unsupported option " + printable(word, word.size()));
    }
    if (conditions.withoutTtl && (conditions.withTtl || conditions.later || conditions.sooner))
        throw CommandError("ERR NX and XX, GT or LT options at the same time are not compatible");
    if (conditions.later && conditions.sooner)
        throw CommandError("ERR GT and LT options at the same time are not compatible");
    return conditions;
}

template <TimeForm Form>
Reply expire(Context& context, const Arguments& arguments)
{
    const Conditions conditions = readConditions(std::span(arguments).subspan(3));
    const Milliseconds deadline = deadlineArgument(context.sim, arguments, 2, Form, INT64_MIN / Form.unit);
    const KeyId id = lookupKey(context, arguments[1], Access::Write);
    if (id == noEntry || !conditions.allow(context.db(), id, deadline))
        return Reply::integer(0);
    applyDeadline(context, id, deadline);
    return Reply::integer(1);
}

template <TimeForm Form>
Reply timeLeft(Context& context, const Arguments& arguments)
{
    const KeyId id = lookupKey(context, arguments[1], Access::Inspect);
    if (id == noEntry)
        return Reply::integer(-2);
    if (!context.db().hasTtl(id))
        return Reply::integer(-1);
    const auto time = static_cast<std::uint64_t>(context.db().deadlineOf(id) - (Form.fromNow ? context.sim.now : 0));
    return Reply::integer((time + Form.unit / 2) / Form.unit);
}

Reply persist(Context& context, const Arguments& arguments)
{
    const KeyId id = lookupKey(context, arguments[1], Access::Write);
    return Reply::integer(id != noEntry && removeDeadline(context, id));
}

constexpr std::array commands{
    Command{"expire", -3, Command::None, "key seconds [NX|XX|GT|LT]",
            translatable("Command", "Gives a key a time to live, in seconds."), expire<inSeconds>},
    Command{"pexpire", -3, Command::None, "key milliseconds [NX|XX|GT|LT]",
            translatable("Command", "Gives a key a time to live, in milliseconds."), expire<inMilliseconds>},
    Command{"expireat", -3, Command::None, "key unix-time-seconds [NX|XX|GT|LT]",
            translatable("Command", "Gives a key a deadline, in Unix seconds."), expire<atSecond>},
    Command{"pexpireat", -3, Command::None, "key unix-time-milliseconds [NX|XX|GT|LT]",
            translatable("Command", "Gives a key a deadline, in Unix milliseconds."), expire<atMillisecond>},
    Command{"ttl", 2, Command::None, "key",
            translatable("Command", "Returns the seconds a key has left: -1 without a TTL, -2 without the key."),
            timeLeft<inSeconds>},
    Command{"pttl", 2, Command::None, "key", translatable("Command", "Returns the milliseconds a key has left."),
            timeLeft<inMilliseconds>},
    Command{"expiretime", 2, Command::None, "key",
            translatable("Command", "Returns a key's deadline, in Unix seconds."), timeLeft<atSecond>},
    Command{"pexpiretime", 2, Command::None, "key",
            translatable("Command", "Returns a key's deadline, in Unix milliseconds."), timeLeft<atMillisecond>},
    Command{"persist", 2, Command::None, "key", translatable("Command", "Takes away a key's TTL."), persist},
};

} // namespace

Milliseconds deadlineArgument(const Simulation& sim, const Arguments& arguments, std::size_t index, TimeForm form,
                              std::int64_t least)
{
    const std::int64_t amount = integerArgument(arguments[index]);
    const Milliseconds origin = form.fromNow ? sim.now : 0;
    if (amount < least || amount > (INT64_MAX - origin) / form.unit)
        throw CommandError("ERR invalid expire time in '" + lowerCase(arguments[0]) + "' command");
    return origin + amount * form.unit;
}

void applyDeadline(Context& context, KeyId id, Milliseconds deadline)
{
    if (deadline > context.sim.now) {
        setDeadline(context, id, deadline);
        return;
    }
    if (dialectOf(context).countsLateExpire)
        countExpiryByCommand(context.sim);
    deleteKey(context, id, DeleteCause::PastDeadline);
}

std::span<const Command> deadlineCommands()
{
    return commands;
}

} // namespace keyglass
