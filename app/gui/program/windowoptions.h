#pragma once

#include "app/core/startupoptions.h"

#include <QSize>

namespace keyglass {

struct View;

// The window's command line.
struct WindowOptions {
    // Returns the exit code if the program should end here, having printed help, the version or an error.
    std::optional<int> parse(std::span<char*> arguments);

    bool needsDisplay() const { return screenshot.isEmpty() && exportPath.isEmpty(); }

    StartupOptions startup;
    QString script;
    // An id, a file or a folder.
    QString lesson;
    bool solved = false;
    bool present = false;
    QString page;
    QString screenshot;
    QString exportPath;
    // The only one to export, counted from 1.
    std::optional<std::size_t> command;
    // Counted over the whole script or lesson, from 1.
    std::optional<std::size_t> step;
    const View* view = nullptr;
    QSize size;
    std::optional<std::uint16_t> listen;
    std::optional<bool> dark;
};

} // namespace keyglass
