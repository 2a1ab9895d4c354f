#pragma once

#include "app/gui/sandbox/place.h"

#include <QFrame>

class QLabel;

namespace keyglass {

class CommandEdit;
class Player;
class Transcript;

class Console : public QFrame {
    Q_OBJECT

public:
    Console(Player& player, QWidget* parent);

    CommandEdit& edit() const { return *m_edit; }
    Transcript& transcript() const { return *m_transcript; }
    // Runs the lines as if typed. If one cannot be read, it says why, runs none and returns false.
    bool run(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void onEntered(const QString& text);
    void onAnswered(Conversation conversation);
    void complete();
    void showAside(const QString& text);
    void showWhereWeAre();
    void retranslate();

    Player& m_player;
    Transcript* m_transcript;
    QLabel* m_pastNotice;
    QLabel* m_busyNotice;
    QLabel* m_aside;
    CommandEdit* m_edit;
    // Its reply waits for the player's release.
    std::optional<Exchange> m_held;
};

} // namespace keyglass
