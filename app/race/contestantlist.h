#pragma once

#include "engine/race/contestant.h"

#include <QString>

namespace keyglass {

constexpr std::size_t mostContestants = 16;

// "allkeys-lru:samples=10,exact-lru". "all" stands for every policy. Throws RaceError.
std::vector<Contestant> readContestants(const QString& list);
QString nameOf(const Contestant& contestant);

} // namespace keyglass
