#pragma once

#include <exception>

namespace keyglass {

struct Simulation;
struct Step;

// Thrown by an observer to abandon a long input. The simulation is left half-way: restore a copy taken before.
struct Cancelled : std::exception {};

// Watches one input. It may copy the simulation it is shown; watching never changes a run.
class Observer {
public:
    virtual ~Observer() = default;

    virtual bool wantsSteps() const { return false; }
    virtual void onStep(const Step& /*step*/, const Simulation& /*sim*/) {}
    // The input did more than its steps tell.
    virtual void onStepsLeftOut() {}
    // Called every so often during a long input, with the share that is done. May throw Cancelled.
    virtual void onProgress(double /*done*/, const Simulation& /*sim*/) {}
};

} // namespace keyglass
