#pragma once

#include "app/planner/form.h"

// The planner's inputs between runs: a JSON file of what was typed, mistakes included.
namespace keyglass::planner {

struct SavedForm {
    // The saved one, unless the sandbox has been put on another than the default. Either gives way to one that has the
    // saved policy.
    const Profile& serverToOpenOn(const Profile& ofSandbox) const;

    Form form;
    // Null if none was saved.
    const Profile* server = nullptr;
};

// What is absent or is not understood has its fallback.
SavedForm loadForm(const QString& path);
// Returns an error message, or an empty string.
QString saveForm(const QString& path, const Form& form, const Profile& server);

} // namespace keyglass::planner
