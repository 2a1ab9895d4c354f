#pragma once

#include "engine/planner/workload.h"

#include <QString>

#include <span>

// The planner's inputs, each described once for the command line and the page.
namespace keyglass::planner {

// A workload that is being read, for a server whose policies it may choose from.
struct Draft : Workload {
    const Profile* server = nullptr;
};

struct Input {
    QString label() const;
    QString help() const;
    bool appliesTo(ValueType type) const;

    // The flag without its dashes, which is also the name within --group.
    std::string_view name;
    // Other names for it, as CLI11 lists flags.
    std::string_view aliases;
    std::string_view fallback;
    const char* untranslatedLabel = "";
    const char* untranslatedHelp = "";
    // Stores the text in the workload or its last group, and returns what it was read as. Throws Misread.
    QString (*read)(Draft& workload, const QString& text) = nullptr;
};

// Each is in the order of reading.
std::span<const Input> machineInputs();
std::span<const Input> groupInputs();

// As TYPE replies.
QString nameOf(ValueType type);
QStringList typeNames();
// "auto" first.
QStringList policyNames(const Profile& server);

} // namespace keyglass::planner
