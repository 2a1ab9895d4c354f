#pragma once

#include "app/lessons/scope.h"

// The names and functions that expressions can use. Both throw a Mistake.
namespace keyglass::lessons {

// A saved value, one of the simulator's own figures, a kind of step, or a field of INFO.
Value valueNamed(const QString& name, const Scope& scope);
Value callFunction(const QString& name, const std::vector<Value>& arguments, const Scope& scope);

} // namespace keyglass::lessons
