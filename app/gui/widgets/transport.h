#pragma once

#include <QFrame>

class QLabel;
class QProgressBar;
class QToolButton;

namespace keyglass {

class Player;
class StepSlider;
class TransportActions;

// Play, step, scrub and the clock. While a long command runs, its progress takes the slider's place.
class Transport : public QFrame {
    Q_OBJECT

public:
    Transport(Player& player, const TransportActions& actions, QWidget* parent);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    int roomOf(const QWidget& extra) const;
    void showExtrasThatFit();
    QToolButton* addButton(QAction* action, const char* role = "");
    QToolButton* addMenuButton();
    void buildRow();
    void buildMenus();
    void showProgress(std::optional<double> done);
    void showControls();
    void showClock();

    Player& m_player;
    const TransportActions& m_actions;
    QLabel* m_position = nullptr;
    QToolButton* m_speed = nullptr;
    StepSlider* m_slider = nullptr;
    QProgressBar* m_progress = nullptr;
    QToolButton* m_cancel = nullptr;
    QToolButton* m_present = nullptr;
    QLabel* m_clock = nullptr;
    QToolButton* m_clockState = nullptr;
    // What a narrow row does without, from the last. The Playback menu and the slider stand in for them.
    QList<QWidget*> m_extras;
};

} // namespace keyglass
