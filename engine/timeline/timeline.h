#pragma once

#include "engine/timeline/burst.h"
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

    const Setup& setup() const { return m_checkpoints.first().sim.setup; }
    const Simulation& present() const { return m_present; }
    const History& history() const { return m_history; }
    std::size_t size() const { return m_forgotten + m_entries.size(); }
    std::size_t checkpointCount() const { return m_checkpoints.size(); }
    // If not, the inputs below match their numbers.
    bool hasTakenAFlood() const;
    // Of a burst, only the opening words.
    const Input& inputAt(std::size_t number) const { return entry(number).input; }
    // Null if that input is no burst.
    const Burst* burstAt(std::size_t number) const { return entry(number).burst.get(); }
    // Hands over the input, or all those that a burst holds.
    void unpack(std::size_t number, const std::function<void(const Input&)>& take) const;
    // All that are not forgotten, unpacked.
    std::vector<Input> inputs() const;

    // Both append an input; the second also keeps a snapshot of each step.
    Reply run(const Input& input, const ProgressHandler& onProgress = {});
    Recorded record(const Input& input, const ProgressHandler& onProgress = {});

    enum class Detail : std::uint8_t { Steps, Summary };
    // A running clock. Returns null if nothing happened. Such time merges into one input, as does summarised time.
    RecordingPtr letTimePass(Milliseconds duration, Detail detail);

    // A flood of clients' commands counts as one input, a burst, with one step that sums it up. The burst grows until
    // it is ended or another input comes.
    Reply runInBurst(ClientId client, const Arguments& arguments, const ProgressHandler& onProgress = {});
    // Null unless one is growing. The next two need one.
    const Burst* growingBurst() const { return m_burstStart ? m_entries.back().burst.get() : nullptr; }
    void letTimePassInBurst(Milliseconds duration);
    // Also takes a reading for the charts.
    RecordingPtr sumUpBurst();
    void endBurst();

    // If the inputs take more than the budget, the oldest give way to the state that they led to.
    void forgetBeyond(std::uint64_t budgetBytes);
    // So many inputs. Recalling any of them gives the sum of all.
    std::size_t forgotten() const { return m_forgotten; }

    // Drops the future, to branch from the state after this input.
    void dropAfter(std::size_t number);
    RecordingPtr recall(std::size_t number, const ProgressHandler& onProgress = {}) const;

    // The neighbouring input in which something happened; 0 if there is none.
    std::size_t eventBefore(std::size_t number) const;
    std::size_t eventAfter(std::size_t number) const;

private:
    struct Entry {
        // For a burst, the opening words of its first command.
        Input input;
        // Changed only while it grows, when the timeline must not be copied.
        std::shared_ptr<Burst> burst;
        bool eventful = true;
        // What all the entries before it take, forgotten ones too.
        std::uint64_t bytesBefore = 0;
    };

    Timeline(std::uint64_t checkpointBudget, Simulation start);

    const Entry& entry(std::size_t number) const { return m_entries[number - m_forgotten - 1]; }
    void add(Entry added);
    std::uint64_t bytesUpTo(std::size_t number) const;
    Reply append(const Input& input, const StepHandler& onStep, const ProgressHandler& onProgress);
    void beginBurst(ClientId client, const Arguments& first);
    void checkpointIfDue();
    void checkpoint();
    Simulation stateAfter(std::size_t number, const ProgressHandler& onProgress) const;
    void replay(Simulation& sim, std::size_t number, const StepHandler& onStep,
                const ProgressHandler& onProgress) const;
    RecordingPtr sumUp(std::size_t number, const Tally& before, const Simulation& after) const;
    RecordingPtr finish(std::size_t number, std::vector<Moment> moments, const Simulation& after) const;

    Simulation m_present;
    std::size_t m_forgotten = 0;
    std::vector<Entry> m_entries;
    Checkpoints m_checkpoints;
    History m_history;
    std::optional<Tally> m_openStretch; // from the start of the last input, while more time may merge into it
    std::optional<Tally> m_burstStart;  // while the last input is a growing burst
    RecordingPtr m_slowRecording;       // of the last input
    Nanoseconds m_timeSinceCheckpoint = 0;
};

} // namespace keyglass
