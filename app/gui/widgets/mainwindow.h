#pragma once

#include "app/core/settings.h"

#include <QMainWindow>

class QBoxLayout;
class QMenuBar;
class QToolButton;

namespace keyglass {

class FileMenu;
class SandboxPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    // Without a data folder, typed work is not kept.
    MainWindow(const SetupChanges& changes, const QString& dataFolder);

    SandboxPage& sandboxPage() const { return *m_page; }
    FileMenu& fileMenu() const { return *m_fileMenu; }

Q_SIGNALS:
    // By the user, in the window.
    void languageChosen();
    void themeChosen();

private:
    void addMenus(QMenuBar& bar);
    void addSwitches(QBoxLayout& row);
    void offerLastWork();

    SandboxPage* m_page;
    FileMenu* m_fileMenu;
};

} // namespace keyglass
