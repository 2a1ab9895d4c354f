#pragma once

#include "app/gui/sandbox/place.h"
#include "engine/store/simulation.h"

namespace keyglass {

// Of a long run, the console lists only so many.
constexpr std::size_t shownExchanges = 200;

// The text is the command as it was typed.
Exchange typedExchange(std::size_t number, const QString& text, const Arguments& arguments, const Reply& reply);
Exchange clientExchange(std::size_t number, ClientId client, const Arguments& arguments, const Reply& reply);
// For a command whose typed text is not at hand.
Exchange rerunExchange(std::size_t number, const Arguments& arguments, const Reply& reply);

} // namespace keyglass
