#pragma once

#include "app/gui/export/handout.h"

namespace keyglass {

// On A4. A picture stays with its caption, and a prediction ends its page, so that the answer is overleaf.
QByteArray pdfOf(const Handout& handout, const Pulse& pulse);

} // namespace keyglass
