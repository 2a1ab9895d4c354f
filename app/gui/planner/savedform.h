#pragma once

#include "app/planner/form.h"

// The planner's inputs between runs: a JSON file of what was typed, mistakes included.
namespace keyglass::planner {

// What is absent or is not understood has its fallback.
Form loadForm(const QString& path);
// Returns an error message, or an empty string.
QString saveForm(const QString& path, const Form& form);

} // namespace keyglass::planner
