#pragma once

#include "app/gui/sandbox/sandbox.h"

#include <QElapsedTimer>
#include <QTimer>

namespace keyglass {

// Where on the timeline the user is looking, and what moves that on: playing steps, and the running clock.
// The clock waits while steps play and while the past is on screen, unless the sandbox listens for clients.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.5, 1.0, 2.0, 4.0, 8.0};
    static constexpr std::array clockSpeeds{1, 10, 60, 600};

    Player(const Setup& setup, const QString& journalFolder, QObject* parent = nullptr);

    Sandbox& sandbox() { return m_sandbox; }
    const Place& place() const { return m_place; }
    const Recording& recording() const { return *m_place.recording; }
    std::size_t position() const { return m_position; }
    const Moment& moment() const { return recording().moments[m_position]; }
    // The moment's state or, at the end, the present one.
    const Simulation& shownState() const { return isAtEnd() ? *m_place.present : moment().sim; }
    const Simulation& present() const { return *m_place.present; }

    bool isInPast() const { return m_place.next != 0; }
    bool isAtEnd() const { return !isInPast() && isOnLastStep(); }
    bool isPlaying() const { return m_stepTimer.isActive(); }
    double speed() const { return m_speed; }
    int stepMilliseconds() const;
    bool isClockOn() const { return m_clockTimer.isActive(); }
    bool isClockWaiting() const { return !isListening() && (isPlaying() || !isAtEnd()); }
    bool isListening() const { return m_sandbox.isListening(); }
    int clockSpeed() const { return m_clockSpeed; }

    // Typed while in the past, the commands branch from there.
    void submit(std::vector<ScriptLine> lines);
    enum class Opening : std::uint8_t { ShowEnd, PlayLastCommand };
    // Replaces the sandbox.
    void open(Opening opening, Sandbox::ScriptSource source);
    void switchServer(const Profile& server);

    void togglePlaying();
    void stepForward();
    void stepBack();
    void showStep(std::size_t position);
    // Plays that input from its first step.
    void replay(std::size_t number);
    void replayPrevious();
    void replayNext();
    void goToStart();
    void goToPresent();
    // Lets the next command play no further than this step, and holds its reply back, until released.
    void holdAt(std::size_t position);
    void release();
    bool isHolding() const { return m_hold.has_value(); }
    // Going back stops at the last step of this input, which keeps it and those before it out of sight. 0 hides none.
    void concealUpTo(std::size_t number) { m_concealed = number; }
    std::size_t concealed() const { return m_concealed; }
    void setSpeed(double speed);
    void setClockOn(bool on);
    void setClockSpeed(int factor);

Q_SIGNALS:
    // Another step is on screen.
    void moved();
    // The same step is, with the clock run on.
    void clockRan();
    void controlsChanged();
    void released();

private:
    enum class Arrival : std::uint8_t { FirstStep, LastStep, Play };

    bool isOnLastStep() const { return m_position + 1 == recording().moments.size(); }
    std::size_t firstReachableStep() const { return recording().number > m_concealed ? 0 : lastReachableStep(); }
    std::size_t lastReachableStep() const;
    void seek(std::size_t number, Arrival arrival);
    void arrive(const Place& place, Arrival arrival);
    void moveTo(std::size_t position);
    void takeQueuedSteps();
    void setPlaying(bool playing);
    void playOn();
    void runClock();
    void onAnswered(const Conversation& conversation, const Place& place);
    void onFound(const Place& place);
    void onTimePassed(const Place& place);
    void letIdleTimePass(Milliseconds duration);
    void onHeard(const News& news);
    void followNews();

    Sandbox m_sandbox;
    Place m_place;
    std::size_t m_position = 0;
    // The present, while idle ticks move it on.
    std::shared_ptr<Simulation> m_idlePresent;
    // What has happened since the input on screen, while that was the latest.
    std::optional<News> m_unseen;
    // Only the latest seek counts, and none once a command has been typed after it.
    std::optional<Arrival> m_arrival;
    int m_seeks = 0;
    int m_queuedSteps = 0; // pressed while a seek was under way; negative is back
    std::optional<std::size_t> m_hold;
    std::size_t m_concealed = 0;
    Opening m_opening = Opening::ShowEnd;
    bool m_branching = false;
    bool m_playsThrough = false;

    double m_speed = 1;
    QTimer m_stepTimer;
    int m_clockSpeed = 1;
    QTimer m_clockTimer;
    QElapsedTimer m_sinceClockRan;
};

} // namespace keyglass
