#pragma once

#include "engine/timeline/checkpoints.h"
#include "engine/timeline/history.h"
#include "engine/timeline/steplog.h"

namespace keyglass {

// A run as its inputs, numbered from 1. Going back is restoring a checkpoint and replaying: there is no undo code.
// If a progress handler throws Cancelled, the timeline is as it was before the call.
class Timeline {
public:
    struct Recorded {
        Reply reply;
        RecordingPtr recording;
    };

    explicit Timeline(const Setup& setup = {}, std::uint64_t checkpointBudget = Checkpoints::defaultBudget);
    // From a state that was made elsewhere, so the setup and the inputs do not reproduce this run.
    static Timeline startingFrom(const Simulation& start);

    const Setup& setup() const { return m_checkpoints.latestUpTo(0).sim.setup; }
    const Simulation& present() const { return m_present; }
    const std::vector<Input>& inputs() const { return m_inputs; }
    const History& history() const { return m_history; }
    std::size_t size() const { return m_inputs.size(); }
    std::size_t checkpointCount() const { return m_checkpoints.size(); }

    // Both append an input; the second also keeps a snapshot of each step.
    Reply run(const Input& input, const ProgressHandler& onProgress = {});
    Recorded record(const Input& input, const ProgressHandler& onProgress = {});

    enum class Detail : std::uint8_t { Steps, Summary };
    // A running clock. Returns null if nothing happened. Such time merges into one input, as does summarised time.
    RecordingPtr letTimePass(Milliseconds duration, Detail detail);

    // Drops the future, to branch from the state after this input.
    void dropAfter(std::size_t number);
    RecordingPtr recall(std::size_t number, const ProgressHandler& onProgress = {}) const;

    // The neighbouring input in which something happened; 0 if there is none.
    std::size_t eventBefore(std::size_t number) const;
    std::size_t eventAfter(std::size_t number) const;

private:
    Timeline(std::uint64_t checkpointBudget, Simulation start);

    Reply append(const Input& input, const StepHandler& onStep, const ProgressHandler& onProgress);
    void checkpointIfDue();
    Simulation stateAfter(std::size_t number, const ProgressHandler& onProgress) const;
    RecordingPtr finish(std::size_t number, std::vector<Moment> moments, const Simulation& after) const;

    Simulation m_present;
    std::vector<Input> m_inputs;
    std::vector<bool> m_eventful;
    Checkpoints m_checkpoints;
    History m_history;
    std::optional<Tally> m_openStretch; // from the start of the last input, while more time may merge into it
    RecordingPtr m_slowRecording;       // of the last input
    Nanoseconds m_timeSinceCheckpoint = 0;
};

} // namespace keyglass
