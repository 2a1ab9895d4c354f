#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/store/keylayout.h"
#include "engine/store/tables.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

template <DeleteCause Cause>
Reply deleteKeys(Context& context, const Arguments& arguments)
{
    std::size_t deleted = 0;
    for (const std::string& name : std::span(arguments).subspan(1)) {
        if (const KeyId id = lookupKey(context, name, Access::Silent); id != noEntry) {
            deleteKey(context, id, Cause);
            ++deleted;
        }
    }
    return Reply::integer(deleted);
}

template <Access How>
Reply countKeys(Context& context, const Arguments& arguments)
{
    std::size_t found = 0;
    for (const std::string& name : std::span(arguments).subspan(1))
        found += lookupKey(context, name, How) != noEntry ? 1 : 0;
    return Reply::integer(found);
}

Reply type(Context& context, const Arguments& arguments)
{
    const KeyId id = lookupKey(context, arguments[1], Access::Inspect);
    return Reply::status(std::string(id == noEntry ? "none" : typeName(context.key(id).value)));
}

// Gives the key's value and TTL to a name that is free in the target database.
void transfer(Context& context, KeyId id, int target, std::string_view name)
{
    const int source = context.database;
    const auto deadline = context.db().hasTtl(id) ? std::optional(context.db().deadlineOf(id)) : std::nullopt;
    if (target == source && !context.sim.profile().keys->embedsKey) {
        // Where names lie apart from the value, the new one is added before the old one goes, so a full table grows.
        prepareInsert(context, Table::Keyspace, context.sim.hash(name));
        if (deadline)
            prepareInsert(context, Table::Expires, context.sim.hash(name));
    }
    Object value = takeValue(context, id);
    context.database = target;
    const KeyId moved = addKey(context, name, std::move(value));
    if (deadline)
        setDeadline(context, moved, *deadline);
    context.database = source;
}

// Returns false if the new name was taken and had to stay.
bool renameKey(Context& context, const Arguments& arguments, bool replace)
{
    const KeyId id = lookupKey(context, arguments[1], Access::Write);
    if (id == noEntry)
        throwNoSuchKey();
    if (arguments[1] == arguments[2])
        return false;
    requireRoom(context.sim, {.blocks = 2, .hostBytes = arguments[2].size(), .simulatedBytes = arguments[2].size()});
    if (const KeyId taken = lookupKey(context, arguments[2], Access::Write); taken != noEntry) {
        if (!replace)
            return false;
        deleteKey(context, taken, DeleteCause::Overwrite);
    }
    transfer(context, id, context.database, arguments[2]);
    return true;
}

Reply rename(Context& context, const Arguments& arguments)
{
    renameKey(context, arguments, true);
    return Reply::ok();
}

Reply renameIfFree(Context& context, const Arguments& arguments)
{
    return Reply::integer(renameKey(context, arguments, false));
}

Reply moveKey(Context& context, const Arguments& arguments)
{
    const int target = databaseArgument(arguments[2]);
    if (target == context.database)
        throw CommandError("ERR source and destination objects are the same");
    const KeyId id = lookupKey(context, arguments[1], Access::Write);
    if (id == noEntry)
        return Reply::integer(0);
    const int source = std::exchange(context.database, target);
    const bool free = lookupKey(context, arguments[1], Access::Write) == noEntry;
    context.database = source;
    if (free)
        transfer(context, id, target, arguments[1]);
    return Reply::integer(free);
}

constexpr std::array commands{
    Command{"del", -2, Command::None, "key [key ...]",
            translatable("Command", "Deletes keys and frees their values at once."), deleteKeys<DeleteCause::Del>},
    Command{"unlink", -2, Command::None, "key [key ...]",
            translatable("Command", "Deletes keys, leaving values of many pieces to the background thread."),
            deleteKeys<DeleteCause::Unlink>},
    Command{"exists", -2, Command::None, "key [key ...]",
            translatable("Command", "Counts the keys that exist. This is not an access."), countKeys<Access::Inspect>},
    Command{"touch", -2, Command::None, "key [key ...]",
            translatable("Command", "Counts as an access to each key, without reading it."), countKeys<Access::Read>},
    Command{"type", 2, Command::None, "key", translatable("Command", "Returns the type of a key's value."), type},
    Command{"rename", 3, Command::None, "key newkey",
            translatable("Command", "Gives a value and its TTL a new name, in place of whatever had it."), rename},
    Command{"renamenx", 3, Command::None, "key newkey",
            translatable("Command", "Renames a key unless the new name is taken."), renameIfFree},
    Command{"move", 3, Command::None, "key db",
            translatable("Command", "Moves a key to another database, unless its name is taken there."), moveKey},
};

} // namespace

std::span<const Command> keyCommands()
{
    return commands;
}

} // namespace keyglass
