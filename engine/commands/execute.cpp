#include "engine/commands/execute.h"

#include "engine/commands/table.h"
#include "engine/reclaim/eventloop.h"
#include "engine/reclaim/eviction.h"
#include "engine/store/limits.h"

namespace keyglass {
namespace {

// Commands that make more than their arguments, such as DEBUG POPULATE, check their own demand as well.
void checkLimits(const Simulation& sim, const Arguments& arguments)
{
    std::uint64_t bytes = 0;
    for (const std::string& argument : arguments)
        bytes += argument.size();
    const limits::Demand demand{
        .keys = arguments.size() / 2, .blocks = arguments.size() * 2, .hostBytes = bytes, .simulatedBytes = bytes};
    if (const auto refusal = limits::refusal(sim, demand))
        throw CommandError(*refusal);
}

Reply serve(Context& context, const Command& command, const Arguments& arguments)
{
    const bool grows = command.flags == Command::Grows;
    if (evictIfNeeded(context).outOfMemory && grows) {
        context.report(step::WriteRefused{});
        return Reply::error("OOM command not allowed when used memory > 'maxmemory'.");
    }
    if (grows)
        checkLimits(context.sim, arguments);
    ++context.sim.stats.commands;
    return command.run(context, arguments);
}

} // namespace

Reply execute(Simulation& sim, const Arguments& arguments, Observer* observer, ClientId client)
{
    Context context(sim, observer, client);
    bool reachesServer = true;
    Reply reply;
    try {
        const Command& command = resolveCommand(arguments);
        reachesServer = command.flags != Command::Outside;
        reply = reachesServer ? serve(context, command, arguments) : command.run(context, arguments);
    } catch (const CommandError& error) {
        reply = Reply::error(error.what());
    }
    if (reachesServer)
        finishEvent(context);
    return reply;
}

void advance(Simulation& sim, Milliseconds duration, Observer* observer)
{
    Context context(sim, observer);
    passTime(context, duration);
}

} // namespace keyglass
