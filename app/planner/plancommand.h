#pragma once

#include "app/core/startupoptions.h"

#include <functional>

namespace keyglass::planner {

// One of the two is empty.
struct PlanOutput {
    QString text;
    QString error;
};

struct PlanCommand {
    CLI::App* subcommand = nullptr;
    // After parsing.
    std::function<PlanOutput(const Setup&)> run;
};

// Adds the subcommand "plan".
PlanCommand addPlanCommand(CLI::App& app);

} // namespace keyglass::planner
