#pragma once

#include "app/gui/interview/coach.h"
#include "app/gui/interview/pane.h"

#include <QPointer>
#include <QTimer>

namespace keyglass {
class SandboxPage;
class Stagehand;
} // namespace keyglass

namespace keyglass::interview {

// Plays a proof, or the long answer, on a sandbox page, and is the card above that page's console.
class Theatre : public Pane {
    Q_OBJECT

public:
    explicit Theatre(SandboxPage& page);

    void present(const Acts& acts);

Q_SIGNALS:
    void closed();
    // The last beat of timed acts was reached. It gives the seconds that each took.
    void rehearsed(const std::vector<int>& seconds);

protected:
    void fill() override;

private:
    struct Place {
        std::size_t act = 0;
        std::size_t beat = 0;
    };

    const Act& act() const { return m_acts[m_places[m_index].act]; }
    const Beat& beat() const { return act().beats[m_places[m_index].beat]; }
    void fillButtons();
    void goTo(std::size_t index);
    void finish();
    void showClock();

    Stagehand* m_stagehand;
    Acts m_acts;
    std::vector<Place> m_places;
    std::size_t m_index = 0;
    std::vector<int> m_seconds;
    QTimer m_clock;
    QPointer<QLabel> m_clockLabel;
};

} // namespace keyglass::interview
