#pragma once

#include "engine/timeline/steplog.h"

#include <QString>

namespace keyglass {

// A step in words, in the current language. All three are plain text.
struct Caption {
    QString sentence;
    QString reason;
    // The function of the server's source that the step models, if there is one, and that server's name.
    QString source;
    QString server;
};

// The simulation is the state at that step, and the input is what the step belongs to.
Caption narrate(const Step& step, const Simulation& sim, const Input& input);

} // namespace keyglass
