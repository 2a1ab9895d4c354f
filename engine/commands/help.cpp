#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/commands/table.h"

#include <fmt/core.h>

namespace keyglass {
namespace {

constexpr std::size_t lineWidth = 80;

std::string overview()
{
    std::string text;
    for (const CommandFamily& family : commandFamilies()) {
        std::string line = fmt::format("{}:", family.title);
        for (const Command& command : family.commands) {
            const std::string name = typedName(command);
            if (line.size() + name.size() + 2 > lineWidth)
                text += std::exchange(line, "   ") + '\n';
            line += fmt::format(" {}{}", name, &command == &family.commands.back() ? "" : ",");
        }
        text += line + '\n';
    }
    return text + "HELP SET, for example, describes one command.\n";
}

Reply help(Context& context, const Arguments& arguments)
{
    const Arguments topic(arguments.begin() + 1, arguments.end());
    if (topic.empty())
        return Reply::verbatim(overview());
    std::vector<const Command*> described = subcommandsOf(lowerCase(topic[0]));
    if (topic.size() > 1 || described.empty()) {
        const Command* command = findCommand(topic);
        // Resolving an absent command throws the reason for its absence.
        described = {command != nullptr ? command : &resolveCommand(dialectOf(context), topic)};
    }
    std::string text;
    for (const Command* command : described)
        text += fmt::format("{}\n    {}\n", usageOf(*command), command->summary);
    return Reply::verbatim(std::move(text));
}

Reply listSubcommands(Context& /*context*/, const Arguments& arguments)
{
    std::vector<Reply> lines;
    for (const Command* command : subcommandsOf(lowerCase(arguments[0]))) {
        lines.push_back(Reply::status(usageOf(*command)));
        lines.push_back(Reply::status(fmt::format("    {}", command->summary)));
    }
    return Reply::array(std::move(lines));
}

constexpr Command subcommandHelp(std::string_view name)
{
    return {name, 2, Command::Outside, "", translatable("Command", "Lists the subcommands."), listSubcommands};
}

constexpr std::array commands{
    Command{"help", -1, Command::Outside, "[command [subcommand]]",
            translatable("Command", "Lists the commands, or describes one."), help},
    subcommandHelp("client|help"),
    subcommandHelp("config|help"),
    subcommandHelp("debug|help"),
    subcommandHelp("memory|help"),
    subcommandHelp("object|help"),
    subcommandHelp("sim|help"),
};

} // namespace

std::span<const Command> helpCommands()
{
    return commands;
}

} // namespace keyglass
