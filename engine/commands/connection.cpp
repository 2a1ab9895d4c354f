#include "engine/commands/arguments.h"
#include "engine/commands/families.h"

namespace keyglass {
namespace {

Reply ping(Context& /*context*/, const Arguments& arguments)
{
    if (arguments.size() > 2)
        return Reply::error("ERR wrong number of arguments for 'ping' command");
    return arguments.size() == 2 ? Reply::bulk(arguments[1]) : Reply::status("PONG");
}

Reply echo(Context& /*context*/, const Arguments& arguments)
{
    return Reply::bulk(arguments[1]);
}

constexpr std::array commands{
    Command{"ping", -1, Command::None, "[message]", translatable("Command", "Checks that the server answers."), ping},
    Command{"echo", 2, Command::None, "message", translatable("Command", "Returns the message."), echo},
};

} // namespace

std::span<const Command> connectionCommands()
{
    return commands;
}

} // namespace keyglass
