#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/reclaim/fork.h"
#include "engine/reclaim/pagereturn.h"
#include "engine/store/dialect.h"
#include "engine/store/forkstate.h"

namespace keyglass {
namespace {

bool isRunning(const Context& context, ChildKind kind)
{
    return context.sim.fork->child && context.sim.fork->child->kind == kind;
}

// A child forked inside a transaction would save half of it.
Reply startOrSchedule(Context& context, ChildKind kind, const std::string& work)
{
    if (context.sim.fork->child || context.inTransaction) {
        scheduleChild(context.sim, kind);
        return Reply::status(work + " scheduled");
    }
    startChild(context, kind);
    return Reply::status(work + " started");
}

Reply save(Context& context, const Arguments& arguments)
{
    if (arguments.size() == 2 && isKeyword(arguments[1], "cancel") && dialectOf(context).saveTakesCancel)
        throwNotModelled("BGSAVE CANCEL", dialectOf(context).serverTitle);
    const bool mayWait = arguments.size() == 2 && isKeyword(arguments[1], "schedule");
    if (arguments.size() > 1 && !mayWait)
        throwSyntaxError();
    if (isRunning(context, ChildKind::Save))
        throw CommandError("ERR Background save already in progress");
    if (isRunning(context, ChildKind::Rewrite) && !mayWait && !context.inTransaction)
        throw CommandError("ERR Another child process is active (AOF?): can't BGSAVE right now. Use BGSAVE SCHEDULE in "
                           "order to schedule a BGSAVE whenever possible.");
    return startOrSchedule(context, ChildKind::Save, "Background saving");
}

Reply rewrite(Context& context, const Arguments& /*arguments*/)
{
    if (isRunning(context, ChildKind::Rewrite))
        throw CommandError("ERR Background append only file rewriting already in progress");
    return startOrSchedule(context, ChildKind::Rewrite, "Background append only file rewriting");
}

Reply lastSave(Context& context, const Arguments& /*arguments*/)
{
    return Reply::integer(lastSaveSeconds(context.sim));
}

Reply purge(Context& context, const Arguments& /*arguments*/)
{
    purgePages(context, step::PagesReturned::Cause::Purge);
    return Reply::ok();
}

constexpr std::array commands{
    Command{"bgsave", -1, Command::None, "[SCHEDULE]",
            translatable("Command", "Forks a child that saves a snapshot. No file is written."), save},
    Command{"bgrewriteaof", 1, Command::None, "",
            translatable("Command", "Forks a child that rewrites the append-only file. No file is written."), rewrite},
    Command{"lastsave", 1, Command::None, "",
            translatable("Command", "Returns the Unix time at which the last save succeeded."), lastSave},
    Command{"memory|purge", 2, Command::None, "",
            translatable("Command", "Gives all dirty pages back to the kernel. Holes in slabs stay."), purge},
};

} // namespace

std::span<const Command> processCommands()
{
    return commands;
}

} // namespace keyglass
