#pragma once

#include "app/core/settings.h"
#include "app/gui/sandbox/player.h"

#include <QMenu>

namespace keyglass {

class SandboxPage;

// Starting, opening and saving sandboxes. None of it asks about unsaved work, as the journal already has it.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    // The changes are those given on the command line, which apply to whatever is opened.
    FileMenu(SandboxPage& page, SetupChanges changes, QString journalFolder, QWidget* parent);

    void open(const QString& path, Player::Opening opening = Player::Opening::ShowEnd);
    void saveAs(const QString& path);
    // That of the script last opened or saved, without its folder and ending; or an empty string.
    QString scriptName() const;
    // Above Quit.
    void addSection(const QList<QAction*>& section);
    // The journal of the sandbox that was left last, or an empty string.
    QString lastWork() const;

private:
    void startNew();
    void askOpen();
    void askSave();
    void listRecentWork();
    void listJournals(const QString& folder, qsizetype most);

    SandboxPage& m_page;
    SetupChanges m_changes;
    QString m_journalFolder;
    QString m_lastPath;
    QMenu* m_recent;
    QAction* m_lastSeparator = nullptr;
};

} // namespace keyglass
