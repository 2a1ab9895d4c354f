#pragma once

#include <QString>

#include <optional>

namespace keyglass {

class MainWindow;

// Call it before the application object is made.
void doWithoutDisplay();

// The rest wait for the sandbox, and return an error message or an empty string.
// Opens the script at its end, or at a step counted over all its commands from 1.
QString openAndWait(MainWindow& window, const QString& script, std::optional<std::size_t> step);
// Opens a lesson, at a step counted from 1 if one is given.
QString openLessonAndWait(MainWindow& window, const QString& lesson, std::optional<std::size_t> step, bool solved);
QString saveScreenshot(MainWindow& window, const QString& path);

} // namespace keyglass
