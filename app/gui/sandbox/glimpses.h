#pragma once

#include "app/gui/sandbox/sandbox.h"

#include <QElapsedTimer>

namespace keyglass {

// A copy of the state makes the run copy what it writes next, so a big state is shown less often.
Milliseconds glimpsePause(const Simulation& sim);

// Turns the progress of one long request into a few glimpses a second.
class Glimpses {
public:
    Glimpses();

    // Nothing if it is too soon. Without a state, it has only the share done.
    std::optional<Sandbox::Progress> take(double done, const Simulation* sim);

private:
    QElapsedTimer m_sinceGlimpse;
    QElapsedTimer m_sinceState;
    Milliseconds m_pause = 0;
    History m_readings;
};

} // namespace keyglass
