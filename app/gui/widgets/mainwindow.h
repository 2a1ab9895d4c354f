#pragma once

#include "app/core/settings.h"

#include <QMainWindow>

#include <functional>

class QBoxLayout;
class QMenuBar;
class QStackedWidget;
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

    // The page is made on its first visit, so that start-up does not wait for it.
    void addPage(const QString& name, std::function<QString()> title, std::function<QWidget*()> make);
    // Returns the page, or null for an unknown name. The first is "sandbox".
    QWidget* showPage(const QString& name);
    // One more menu of the sandbox. The top bar has little room, so a single item belongs in the Tools menu.
    QMenu& addMenu(std::function<QString()> title);
    QMenu& toolsMenu() const { return *m_toolsMenu; }

Q_SIGNALS:
    // By the user, in the window.
    void languageChosen();
    void themeChosen();

private:
    struct Page {
        QString name;
        std::function<QWidget*()> make;
        QToolButton* tab = nullptr;
        QWidget* widget = nullptr;
    };

    void addMenus();
    void addSettings(QBoxLayout& row);
    void addSwitches(QBoxLayout& row);
    void offerLastWork();

    SandboxPage* m_page;
    FileMenu* m_fileMenu;
    QStackedWidget* m_stack;
    QBoxLayout* m_tabs;
    // The sandbox's own menus, shown only with it.
    QWidget* m_sandboxTools;
    QMenuBar* m_menus;
    QMenu* m_toolsMenu = nullptr;
    std::vector<Page> m_pages;
};

} // namespace keyglass
