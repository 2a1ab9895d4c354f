#pragma once

#include "app/core/settings.h"

#include <QMainWindow>

#include <functional>

class QBoxLayout;
class QMenuBar;
class QToolButton;

namespace keyglass {

class FileMenu;
class PageArea;
class ProfileChooser;
class SandboxPage;
class TopBar;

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
    // It is there on every page.
    QMenu& viewMenu() const { return *m_viewMenu; }

    QWidget* currentPage() const { return m_currentPage; }
    const QString& journalFolder() const { return m_journalFolder; }
    // Fills the screen with the widget, which it adopts. Null brings the window and its page back.
    void showAlone(QWidget* widget);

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
    void addViewMenu(QBoxLayout& row);
    void addSettings(QBoxLayout& row);
    void addSwitches(QBoxLayout& row);
    void offerLastWork();
    void nameShownServer();

    QString m_journalFolder;
    SandboxPage* m_page;
    FileMenu* m_fileMenu;
    PageArea* m_area;
    TopBar* m_topBar;
    ProfileChooser* m_profile;
    // The sandbox's own menus, shown only with it.
    QWidget* m_sandboxTools;
    QMenuBar* m_menus;
    QMenu* m_toolsMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QWidget* m_currentPage = nullptr;
    Qt::WindowStates m_usualState;
    std::vector<Page> m_pages;
};

} // namespace keyglass
