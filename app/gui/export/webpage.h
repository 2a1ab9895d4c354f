#pragma once

#include "app/gui/export/handout.h"

namespace keyglass {

// One page that shows a step at a time and loads nothing. It may throw ExportRefused.
QByteArray htmlOf(const Handout& handout, const Pulse& pulse);

} // namespace keyglass
