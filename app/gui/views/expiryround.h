#pragma once

#include "app/gui/views/shot.h"

namespace keyglass {

// One round of the active cycle: its sample, the dead share against the threshold, the decision and the budget.
// Without a round it shows the rules that the next one will follow.
void drawExpiryRound(Canvas& canvas, const QRectF& area, const Shot& shot, const step::ExpiryRound* round);

// The id of a key's cell in the Expiry view, which its sample flies out of.
QString ttlCellId(KeyId id);

} // namespace keyglass
