#include "engine/commands/execute.h"

#include "engine/commands/arguments.h"
#include "engine/commands/collections/transactions.h"
#include "engine/commands/namedkey.h"
#include "engine/commands/table.h"
#include "engine/reclaim/eventloop.h"
#include "engine/reclaim/eviction.h"
#include "engine/reclaim/fork.h"
#include "engine/reclaim/pagereturn.h"
#include "engine/store/dialect.h"
#include "engine/store/freecosts.h"

namespace keyglass {
namespace {

// Commands that make more than their arguments, such as DEBUG POPULATE, check their own demand as well.
void checkLimits(const Simulation& sim, const Arguments& arguments)
{
    std::uint64_t bytes = 0;
    for (const std::string& argument : arguments)
        bytes += argument.size();
    requireRoom(
        sim,
        {.keys = arguments.size() / 2, .blocks = arguments.size() * 2, .hostBytes = bytes, .simulatedBytes = bytes});
}

void logCommand(Context& context, const Command& command, const Arguments& arguments, const Reply& reply)
{
    const Work work = std::exchange(context.work, {});
    const std::string* key = keyNamedBy(command, arguments);
    context.sim.threads.addToMain(
        {.due = context.sim.now,
         .duration = cost::command + work.duration + std::ssize(reply.items) * cost::replyElement,
         .elements = work.elements > 0 ? work.elements : reply.items.size(),
         .command = command.name,
         .key = key != nullptr ? ShortName(*key) : ShortName()});
}

Reply run(Context& context, const Command& command, const Arguments& arguments)
{
    try {
        if (command.flags == Command::Grows)
            checkLimits(context.sim, arguments);
        return command.run(context, arguments);
    } catch (const CommandError& error) {
        return Reply::error(error.what());
    }
}

// Throws CommandError only if the command is turned away.
Reply serve(Context& context, const Command& command, const Arguments& arguments)
{
    if (command.name == "multi" && dialectOf(context).rejectsNestedMulti && transactionOf(context) != nullptr)
        throw CommandError("ERR Command 'multi' not allowed inside a transaction");
    if (evictIfNeeded(context).outOfMemory && isRefusedWhenFull(context, command)) {
        context.report(step::WriteRefused{});
        throw CommandError("OOM command not allowed when used memory > 'maxmemory'.");
    }
    if (transactionOf(context) != nullptr && isQueueable(command))
        return enqueue(context, command, arguments);
    return invoke(context, command, arguments);
}

Reply deathNotice()
{
    return Reply::error("ERR the kernel's OOM killer has killed this server, as it needed more than "
                        "sim-machine-memory. SIM RESET starts a new one.");
}

Reply runWorkload(Context& context, const Command& command, const Arguments& arguments)
{
    Reply reply = run(context, command, arguments);
    survives(context);
    return reply;
}

// Runs a command on a server that is alive so far.
Reply dispatch(Context& context, const Arguments& arguments)
{
    const Heap::Activity before = context.sim.heap.activity();
    Reply reply;
    try {
        const Command& command = resolveCommand(dialectOf(context), arguments);
        if (command.flags == Command::Outside)
            return run(context, command, arguments);
        if (command.flags == Command::Workload)
            return runWorkload(context, command, arguments);
        reply = serve(context, command, arguments);
    } catch (const CommandError& error) {
        reply = reject(context, arguments, error.what());
    }
    if (context.isTracing()) {
        context.reportCopies();
        reportReleases(context, before);
    }
    if (!context.sim.killed)
        finishEvent(context);
    return reply;
}

bool needsNoServer(const Arguments& arguments)
{
    const Command* command = findCommand(arguments);
    return command != nullptr && command->flags == Command::Outside;
}

} // namespace

Reply invoke(Context& context, const Command& command, const Arguments& arguments)
{
    ++context.sim.stats.commands;
    Reply reply = run(context, command, arguments);
    logCommand(context, command, arguments, reply);
    return reply;
}

Reply execute(Simulation& sim, const Arguments& arguments, Observer* observer, ClientId client)
{
    if (sim.killed && !needsNoServer(arguments))
        return deathNotice();
    Context context(sim, observer, client);
    Reply reply = dispatch(context, arguments);
    // Replies are written last, so the command that brings the kill gets none either.
    if (sim.killed && !needsNoServer(arguments))
        return deathNotice();
    return reply;
}

void advance(Simulation& sim, Milliseconds duration, Observer* observer)
{
    Context context(sim, observer);
    passTime(context, duration);
}

} // namespace keyglass
