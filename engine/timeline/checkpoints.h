#pragma once

#include "engine/timeline/recording.h"

namespace keyglass {

struct Checkpoint {
    // It is the state after so many inputs.
    std::size_t inputs = 0;
    Simulation sim;
    // The last of those inputs, if it was slow enough to be worth keeping.
    RecordingPtr recording;
    // What replaying from the previous checkpoint to this one costs.
    Nanoseconds replayTime = 0;
};

// Saved states to replay from. They are spaced by replay time, and thin out to stay under a memory budget.
class Checkpoints {
public:
    static constexpr std::uint64_t defaultBudget = std::uint64_t{1} << 30;

    Checkpoints(const Simulation& start, std::uint64_t budgetBytes);

    // How much replay time should lie between checkpoints of such a state.
    static Nanoseconds spacingFor(const Simulation& sim);

    void add(Checkpoint checkpoint);
    void dropAfter(std::size_t inputs);
    // Makes the checkpoint after so many inputs the first, with the recording that stands for them.
    void startAt(std::size_t inputs, RecordingPtr recording);
    const Checkpoint& first() const { return m_checkpoints.front(); }
    const Checkpoint& latestUpTo(std::size_t inputs) const;
    const Checkpoint& earliestFrom(std::size_t inputs) const;
    std::size_t size() const { return m_checkpoints.size(); }

private:
    std::uint64_t heldBytes() const;
    void dropLeastUseful();

    std::vector<Checkpoint> m_checkpoints;
    std::uint64_t m_budgetBytes;
};

} // namespace keyglass
