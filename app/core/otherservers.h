#pragma once

#include "engine/store/simulation.h"

#include <QStringList>

// What to tell a user who asks one server for what only another has.
namespace keyglass {

// Null unless some profiles have the policy and others do not.
const Profile* ownerOfPolicy(std::string_view name);
// A sentence that names that profile, or an empty string.
QString whereToFindPolicy(std::string_view name);
// A sentence for each wanted value that the server refuses, with the value that it has instead.
QStringList substitutions(const Config& wanted, const Profile& server, const Config& actual);

} // namespace keyglass
