#include "engine/base/glob.h"
#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/commands/scanning.h"
#include "engine/reclaim/fork.h"
#include "engine/reclaim/pagereturn.h"
#include "engine/store/tables.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

void reportNowAndThen(Context& context, std::size_t done, std::size_t total)
{
    constexpr std::size_t keysPerReport = 8192;
    if (done % keysPerReport == 0)
        context.reportProgress(static_cast<double>(done) / static_cast<double>(total));
}

// Gathers the keys that match a pattern, as long as their names fit in a reply.
class Matches {
public:
    Matches(Context& context, std::string_view pattern) : m_context(context), m_pattern(pattern) {}

    void consider(KeyId id)
    {
        const Bytes& name = m_context.key(id).name;
        m_context.charge(1, cost::matchKey);
        reportNowAndThen(m_context, ++m_seen, m_context.db().keys.size());
        if (m_pattern != "*" && !matchesGlob(m_pattern, name.toString()))
            return;
        m_bytes += name.size();
        m_ids.push_back(id);
        requireReplyFits(m_ids.size(), m_bytes);
    }

    std::span<const KeyId> ids() const { return m_ids; }

private:
    Context& m_context;
    std::string_view m_pattern;
    std::size_t m_seen = 0;
    std::uint64_t m_bytes = 0;
    std::vector<KeyId> m_ids;
};

Reply keys(Context& context, const Arguments& arguments)
{
    const Database& db = context.db();
    Matches matches(context, arguments[1]);
    db.keys.forEach([&](KeyId id) { matches.consider(id); });
    std::vector<Reply> names;
    names.reserve(matches.ids().size());
    for (const KeyId id : matches.ids()) {
        if (!db.isDead(id, context.sim.now))
            names.push_back(Reply::bulk(db.keys[id].name.toString()));
    }
    return Reply::array(std::move(names));
}

// It may delete the key, if that is dead.
bool isLivingAndOfType(Context& context, KeyId id, std::string_view name, std::string_view type)
{
    const bool matches = typeName(context.key(id).value) == type;
    switch (dialectOf(context).scanTypeFilter) {
    case ScanTypeFilter::ByLookup:
        return lookupKey(context, name, Access::Inspect) != noEntry && matches;
    case ScanTypeFilter::AfterExpiry:
        return !expireIfDead(context, id) && matches;
    default:
        return matches && !expireIfDead(context, id);
    }
}

Reply scan(Context& context, const Arguments& arguments)
{
    const std::uint64_t start = cursorArgument(arguments[1], dialectOf(context));
    const ScanOptions options = scanOptions(std::span(arguments).subspan(2), dialectOf(context), std::nullopt);
    Matches matches(context, options.pattern);
    const std::uint64_t cursor =
        scanEntries(context.db().keys, start, options.count, [&](KeyId id) { matches.consider(id); });
    std::vector<Reply> names;
    for (const KeyId id : matches.ids()) {
        std::string name = context.key(id).name.toString();
        if (options.type ? isLivingAndOfType(context, id, name, *options.type) : !expireIfDead(context, id))
            names.push_back(Reply::bulk(std::move(name)));
    }
    return scanReply(cursor, std::move(names));
}

Reply randomKey(Context& context, const Arguments& /*arguments*/)
{
    const std::size_t keys = context.db().keys.size();
    for (std::size_t picks = 1; picks <= keys; ++picks) {
        helpRehashBySampling(context, Table::Keyspace, fairPickSample);
        if (const KeyId id = pickFairly(context.db().keys, context.sim.random); !expireIfDead(context, id))
            return Reply::bulk(context.key(id).name.toString());
        reportNowAndThen(context, picks, keys);
    }
    return Reply::nil();
}

Reply size(Context& context, const Arguments& /*arguments*/)
{
    return Reply::integer(context.db().keys.size());
}

Reply select(Context& context, const Arguments& arguments)
{
    context.database = databaseArgument(arguments[1]);
    context.sim.clients[context.client].database = context.database;
    return Reply::ok();
}

Reply flush(Context& context, const Arguments& arguments, int first, int last)
{
    const bool stated = arguments.size() > 1;
    const bool async = stated ? isKeyword(arguments[1], "async") : context.sim.config.lazyUserFlush;
    if (arguments.size() > 2 || (stated && !async && !isKeyword(arguments[1], "sync")))
        throwSyntaxError();
    flushDatabases(context, first, last, async);
    if (last > first)
        cancelSave(context);
    if (!async)
        purgePages(context, step::PagesReturned::Cause::Flush);
    return Reply::ok();
}

Reply flushOne(Context& context, const Arguments& arguments)
{
    return flush(context, arguments, context.database, context.database);
}

Reply flushAll(Context& context, const Arguments& arguments)
{
    return flush(context, arguments, 0, databaseCount - 1);
}

constexpr std::array commands{
    Command{"keys", 2, Command::None, "pattern",
            translatable("Command", "Lists the living keys that match a pattern, without deleting dead ones."), keys},
    Command{"scan", -2, Command::None, "cursor [MATCH pattern] [COUNT count] [TYPE type]",
            translatable("Command", "Lists the keys of a few buckets, and the cursor to go on from."), scan},
    Command{"randomkey", 1, Command::None, "", translatable("Command", "Returns a key picked at random."), randomKey},
    Command{"dbsize", 1, Command::None, "",
            translatable("Command", "Counts the keys, including dead ones that are not deleted yet."), size},
    Command{"select", 2, Command::None, "index", translatable("Command", "Switches to another of the 16 databases."),
            select},
    Command{"flushdb", -1, Command::None, "[ASYNC|SYNC]", translatable("Command", "Empties this database."), flushOne},
    Command{"flushall", -1, Command::None, "[ASYNC|SYNC]", translatable("Command", "Empties every database."),
            flushAll},
};

} // namespace

std::span<const Command> databaseCommands()
{
    return commands;
}

} // namespace keyglass
