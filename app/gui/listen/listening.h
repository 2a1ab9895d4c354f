#pragma once

#include <QString>

namespace keyglass {

class MainWindow;

// Adds the menu item that lets Redis clients drive the sandbox, and the bar that shows when they can.
void addListening(MainWindow& window);

// On 127.0.0.1; port 0 picks a free one. Prints the address on standard output.
// Returns an error message, or an empty string.
QString listenAndWait(MainWindow& window, std::uint16_t port);

} // namespace keyglass
