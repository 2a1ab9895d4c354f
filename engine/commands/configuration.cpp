#include "engine/base/glob.h"
#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/commands/options.h"
#include "engine/reclaim/defrag.h"
#include "engine/store/dialect.h"
#include "engine/store/footprint.h"

#include <fmt/core.h>

namespace keyglass {
namespace {

// Settings that tools ask about and that the model has at one value only.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> fixedSettings{
    {{"databases", "16"}, {"save", ""}, {"appendonly", "no"}}};

std::vector<std::pair<std::string_view, std::string>> settingsOf(const Config& config)
{
    std::vector<std::pair<std::string_view, std::string>> settings;
    for (const Option& option : options()) {
        settings.emplace_back(option.name, option.get(config));
        if (!option.alias.empty())
            settings.emplace_back(option.alias, option.get(config));
    }
    settings.insert(settings.end(), fixedSettings.begin(), fixedSettings.end());
    return settings;
}

[[noreturn]] void throwOptionNotModelled(const Dialect& dialect, std::string_view name)
{
    throwNotModelled(fmt::format("the option '{}'", name), dialect.serverTitle);
}

Reply get(Context& context, const Arguments& arguments)
{
    const auto settings = settingsOf(context.sim.config);
    const auto realNames = realOptionNames(dialectOf(context));
    std::map<std::string, std::string> found;
    for (const std::string& asked : std::span(arguments).subspan(2)) {
        const bool isPattern = asked.find_first_of("[*?") != std::string::npos;
        const std::string pattern = lowerCase(asked);
        const auto matches = [&](std::string_view name) {
            return isPattern ? matchesGlob(pattern, name) : pattern == name;
        };
        bool modelled = false;
        for (const auto& [name, value] : settings) {
            if (!matches(name))
                continue;
            found.emplace(isPattern ? name : asked, value);
            modelled = true;
        }
        if (const auto real = std::ranges::find_if(realNames, matches); !modelled && real != realNames.end())
            throwOptionNotModelled(dialectOf(context), *real);
    }
    std::vector<Reply> items;
    for (const auto& [name, value] : found)
        items.insert(items.end(), {Reply::bulk(name), Reply::bulk(value)});
    return Reply::array(std::move(items));
}

[[noreturn]] void throwSetFailed(std::string_view name, std::string_view reason)
{
    throw CommandError(fmt::format("ERR CONFIG SET failed (possibly related to argument '{}') - {}", name, reason));
}

void checkSettable(const Dialect& dialect, const std::string& name, std::string_view value)
{
    const std::string lower = lowerCase(name);
    if (lower == "databases")
        throwSetFailed(name, "can't set immutable config");
    const auto isFixedSo = [&](const auto& fixed) { return fixed.first == lower && isKeyword(value, fixed.second); };
    if (findOption(name) != nullptr || std::ranges::any_of(fixedSettings, isFixedSo))
        return;
    if (std::ranges::count(realOptionNames(dialect), lower) > 0)
        throwOptionNotModelled(dialect, lower);
    throw CommandError(
        fmt::format("ERR Unknown option or number of arguments for CONFIG SET - '{}'", printable(name, name.size())));
}

void checkAllocator(const Simulation& sim, const Config& changed)
{
    if (changed.allocator != sim.config.allocator && sim.heap.allocatedBytes() > 0)
        throwSetFailed("sim-allocator", "the allocator can change only while nothing is allocated: FLUSHALL first");
    if (changed.activeDefrag && changed.allocator == Allocator::Stock)
        throwSetFailed(sim.config.activeDefrag ? "sim-allocator" : "activedefrag",
                       "Active defragmentation cannot be enabled: it requires a Redis server compiled with a modified "
                       "Jemalloc like the one shipped by default with the Redis source distribution");
}

// A slip of the finger must not kill the server.
void checkMachine(const Simulation& sim, const Config& changed)
{
    if (changed.machineMemory == 0)
        return;
    Simulation trial = sim;
    trial.config = changed;
    if (const std::uint64_t needed = footprintOf(trial).total(); needed > changed.machineMemory)
        throwSetFailed("sim-machine-memory", fmt::format("the server would already need {} bytes", needed));
}

Reply set(Context& context, const Arguments& arguments)
{
    if (arguments.size() % 2 != 0)
        throwSyntaxError();
    std::vector<std::string> names;
    for (std::size_t index = 2; index < arguments.size(); index += 2) {
        checkSettable(dialectOf(context), arguments[index], arguments[index + 1]);
        if (std::ranges::count(names, lowerCase(arguments[index])) > 0)
            throwSetFailed(arguments[index], "duplicate parameter");
        names.push_back(lowerCase(arguments[index]));
    }
    Config changed = context.sim.config;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Option* option = findOption(names[index]);
        if (option == nullptr)
            continue;
        if (const auto rejection = option->set(changed, arguments[index * 2 + 3], context.sim.profile()))
            throwSetFailed(names[index], *rejection);
    }
    checkAllocator(context.sim, changed);
    checkMachine(context.sim, changed);
    if (changed.maxmemory != context.sim.config.maxmemory && changed.maxmemory != 0)
        context.sim.eviction.pending = true;
    context.sim.config = changed;
    context.sim.heap.setAllocator(changed.allocator);
    reconsiderDefrag(context.sim);
    return Reply::ok();
}

Reply resetStats(Context& context, const Arguments& /*arguments*/)
{
    Simulation& sim = context.sim;
    restartDefragCounts(sim);
    // Redis counts a command as it ends, so this one remains.
    sim.stats = {.commands = 1};
    sim.expiry.staleShare = 0;
    sim.eviction.forgetVictims();
    return Reply::ok();
}

constexpr std::array commands{
    Command{"config|get", -3, Command::None, "parameter [parameter ...]",
            translatable("Command", "Returns the options that match names or patterns."), get},
    Command{"config|set", -4, Command::None, "parameter value [parameter value ...]",
            translatable("Command", "Changes options: all of them, or none if one is wrong."), set},
    Command{"config|resetstat", 2, Command::None, "", translatable("Command", "Clears the counters that INFO shows."),
            resetStats},
};

} // namespace

std::span<const Command> configurationCommands()
{
    return commands;
}

} // namespace keyglass
