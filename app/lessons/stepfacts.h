#pragma once

#include "app/lessons/value.h"

namespace keyglass {
struct Step;
}

// The engine's steps as lessons see them. Names are the engine's own in snake case, so step::VictimChosen is
// victim_chosen, and a new kind of step needs nothing here.
namespace keyglass::lessons {

const QStringList& stepNames();
QString nameOf(const Step& step);
// A record of its fields, and of "key" if it is about one.
Value factsOf(const Step& step);

} // namespace keyglass::lessons
