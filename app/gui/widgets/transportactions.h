#pragma once

#include <QAction>

namespace keyglass {

class Player;

// Every way to move along the timeline, with its key. The transport bar and the menu share them.
class TransportActions : public QObject {
    Q_OBJECT

public:
    TransportActions(Player& player, QWidget* owner);

    // In menu order, with null for a separator.
    QList<QAction*> all() const;

    QAction* const play;
    QAction* const back;
    QAction* const forward;
    QAction* const previousCommand;
    QAction* const nextCommand;
    QAction* const start;
    QAction* const present;
    QAction* const slower;
    QAction* const faster;
    QAction* const clock;
    QAction* const clockFaster;
    QAction* const nextTick;
    QAction* const addSecond;
    QAction* const addMinute;
    QAction* const cancel;

Q_SIGNALS:
    void commandRequested(const QString& line);

private:
    void retranslate();

    Player& m_player;
};

} // namespace keyglass
