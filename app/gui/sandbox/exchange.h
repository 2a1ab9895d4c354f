#pragma once

#include "app/gui/sandbox/place.h"
#include "engine/store/simulation.h"

namespace keyglass {

// The text is the command as it was typed.
Exchange typedExchange(std::size_t number, const QString& text, const Arguments& arguments, const Reply& reply);
Exchange clientExchange(std::size_t number, ClientId client, const Arguments& arguments, const Reply& reply);

} // namespace keyglass
