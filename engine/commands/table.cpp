#include "engine/commands/table.h"

#include "engine/commands/arguments.h"
#include "engine/commands/collections/families.h"
#include "engine/commands/families.h"
#include "engine/commands/realnames.h"
#include "engine/store/dialect.h"

#include <fmt/core.h>

#include <unordered_map>

namespace keyglass {
namespace {

// Longer than any command's name, so that a huge first word is not copied.
constexpr std::size_t longestName = 64;
constexpr std::size_t quotedArgumentBytes = 128;

std::string nameIn(std::string_view word)
{
    return lowerCase(word.substr(0, longestName));
}

const Command* findByName(std::string_view name)
{
    static const auto byName = [] {
        std::unordered_map<std::string_view, const Command*> index;
        for (const CommandFamily& family : commandFamilies()) {
            for (const Command& command : family.commands)
                index.emplace(command.name, &command);
        }
        return index;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

[[noreturn]] void throwUnknownCommand(const Dialect& dialect, const Arguments& arguments)
{
    if (arguments.size() == 1 && !dialect.announcesNoArguments)
        throw CommandError(fmt::format("ERR unknown command '{}'", printable(arguments[0])));
    std::string quoted;
    for (std::size_t index = 1; index < arguments.size() && quoted.size() < quotedArgumentBytes; ++index)
        quoted += fmt::format("'{}' ", printable(arguments[index], quotedArgumentBytes - quoted.size()));
    throw CommandError(
        fmt::format("ERR unknown command '{}', with args beginning with: {}", printable(arguments[0]), quoted));
}

[[noreturn]] void throwAbsent(const Dialect& dialect, const Arguments& arguments)
{
    const std::string name = nameIn(arguments[0]);
    if (subcommandsOf(name).empty()) {
        if (isRealCommand(dialect, name) && name.find('|') == std::string::npos)
            throwNotModelled(upperCase(name), dialect.serverTitle);
        throwUnknownCommand(dialect, arguments);
    }
    if (arguments.size() == 1) {
        if (!isRealCommand(dialect, name))
            throw CommandError(fmt::format("ERR {0} needs a subcommand. Try {0} HELP.", upperCase(name)));
        throwWrongArity(name);
    }
    if (isRealCommand(dialect, name + '|' + nameIn(arguments[1])))
        throwNotModelled(upperCase(name + ' ' + arguments[1]), dialect.serverTitle);
    throwBadSubcommand(arguments);
}

} // namespace

std::span<const CommandFamily> commandFamilies()
{
    static const auto families = [] {
        std::vector<CommandFamily> all{{translatable("Command", "Strings"), stringCommands()},
                                       {translatable("Command", "Parts of strings"), stringPartCommands()},
                                       {translatable("Command", "Counters"), counterCommands()},
                                       {translatable("Command", "Expiry"), deadlineCommands()},
                                       {translatable("Command", "Keys"), keyCommands()},
                                       {translatable("Command", "Databases"), databaseCommands()}};
        std::ranges::copy(collectionFamilies(), std::back_inserter(all));
        all.insert(all.end(), {{translatable("Command", "Inspection"), inspectionCommands()},
                               {translatable("Command", "Statistics"), infoCommands()},
                               {translatable("Command", "Forking and purging"), processCommands()},
                               {translatable("Command", "Configuration"), configurationCommands()},
                               {translatable("Command", "Debugging"), debugCommands()},
                               {translatable("Command", "Connection"), connectionCommands()},
                               {translatable("Command", "Simulator"), simulatorCommands()},
                               {translatable("Command", "Help"), helpCommands()}});
        return all;
    }();
    return families;
}

const Command* findCommand(std::span<const std::string> words)
{
    if (words.empty() || words[0].find('|') != std::string::npos)
        return nullptr;
    const std::string name = nameIn(words[0]);
    const Command* command = findByName(name);
    return command != nullptr || words.size() < 2 ? command : findByName(name + '|' + nameIn(words[1]));
}

const Command& resolveCommand(const Dialect& dialect, const Arguments& arguments)
{
    const Command* command = findCommand(arguments);
    if (command == nullptr)
        throwAbsent(dialect, arguments);
    const auto words = std::ssize(arguments);
    if (command->arity > 0 ? words == command->arity : words >= -command->arity)
        return *command;
    if (command->name.starts_with("sim|"))
        throw CommandError("ERR wrong number of arguments. The form is: " + usageOf(*command));

    throwWrongArity(command->name);
}

// DEBUG is one command to Redis, which words this differently.
void throwBadSubcommand(const Arguments& arguments)
{
    throw CommandError(fmt::format("ERR unknown subcommand {}'{}'. Try {} HELP.",
                                   isKeyword(arguments[0], "debug") ? "or wrong number of arguments for " : "",
                                   printable(arguments[1]), upperCase(arguments[0])));
}

std::vector<const Command*> subcommandsOf(std::string_view name)
{
    const std::string prefix = std::string(name) + '|';
    std::vector<const Command*> found;
    for (const CommandFamily& family : commandFamilies()) {
        for (const Command& command : family.commands) {
            if (command.name.starts_with(prefix))
                found.push_back(&command);
        }
    }
    return found;
}

std::string typedName(const Command& command)
{
    std::string name = upperCase(command.name);
    std::ranges::replace(name, '|', ' ');
    return name;
}

std::string usageOf(const Command& command)
{
    return command.syntax.empty() ? typedName(command) : fmt::format("{} {}", typedName(command), command.syntax);
}

} // namespace keyglass
