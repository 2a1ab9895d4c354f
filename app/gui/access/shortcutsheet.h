#pragma once

#include "app/gui/access/lookup.h"

namespace keyglass {

// The keys that work on what the window shows now, read from its actions and shortcuts.
QList<LookupRow> shortcutsOf(const QWidget& window);

} // namespace keyglass
