#pragma once

#include "engine/store/database.h"
#include "engine/store/dialect.h"

namespace keyglass {

// The text of DEBUG HTSTATS. In full, it also tells how the entries are spread over the buckets.
std::string describeTables(const Dialect& dialect, const Database& db, bool full);

} // namespace keyglass
