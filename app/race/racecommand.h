#pragma once

#include "app/core/startupoptions.h"

#include <functional>

namespace keyglass {

struct RaceCommand {
    CLI::App* subcommand = nullptr;
    // After parsing. Returns the program's exit status.
    std::function<int(const Setup&)> run;
};

RaceCommand addRaceCommand(CLI::App& app);

} // namespace keyglass
