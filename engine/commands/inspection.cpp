#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/store/accessclock.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

template <Reply (*Describe)(const Simulation&, const Object&)>
Reply inspect(Context& context, const Arguments& arguments)
{
    const KeyId id = lookupKey(context, arguments[2], Access::Inspect);
    return id == noEntry ? Reply::nil() : Describe(context.sim, context.key(id).value);
}

[[noreturn]] void throwNotTracked(std::string_view reason)
{
    throw CommandError("ERR An LFU maxmemory policy is " + std::string(reason) +
                       " not tracked. Please note that when switching between policies at runtime LRU and LFU data "
                       "will take some time to adjust.");
}

Reply encoding(const Simulation& /*sim*/, const Object& value)
{
    return Reply::bulk(std::string(encodingName(value)));
}

Reply references(const Simulation& /*sim*/, const Object& value)
{
    return Reply::integer(referenceCount(value));
}

Reply idleSeconds(const Simulation& sim, const Object& value)
{
    if (sim.config.usesLfu())
        throwNotTracked("selected, idle time");
    return Reply::integer(idleTime(sim, accessBits(sim, value)) / 1000);
}

Reply frequency(Context& context, const Arguments& arguments)
{
    const KeyId id = lookupKey(context, arguments[2], Access::Inspect);
    if (id == noEntry)
        return Reply::nil();
    if (!context.sim.config.usesLfu())
        throwNotTracked("not selected, access frequency");
    recordLook(context, id);
    return Reply::integer(lfuCounter(context.sim, accessBits(context.sim, context.key(id).value)));
}

Reply usage(Context& context, const Arguments& arguments)
{
    std::int64_t samples = 5;
    for (std::size_t index = 3; index < arguments.size(); index += 2) {
        if (!isKeyword(arguments[index], "samples") || index + 1 == arguments.size())
            throwSyntaxError();
        samples = integerArgument(arguments[index + 1]);
        if (samples < 0)
            throwSyntaxError();
    }
    const KeyId id = locateKey(context, arguments[2]);
    if (id == noEntry)
        return Reply::nil();
    return Reply::integer(memoryUsage(context.sim, context.key(id), static_cast<std::size_t>(samples)));
}

constexpr std::array commands{
    Command{"object|encoding", 3, Command::None, "key",
            translatable("Command", "Returns how a value is laid out in memory."), inspect<encoding>},
    Command{"object|refcount", 3, Command::None, "key",
            translatable("Command", "Returns a value's reference count: 2147483647 for a shared integer."),
            inspect<references>},
    Command{"object|idletime", 3, Command::None, "key",
            translatable("Command", "Returns the seconds since a key's last access. Not under an LFU policy."),
            inspect<idleSeconds>},
    Command{"object|freq", 3, Command::None, "key",
            translatable("Command", "Returns a key's LFU counter. Only under an LFU policy."), frequency},
    Command{"memory|usage", -3, Command::None, "key [SAMPLES count]",
            translatable("Command", "Returns the bytes of a key's entry, name and value, without its TTL."), usage},
};

} // namespace

std::span<const Command> inspectionCommands()
{
    return commands;
}

} // namespace keyglass
