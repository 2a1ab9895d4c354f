#pragma once

#include "engine/store/object.h"

#include <QString>

// The words for collections that sentences and pictures share, in the current language.
namespace keyglass {

struct Simulation;

// "1 field", "12 items", "3 members"
QString elementsText(Encoding encoding, std::uint64_t count);
// As OBJECT ENCODING replies.
QString encodingText(Encoding encoding);
// What the free effort of such a value counts.
QString effortRule(Encoding encoding);

// What the server calls a value's table: a dict or a hashtable.
QString tableName(const Simulation& sim);

} // namespace keyglass
