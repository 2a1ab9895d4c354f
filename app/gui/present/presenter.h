#pragma once

#include <QObject>
#include <QPointer>

#include <memory>
#include <optional>

namespace keyglass {

class ComparePage;
class MainWindow;
class Screen;
class Talk;
struct Conversation;
struct Place;
struct Profile;
struct Script;

// Puts what the window shows on a full-screen stage, and takes it off again.
class Presenter : public QObject {
    Q_OBJECT

public:
    explicit Presenter(MainWindow& window);
    ~Presenter() override;

    enum class From : std::uint8_t { Start, Here };
    // A lesson, a comparison, or else the sandbox.
    void present(From from = From::Start);
    // Returns once the first picture is there.
    void presentAndWait(From from);
    void leave();
    // Null unless something is on the stage.
    Talk* talk() const;
    bool isBusy() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void onAnswered(const Conversation& conversation, const Place& place);
    void presentSandbox(Script script, From from);
    void show(std::unique_ptr<Talk> talk);
    void offerExample();

    MainWindow& m_window;
    std::unique_ptr<Talk> m_talk;
    // The window owns it, and may end first.
    QPointer<Screen> m_screen;
    ComparePage* m_comparison = nullptr;
    const Profile* m_server = nullptr;
    bool m_clockWasOn = false;
    bool m_reading = false;
    // The sandbox holds a script, as against only what was typed or a state from elsewhere.
    bool m_scripted = false;
    bool m_handingBack = false;
    std::size_t m_lastCommand = 0;
    std::optional<std::size_t> m_leftAt;
};

// Adds the Compare page, and F5.
Presenter& addPresenting(MainWindow& window);

} // namespace keyglass
