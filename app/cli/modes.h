#pragma once

#include "app/core/startupoptions.h"

// The things that keyglass-cli can do. Each returns the program's exit status.
namespace keyglass {

enum class Clock : std::uint8_t { Real, Manual };

int runRepl(const Setup& setup, Clock clock, bool narrated);
int runScript(const Startup& startup, const QString& path, bool narrated);
int serve(Setup setup, Clock clock, std::uint16_t port);

// An empty path is the built-in course.
int listLessons(const QString& path, bool asJson);
int checkLessons(const QString& path, bool withText, bool withSteps);
int runLesson(const QString& idOrPath, bool narrated);

} // namespace keyglass
