#pragma once

#include "engine/store/simulation.h"

namespace keyglass {

// How a table came by its entries. One that was only filled has then been left to the cron. One at maxmemory has had
// its entries replaced, one by one, and cannot grow while it is merely full.
enum class TableHistory : std::uint8_t { Filled, AtMaxmemory };

// The mean bytes of a table of so many entries, without building it: its array, and the links that depend on chance.
double expectedTableBytes(const TableType& type, std::uint64_t entries, TableHistory history);
// What keyBytes counts, apart from such links.
std::uint64_t certainKeyBytes(const Simulation& sim, const Database& database, KeyId id);

} // namespace keyglass
