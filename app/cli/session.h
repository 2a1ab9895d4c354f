#pragma once

#include "engine/timeline/input.h"

#include <QStringList>

namespace keyglass {

// A simulation whose steps and replies go to standard output.
// Once interrupted, a long input throws Cancelled and leaves the simulation half-way.
class Session {
public:
    Session(const Setup& setup, bool narrated) : m_sim(setup), m_narrated(narrated) {}

    Simulation& sim() { return m_sim; }

    // Prints the steps and the reply.
    Reply run(Arguments arguments);
    // Tells what happened only if keys went.
    void letTimePass(Milliseconds duration);

private:
    Reply applyAndNarrate(const Input& input, QStringList& story);

    Simulation m_sim;
    bool m_narrated;
};

} // namespace keyglass
