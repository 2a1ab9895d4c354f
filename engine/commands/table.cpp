#include "engine/commands/table.h"

#include "engine/commands/arguments.h"
#include "engine/commands/families.h"

#include <fmt/core.h>

#include <unordered_map>

namespace keyglass {
namespace {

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

} // namespace

std::span<const CommandFamily> commandFamilies()
{
    static const std::array families{CommandFamily{"Connection", connectionCommands()}};
    return families;
}

const Command* findCommand(std::span<const std::string> words)
{
    if (words.empty() || words[0].find('|') != std::string::npos)
        return nullptr;
    const std::string name = lowerCase(words[0]);
    const Command* command = findByName(name);
    return command != nullptr || words.size() < 2 ? command : findByName(name + '|' + lowerCase(words[1]));
}

const Command& resolveCommand(const Arguments& arguments)
{
    const Command* command = findCommand(arguments);
    if (command == nullptr)
        throw CommandError(fmt::format("ERR unknown command '{}'", arguments[0]));
    const auto words = std::ssize(arguments);
    if (command->arity > 0 ? words != command->arity : words < -command->arity)
        throw CommandError(fmt::format("ERR wrong number of arguments for '{}' command", command->name));
    return *command;
}

} // namespace keyglass
