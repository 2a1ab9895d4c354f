#pragma once

class QAction;

namespace keyglass {

class MainWindow;

// Adds the glossary, the shortcut sheet, the key that goes to the picture, and the setting for reduced motion.
// Returns that setting's action.
QAction& addAccess(MainWindow& window);

} // namespace keyglass
