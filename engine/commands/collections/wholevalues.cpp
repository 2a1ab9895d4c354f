#include "engine/commands/collections/building.h"
#include "engine/commands/collections/support.h"
#include "engine/commands/collections/tables.h"
#include "engine/store/collections/conversion.h"
#include "engine/store/strings.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

struct CopyOptions {
    int database = 0;
    bool replaces = false;
};

CopyOptions copyOptions(Words words, int database)
{
    CopyOptions options{database};
    for (; !words.empty(); words = words.subspan(1)) {
        if (isKeyword(words[0], "replace")) {
            options.replaces = true;
            continue;
        }
        if (!isKeyword(words[0], "db") || words.size() < 2)
            throwSyntaxError();
        words = words.subspan(1);
        options.database = databaseArgument(words[0]);
    }
    return options;
}

// The encoding stays, but a raw string loses its spare room and a shared integer gets a robj of its own.
Object duplicateString(Context& context, const Object& value)
{
    requireRoom(context.sim, {.blocks = 2, .hostBytes = value.text.hostBytes(), .simulatedBytes = value.text.size()});
    if (value.encoding == Encoding::Raw)
        return createRaw(context, value.text);
    if (value.encoding == Encoding::Embstr)
        return createText(context, value.text);
    return createOwnInteger(context, value.text);
}

void copyInto(Context& context, const Object& value, std::string_view name, KeyId existing)
{
    const Editor source(context, value);
    if (!isString(value))
        requireRoomForCopy(context.sim, {&source, 1});
    const Editor copy =
        isString(value) ? Editor(context, duplicateString(context, value)) : duplicateCollection(source);
    if (existing != noEntry) {
        const Context::Quiet quiet(context);
        deleteKey(context, existing, DeleteCause::Overwrite);
    }
    context.setLooseValue(&copy.value());
    if (isString(value))
        addKey(context, name, copy.value());
    else
        addCollection(name, copy);
}

// Makes another database the current one for a while.
class Visit {
public:
    Visit(Context& context, int database) : m_context(context), m_home(std::exchange(context.database, database)) {}
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit() { m_context.database = m_home; }

private:
    Context& m_context;
    int m_home;
};

Reply copy(Context& context, const Arguments& arguments)
{
    const CopyOptions options = copyOptions(Words(arguments).subspan(3), context.database);
    if (options.database == context.database && arguments[1] == arguments[2])
        throw CommandError("ERR source and destination objects are the same");
    const KeyId source = lookupKey(context, arguments[1], Access::Read);
    if (source == noEntry)
        return Reply::integer(0);
    const Object value = context.key(source).value;
    const bool hasTtl = context.db().hasTtl(source);
    const Milliseconds deadline = hasTtl ? context.db().deadlineOf(source) : 0;

    const Visit visit(context, options.database);
    const KeyId existing = lookupKey(context, arguments[2], Access::Write);
    if (existing != noEntry && !options.replaces)
        return Reply::integer(0);
    copyInto(context, value, arguments[2], existing);
    if (hasTtl)
        setDeadline(context, findKey(context.sim, context.database, arguments[2]), deadline);
    return Reply::integer(1);
}

constexpr std::array commands{
    Command{"copy", -3, Command::Grows, "source destination [DB destination-db] [REPLACE]",
            translatable("Command", "Copies a value of any type, and its TTL, to another key."), copy},
    Command{"sim|build", -5, Command::Workload, "key HASH|LIST|SET|ZSET count [SIZE bytes]",
            translatable("Command", "Puts a collection of so many generated elements under the key. SIZE is the length "
                                    "of each value, item or member."),
            buildCollection},
};

} // namespace

std::span<const Command> wholeValueCommands()
{
    return commands;
}

} // namespace keyglass
