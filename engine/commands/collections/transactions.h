#pragma once

#include "engine/commands/command.h"
#include "engine/store/context.h"

// Between MULTI and EXEC a client's commands are queued, to be run with nothing in between.
namespace keyglass {

// Null outside a transaction.
const Transaction* transactionOf(const Context& context);
// False for the commands that open, close or abandon a transaction.
bool isQueueable(const Command& command);
// Inside a transaction nothing may be queued while out of memory, and EXEC is as bad as the worst of its commands.
bool isRefusedWhenFull(const Context& context, const Command& command);

Reply enqueue(Context& context, const Command& command, const Arguments& arguments);
// The reply to a command that was turned away before it could run or be queued. That dooms the transaction.
Reply reject(Context& context, const Arguments& arguments, const std::string& error);

} // namespace keyglass
