#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/commands/simarguments.h"
#include "engine/lab/workloads.h"
#include "engine/reclaim/eventloop.h"

#include <fmt/core.h>

#include <cmath>

namespace keyglass {
namespace {

Reply advanceClock(Context& context, const Arguments& arguments)
{
    const Milliseconds duration = SimArguments(arguments, 3).duration(arguments[2]);
    // In slices, so that charts see the time in between. Beyond a day, slices would only slow the skipping of calm
    // time.
    constexpr Milliseconds day = 86'400'000;
    const Milliseconds slices =
        duration > day ? 1 : std::clamp<Milliseconds>(duration / context.sim.config.tickMilliseconds(), 1, 100);
    for (Milliseconds slice = 0; slice < slices; ++slice) {
        const auto shareAt = [slices](Milliseconds done) {
            return static_cast<double>(done) / static_cast<double>(slices);
        };
        if (slice > 0)
            context.reportProgress(shareAt(slice));
        passTime(context, duration * (slice + 1) / slices - duration * slice / slices, IdleRounds::Hide,
                 {shareAt(slice), shareAt(slice + 1)});
    }
    return Reply::ok();
}

Reply tick(Context& context, const Arguments& arguments)
{
    const SimArguments read(arguments, 3);
    const Simulation& sim = context.sim;
    const Milliseconds period = sim.config.tickMilliseconds();
    const auto most = static_cast<std::uint64_t>(limits::duration / period);
    const auto ticks = static_cast<Milliseconds>(arguments.size() > 2 ? read.whole("count", arguments[2], 1, most) : 1);
    passTime(context, sim.nextTick - sim.now + (ticks - 1) * period, IdleRounds::Report);
    return Reply::ok();
}

Reply seed(Context& context, const Arguments& arguments)
{
    context.sim.reseed(SimArguments(arguments, 3).whole("the seed", arguments[2], 0, UINT64_MAX));
    return Reply::ok();
}

// Other connections stay as they are, as nothing would tell them of a change.
Reply reset(Context& context, const Arguments& /*arguments*/)
{
    auto clients = std::move(context.sim.clients);
    clients.erase(context.client);
    context.sim = Simulation(context.sim.setup);
    context.sim.clients = std::move(clients);
    context.database = 0;
    return Reply::ok();
}

Reply fill(Context& context, const Arguments& arguments)
{
    const SimArguments read(arguments, 3);
    const std::uint64_t count = read.whole("count", arguments[2], 1, limits::requests);
    const Filler filler = read.filler({});
    const Milliseconds over = read.duration(read.option("OVER").value_or("0s"));
    requireRoom(context.sim, demandOfWrites(context.sim, filler, count));
    const std::uint64_t written = fillKeys(context, filler, count, over);
    return written > 0 ? Reply::integer(written)
                       : Reply::error("OOM command not allowed when used memory > 'maxmemory'.");
}

Pattern patternArgument(const SimArguments& read, std::string_view name)
{
    constexpr std::array<std::string_view, 4> names{"uniform", "zipf", "hotset", "scan"};
    const auto* found = std::ranges::find(names, lowerCase(name));
    if (found == names.end())
        read.fail(fmt::format("'{}' is not a pattern of traffic", printable(name)));
    return static_cast<Pattern>(found - names.begin());
}

double percentArgument(const SimArguments& read, std::string_view text)
{
    if (!text.ends_with('%'))
        read.fail("the share needs a percent sign, as in 75%");
    return read.decimal("the percentage", text.substr(0, text.size() - 1), 100);
}

Traffic readTraffic(const SimArguments& read, const Arguments& arguments)
{
    constexpr double greatestSkew = 10;
    Traffic traffic{.requests = read.whole("requests", arguments[2], 1, limits::requests),
                    .pattern = patternArgument(read, arguments[3])};
    if (const auto keys = read.option("KEYS"))
        traffic.keys = read.whole("KEYS", *keys, 1, limits::requests);
    else if (traffic.pattern == Pattern::Scan)
        traffic.keys = traffic.requests;
    if (const auto skew = read.option("SKEW")) {
        if (traffic.pattern != Pattern::Zipf)
            read.fail("SKEW goes with ZIPF only");
        traffic.skew = read.decimal("SKEW", *skew, greatestSkew);
    }
    if (const auto rate = read.option("RATE"))
        traffic.rate = read.whole("RATE", *rate, 1, limits::requests);
    if (const auto writes = read.option("WRITES"))
        traffic.writeShare = percentArgument(read, *writes) / 100;
    if (traffic.duration() > limits::duration)
        read.fail("so many requests at this RATE would take longer than the longest duration");
    return traffic;
}

Reply traffic(Context& context, const Arguments& arguments)
{
    const SimArguments read(arguments, 4);
    const Traffic asked = readTraffic(read, arguments);
    const Filler filler = read.filler(asked.pattern == Pattern::Scan ? Filler{.prefix = "scan:"} : Filler{});
    requireRoom(context.sim, demandOfWrites(context.sim, filler, std::min(asked.requests, asked.keys)));
    const std::uint64_t missesBefore = context.sim.stats.misses;
    const std::uint64_t hits = runTraffic(context, filler, asked);
    const std::uint64_t misses = context.sim.stats.misses - missesBefore;
    const double ratio = static_cast<double>(hits) / static_cast<double>(std::max<std::uint64_t>(hits + misses, 1));
    return Reply::array({Reply::bulk("requests"), Reply::integer(asked.requests), Reply::bulk("hits"),
                         Reply::integer(hits), Reply::bulk("misses"), Reply::integer(misses), Reply::bulk("hit-ratio"),
                         Reply::bulk(fmt::format("{:.4f}", ratio))});
}

Reply drop(Context& context, const Arguments& arguments)
{
    const SimArguments read(arguments, 3);
    const double percent = percentArgument(read, arguments[2]);
    const auto count =
        static_cast<std::size_t>(std::llround(static_cast<double>(context.db().keys.size()) * percent / 100));
    dropKeys(context, count);
    return Reply::integer(count);
}

constexpr std::array commands{
    Command{"sim|advance", 3, Command::Outside, "duration",
            translatable("Command", "Lets time pass: 1500ms, 1.5s, 10m, 2h or 30d."), advanceClock},
    Command{"sim|tick", -2, Command::Outside, "[count]",
            translatable("Command", "Goes to the next cron tick, showing even rounds that find nothing."), tick},
    Command{"sim|fill", -3, Command::Workload,
            "count [PREFIX prefix] [SIZE bytes[-bytes]] [TTL duration[-duration]] [OVER duration]",
            translatable("Command", "Runs SET for key:0, key:1 and so on, with 100-byte values unless told otherwise."),
            fill},
    Command{"sim|traffic", -4, Command::Workload,
            "requests UNIFORM|ZIPF|HOTSET|SCAN [KEYS count] [PREFIX prefix] [SKEW exponent] [RATE per-second] [WRITES "
            "percent%] [SIZE "
            "bytes[-bytes]] [TTL duration[-duration]]",
            translatable("Command", "Uses the server as a cache while time passes: GET, and SET on a miss."), traffic},
    Command{"sim|drop", 3, Command::Workload, "percent%",
            translatable("Command", "Deletes a share of this database's keys, picked at random."), drop},
    Command{"sim|seed", 3, Command::Outside, "number",
            translatable("Command", "Restarts the random generator from a seed."), seed},
    Command{"sim|reset", 2, Command::Outside, "",
            translatable("Command", "Goes back to the empty server, with its first options, seed and clock."), reset},
};

} // namespace

std::span<const Command> simulatorCommands()
{
    return commands;
}

} // namespace keyglass
