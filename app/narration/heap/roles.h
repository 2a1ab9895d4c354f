#pragma once

#include "engine/store/heapsteps.h"

#include <QString>

namespace keyglass {

// What a block is, fit to start a sentence: "The name of user:1".
QString ownerText(BlockRole role, const QString& key);

} // namespace keyglass
