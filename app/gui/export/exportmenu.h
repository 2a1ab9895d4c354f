#pragma once

namespace keyglass {

class MainWindow;

// Adds the export actions to the File menu and to the context menu of every stage. They act on the stage that shows.
void addExporting(MainWindow& window);

} // namespace keyglass
