#pragma once

#include "app/lessons/expression.h"
#include "engine/timeline/steplog.h"

namespace keyglass::lessons {

// In characters: of one text with its figures filled in, and of one list of commands.
constexpr qsizetype longestText = 2'000'000;

// Told what a lesson does and reads as it plays.
class Witness {
public:
    virtual ~Witness() = default;

    // May throw Cancelled.
    virtual void onProgress() {}
    // The simulation is the state after the command.
    virtual void onCommand(const Arguments& /*command*/, const Reply& /*reply*/, const Simulation& /*sim*/) {}
    virtual void onProbe(const Arguments& /*command*/, const Reply& /*reply*/) {}
    virtual void onInfoField(const QString& /*name*/, const Simulation& /*sim*/) {}
    // What happens between the two calls is on a copy, such as a goal's cheats.
    virtual void onAside(bool /*begins*/) {}
};

// All that an expression can see, at one point of a lesson. Copying it is cheap.
struct Scope {
    explicit Scope(const Setup& setup = {}, Witness* watching = nullptr) : sim(setup), witness(watching) {}

    // Runs the command, and keeps its reply and steps.
    void run(const Arguments& command);

    Simulation sim;
    std::map<QString, Value> saved;
    Reply reply;
    std::vector<Step> steps;
    // The commands that the learner has got through towards a goal.
    std::vector<Arguments> typed;
    Witness* witness;
};

// These throw a Mistake.
Value evaluate(const Expression& expression, const Scope& scope);
// Throws unless the condition holds, and then says what its sides came to.
void require(const Expression& condition, const Scope& scope);
void requireShort(qsizetype characters);
Arguments spelledCommand(const QString& line);

} // namespace keyglass::lessons
