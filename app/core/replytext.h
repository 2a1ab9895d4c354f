#pragma once

#include "engine/commands/reply.h"

#include <QString>

namespace keyglass {

// How much of a reply to show. The work done is bounded by it too.
struct ReplyBudget {
    std::size_t lines = SIZE_MAX;
    std::size_t bytesPerLine = SIZE_MAX;
};

// As redis-cli prints it on a terminal, except that UTF-8 text stays text. Lines are joined by \n, with none at the
// end. Where the budget cuts it short, it says how much is left out.
QString replyText(const Reply& reply, ReplyBudget budget = {});

} // namespace keyglass
