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

    // Prints the steps, but for the first few if they have been told already, and the reply.
    Reply run(Arguments arguments, std::size_t stepsTold = 0);
    // Prints the first steps that the command would take, narrated or not, and changes nothing.
    void foretell(const Arguments& arguments, std::size_t steps) const;
    void setNarrated(bool narrated) { m_narrated = narrated; }
    // Tells what happened only if keys went.
    void letTimePass(Milliseconds duration);

private:
    Reply applyAndNarrate(const Input& input, QStringList& story);

    Simulation m_sim;
    bool m_narrated;
};

} // namespace keyglass
