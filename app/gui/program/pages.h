#pragma once

#include "app/gui/widgets/mainwindow.h"

namespace keyglass {

// Everything that the program has beside the sandbox. Without a data folder, nothing is kept.
void addPages(MainWindow& window, const Setup& setup, const QString& dataFolder);

} // namespace keyglass
