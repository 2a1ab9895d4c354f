#include "app/gui/sandbox/exchange.h"

#include "app/core/assist.h"
#include "app/core/language.h"
#include "app/core/quoting.h"
#include "app/core/replytext.h"
#include "engine/commands/arguments.h"
#include "engine/timeline/client.h"

namespace keyglass {
namespace {

constexpr std::size_t longestShownCommand = 600;
constexpr ReplyBudget typedBudget{.lines = 100, .bytesPerLine = 600};
// The client has the whole reply.
constexpr ReplyBudget clientBudget{.lines = 10, .bytesPerLine = 200};

QString shortened(const QString& text)
{
    return std::cmp_greater(text.size(), longestShownCommand) ? text.left(longestShownCommand) + u'…' : text;
}

// Enough of it to fill the line.
Arguments startOf(const Arguments& arguments)
{
    Arguments start;
    for (std::size_t bytes = 0; start.size() < arguments.size() && bytes <= longestShownCommand + 1;) {
        start.emplace_back(leadingBytes(arguments[start.size()], 4 * longestShownCommand));
        bytes += start.back().size() / 4 + 1;
    }
    return start;
}

// Each element that has no elements of its own is printed on a line.
void markErrors(const Reply& reply, std::size_t lines, std::vector<bool>& isError)
{
    if (reply.items.empty())
        isError.push_back(reply.isError());
    for (std::size_t index = 0; index < reply.items.size() && isError.size() < lines; ++index)
        markErrors(reply.items[index], lines, isError);
}

Exchange exchangeOf(std::size_t number, const QString& text, const Arguments& arguments, const Reply& reply,
                    ReplyBudget budget)
{
    Exchange exchange{number, shortened(text), replyText(withHelpTranslated(arguments, reply), budget),
                      errorHint(arguments, reply), reply.isError()};
    markErrors(reply, budget.lines, exchange.errorLines);
    return exchange;
}

// What redis-cli and the client libraries send of their own accord as they connect.
bool isHandshake(const Arguments& words)
{
    const auto opensWith = [&words](std::string_view first, std::string_view second) {
        return words.size() > 1 && isKeyword(words[0], first) && isKeyword(words[1], second);
    };
    return opensWith("command", "docs") || opensWith("info", "server") || opensWith("client", "setinfo") ||
           opensWith("client", "maint_notifications") || isKeyword(words[0], "hello") ||
           isKeyword(words[0], "readonly") || (words.size() == 1 && isKeyword(words[0], "command"));
}

} // namespace

Exchange typedExchange(std::size_t number, const QString& text, const Arguments& arguments, const Reply& reply)
{
    if (const std::optional<ClientCommand> command = clientCommandIn({arguments}))
        return clientExchange(number, command->client, command->arguments, reply);
    return exchangeOf(number, text, arguments, reply, typedBudget);
}

Exchange rerunExchange(std::size_t number, const Arguments& arguments, const Reply& reply)
{
    return typedExchange(number, formatCommand(startOf(arguments)), arguments, reply);
}

Exchange clientExchange(std::size_t number, ClientId client, const Arguments& arguments, const Reply& reply)
{
    Exchange exchange = exchangeOf(number, formatCommand(startOf(arguments)), arguments, reply, clientBudget);
    exchange.client = client;
    exchange.handshake = isHandshake(arguments);
    return exchange;
}

} // namespace keyglass
