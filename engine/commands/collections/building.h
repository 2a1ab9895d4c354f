#pragma once

#include "engine/commands/command.h"

namespace keyglass {

// SIM BUILD: leaves a collection as adding its elements one per command would.
Reply buildCollection(Context& context, const Arguments& arguments);

} // namespace keyglass
