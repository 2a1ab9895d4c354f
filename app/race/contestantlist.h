#pragma once

#include "engine/race/contestant.h"

#include <QString>

namespace keyglass {

constexpr std::size_t mostContestants = 16;

// "allkeys-lru:samples=10,exact-lru". "all" stands for every policy of the server, and the references. Throws
// RaceError.
std::vector<Contestant> readContestants(const QString& list, const Profile& server);
// Newer servers take fewer samples.
std::int64_t mostOn(const Profile& server, const ContestantSetting& setting);
QString nameOf(const Contestant& contestant);

} // namespace keyglass
