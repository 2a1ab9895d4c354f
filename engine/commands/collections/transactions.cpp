#include "engine/commands/collections/transactions.h"

#include "engine/commands/collections/support.h"
#include "engine/commands/collections/tables.h"
#include "engine/commands/execute.h"

namespace keyglass {
namespace {

std::optional<Transaction>& editTransaction(Context& context)
{
    return context.sim.clients[context.client].transaction;
}

Transaction takeTransaction(Context& context, const char* errorIfNone)
{
    if (transactionOf(context) == nullptr)
        throw CommandError(errorIfNone);
    return std::exchange(editTransaction(context), std::nullopt).value_or(Transaction{});
}

Reply multi(Context& context, const Arguments& /*arguments*/)
{
    if (transactionOf(context) != nullptr)
        throw CommandError("ERR MULTI calls can not be nested");
    editTransaction(context).emplace();
    return Reply::ok();
}

std::uint64_t bytesOf(const Reply& reply)
{
    std::uint64_t bytes = sizeof reply + reply.text.size();
    for (const Reply& item : reply.items)
        bytes += bytesOf(item);
    return bytes;
}

Reply exec(Context& context, const Arguments& /*arguments*/)
{
    const Transaction transaction = takeTransaction(context, "ERR EXEC without MULTI");
    if (transaction.spoiled)
        throw CommandError("EXECABORT Transaction discarded because of previous errors.");
    context.inTransaction = true;
    std::vector<Reply> replies;
    std::uint64_t bytes = 0;
    for (std::size_t index = 0; index < transaction.commands.size(); ++index) {
        const Arguments& arguments = *transaction.commands[index];
        Reply reply = invoke(context, *findCommand(arguments), arguments);
        // A transaction cannot stop half-way, so past the limit it is only the replies that are dropped.
        bytes += bytesOf(reply);
        replies.push_back(
            bytes <= limits::replyBytes
                ? std::move(reply)
                : Reply::error("ERR the command ran, but its reply would pass Keyglass's limit for one EXEC"));
    }
    return Reply::array(std::move(replies));
}

Reply discard(Context& context, const Arguments& /*arguments*/)
{
    takeTransaction(context, "ERR DISCARD without MULTI");
    return Reply::ok();
}

constexpr std::array commands{
    Command{"multi", 1, Command::None, "", translatable("Command", "Starts queueing commands."), multi},
    Command{"exec", 1, Command::None, "",
            translatable("Command", "Runs the queued commands, with no eviction or other client in between."), exec},
    Command{"discard", 1, Command::None, "", translatable("Command", "Drops the queued commands."), discard},
};

} // namespace

std::span<const Command> transactionCommands()
{
    return commands;
}

const Transaction* transactionOf(const Context& context)
{
    const auto found = context.sim.clients.find(context.client);
    if (found == context.sim.clients.end())
        return nullptr;
    const std::optional<Transaction>& transaction = found->second.transaction;
    return transaction ? &*transaction : nullptr;
}

bool isQueueable(const Command& command)
{
    constexpr std::array<std::string_view, 5> immediate{"multi", "exec", "discard", "quit", "reset"};
    return std::ranges::find(immediate, command.name) == immediate.end();
}

bool isRefusedWhenFull(const Context& context, const Command& command)
{
    const Transaction* transaction = transactionOf(context);
    if (transaction != nullptr && command.name == "exec")
        return transaction->grows;
    if (transaction == nullptr || collectionDialect(context).queuesWhenFull)
        return command.flags == Command::Grows;
    return command.name == "multi" || isQueueable(command);
}

Reply enqueue(Context& context, const Command& command, const Arguments& arguments)
{
    std::uint64_t bytes = sizeof(Arguments) + arguments.size() * sizeof(std::string);
    for (const std::string& argument : arguments)
        bytes += argument.size();
    requireRoom(context.sim, {.hostBytes = bytes});
    if (std::optional<Transaction>& transaction = editTransaction(context); transaction && !transaction->spoiled) {
        transaction->commands.append(std::make_shared<const Arguments>(arguments));
        transaction->hostBytes += bytes;
        transaction->grows = transaction->grows || command.flags == Command::Grows;
        context.report(step::CommandQueued{transaction->commands.size()});
    }
    return Reply::status("QUEUED");
}

Reply reject(Context& context, const Arguments& arguments, const std::string& error)
{
    const bool isExec = isKeyword(arguments[0], "exec");
    // The server never sees SIM, however it is mistyped.
    if (transactionOf(context) != nullptr && !isKeyword(arguments[0], "sim"))
        editTransaction(context) =
            isExec ? std::nullopt : std::optional(Transaction{.grows = transactionOf(context)->grows, .spoiled = true});
    if (!isExec)
        return Reply::error(error);
    return Reply::error("EXECABORT Transaction discarded because of: " +
                        error.substr(error.starts_with("ERR ") ? 4 : 0));
}

} // namespace keyglass
