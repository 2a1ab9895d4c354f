#pragma once

#include "app/lessons/scope.h"
#include "tests/conformance/support/realserver.h"

#include <set>

namespace keyglass::lessons {

// Repeats a lesson on its profile's real server as it plays, and compares what the lesson shows and reads: replies,
// probes and used_memory. It follows from each empty server until chance or timing has a say in the state.
class RealReplay final : public Witness {
public:
    struct Tally {
        int replies = 0;
        int probes = 0;
        int memoryReadings = 0;
        // Commands, probes and INFO fields that were not compared.
        int leftOut = 0;
    };

    explicit RealReplay(const Setup& setup = {}) : m_sim(setup) {}

    const Tally& tally() const { return m_tally; }
    const QStringList& differences() const { return m_differences; }

    void onCommand(const Arguments& command, const Reply& reply, const Simulation& sim) override;
    void onProbe(const Arguments& command, const Reply& reply) override;
    void onInfoField(const QString& name, const Simulation& sim) override;
    void onAside(bool begins) override { m_aside = begins; }

private:
    // Started on first use, with the simulation's options.
    test::RealServer& server(const Simulation& sim);
    // Returns false if the real server cannot be made to do the same.
    bool imitate(const Arguments& command, const Simulation& before);
    // Returns false if the reply may rightly differ.
    bool compare(const Arguments& command, Reply model, Reply real);
    // Text in two languages reads each figure twice.
    bool isNew(const std::string& reading) { return !m_aside && m_read.insert(reading).second; }

    std::unique_ptr<test::RealServer> m_server;
    std::int64_t m_baseline = 0;
    Simulation m_sim;
    bool m_following = true;
    bool m_aside = false;
    std::set<std::string> m_read;
    Tally m_tally;
    QStringList m_differences;
};

} // namespace keyglass::lessons
