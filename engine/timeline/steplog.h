#pragma once

#include "engine/store/simulation.h"
#include "engine/store/step.h"
#include "engine/timeline/input.h"

#include <functional>

namespace keyglass {

// Called with each step and the state at that moment.
using StepHandler = std::function<void(const Step&, const Simulation&)>;
// Called during a long input with the share done. May throw Cancelled.
using ProgressHandler = std::function<void(double, const Simulation&)>;

constexpr std::size_t stepLimit = 48;

// Passes an input's progress on, if there is a handler.
class ProgressWatch : public Observer {
public:
    explicit ProgressWatch(const ProgressHandler& handler) : m_onProgress(handler) {}

    void onProgress(double done, const Simulation& sim) final;
    bool sawProgress() const { return m_sawProgress; }

private:
    const ProgressHandler& m_onProgress;
    bool m_sawProgress = false;
};

// The figures that an Outcome is measured from.
class Tally {
public:
    explicit Tally(const Simulation& sim);
    // It is about the database that the sender of the input has selected.
    Step outcome(const Simulation& later, bool stepsLeftOut, const Input& input = {}) const;

private:
    Stats m_stats;
    Milliseconds m_time;
    std::uint64_t m_keys;
    std::uint64_t m_memory;
};

// Applies the input and tells it as a person would want it: at most stepLimit steps, closed by an Outcome step if
// there were none, there were more, or a command let time pass after the last. Without a step handler it only reports
// progress.
Reply applyWithSteps(Simulation& sim, const Input& input, const StepHandler& onStep,
                     const ProgressHandler& onProgress = {});

} // namespace keyglass
