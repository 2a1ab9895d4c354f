#include "engine/commands/arguments.h"
#include "engine/commands/families.h"
#include "engine/store/dialect.h"

namespace keyglass {
namespace {

Reply ping(Context& /*context*/, const Arguments& arguments)
{
    if (arguments.size() > 2)
        throwWrongArity("ping");
    return arguments.size() == 2 ? Reply::bulk(arguments[1]) : Reply::status("PONG");
}

Reply echo(Context& /*context*/, const Arguments& arguments)
{
    return Reply::bulk(arguments[1]);
}

// Labels are checked and then dropped, as no command that would show them is modelled.
void checkLabel(std::string_view label, const std::string& subject)
{
    if (!std::ranges::all_of(label.substr(0, label.find('\0')),
                             [](char letter) { return letter >= '!' && letter <= '~'; }))
        throw CommandError("ERR " + subject + " cannot contain spaces, newlines or special characters.");
}

Reply setName(Context& /*context*/, const Arguments& arguments)
{
    checkLabel(arguments[2], "Client names");
    return Reply::ok();
}

Reply setInfo(Context& /*context*/, const Arguments& arguments)
{
    if (!isKeyword(arguments[2], "lib-name") && !isKeyword(arguments[2], "lib-ver"))
        throw CommandError("ERR Unrecognized option '" + printable(arguments[2], arguments[2].size()) + "'");
    checkLabel(arguments[3], arguments[2]);
    return Reply::ok();
}

Reply clientId(Context& context, const Arguments& /*arguments*/)
{
    return Reply::integer(context.client);
}

void checkHelloOptions(std::span<const std::string> words)
{
    for (; !words.empty(); words = words.subspan(2)) {
        if (isKeyword(words[0], "auth") && words.size() >= 3)
            throwNotModelled("AUTH");
        if (!isKeyword(words[0], "setname") || words.size() < 2)
            throw CommandError("ERR Syntax error in HELLO option '" + printable(words[0], words[0].size()) + "'");
        checkLabel(words[1], "Client names");
    }
}

Reply hello(Context& context, const Arguments& arguments)
{
    if (arguments.size() > 1) {
        const std::int64_t protocol =
            integerArgument(arguments[1], "ERR Protocol version is not an integer or out of range");
        if (protocol != 2 && protocol != 3)
            throw CommandError("NOPROTO unsupported protocol version");
        // Whoever holds a connection changes its protocol, and states that in this reply.
        if (protocol == 3 && context.client == consoleClient)
            throw CommandError("NOPROTO this console shows protocol 2; a client on a socket may ask for 3");
        checkHelloOptions(std::span(arguments).subspan(2));
    }
    return Reply::array({Reply::bulk("server"), Reply::bulk(std::string(dialectOf(context).serverName)),
                         Reply::bulk("version"), Reply::bulk(std::string(context.sim.profile().serverVersion)),
                         Reply::bulk("proto"), Reply::integer(2), Reply::bulk("id"), Reply::integer(context.client),
                         Reply::bulk("mode"), Reply::bulk("standalone"), Reply::bulk("role"), Reply::bulk("master"),
                         Reply::bulk("modules"), Reply::array({})});
}

// Whoever holds the connection closes it.
Reply quit(Context& /*context*/, const Arguments& /*arguments*/)
{
    return Reply::ok();
}

// redis-cli sends this before it scans, and goes on only after one of the errors that it knows.
Reply readOnly(Context& /*context*/, const Arguments& /*arguments*/)
{
    throw CommandError("ERR This instance has cluster support disabled");
}

// The well-formed lines of a console or script never get here: see engine/timeline/client.h.
Reply speakForClient(Context& context, const Arguments& /*arguments*/)
{
    throw CommandError(context.client == consoleClient ? "ERR a connection's number is from 1 to 4294967295"
                                                       : "ERR a connection cannot speak for another");
}

constexpr std::array commands{
    Command{"ping", -1, Command::None, "[message]", translatable("Command", "Checks that the server answers."), ping},
    Command{"echo", 2, Command::None, "message", translatable("Command", "Returns the message."), echo},
    Command{"hello", -1, Command::None, "[protover [SETNAME clientname]]",
            translatable("Command", "Greets the server, and picks protocol 2 or 3 for a socket connection."), hello},
    Command{"client|id", 2, Command::None, "", translatable("Command", "Returns this connection's number."), clientId},
    Command{"client|setname", 3, Command::None, "connection-name",
            translatable("Command", "Accepts a name for this connection."), setName},
    Command{"client|setinfo", 4, Command::None, "LIB-NAME libname|LIB-VER libver",
            translatable("Command", "Accepts a client library's name or version."), setInfo},
    Command{"quit", -1, Command::None, "", translatable("Command", "Ends a socket connection."), quit},
    Command{"readonly", 1, Command::None, "", translatable("Command", "Fails, as on any server outside a cluster."),
            readOnly},
    Command{"sim|client", -4, Command::Outside, "number command [argument ...]",
            translatable("Command", "Runs a command as another connection, with its own database and transaction."),
            speakForClient},
};

} // namespace

std::span<const Command> connectionCommands()
{
    return commands;
}

} // namespace keyglass
