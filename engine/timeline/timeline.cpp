#include "engine/timeline/timeline.h"

#include "engine/commands/namedkey.h"
#include "engine/timeline/client.h"
#include "engine/timeline/readingpace.h"

#include <chrono>

namespace keyglass {
namespace {

constexpr std::size_t subjectSearchDepth = 64;
constexpr Nanoseconds slowInput = 20 * cost::millisecond;

// Wall time only decides where checkpoints go, never what a run does.
Nanoseconds wallTime()
{
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

StepHandler keepIn(std::vector<Moment>& moments)
{
    return [&moments](const Step& step, const Simulation& sim) { moments.push_back({step, sim}); };
}

// Then another reading costs next to nothing.
bool wasSurveyedNow(const History& history, const Simulation& sim)
{
    const std::vector<Reading> last = history.latest(SIZE_MAX, 1);
    return !last.empty() && last.back().elapsed == sim.elapsed();
}

// As its sender wrote it, without SIM CLIENT.
Input asSent(const Input& input)
{
    std::optional<ClientCommand> command = clientCommandIn(input);
    return command ? Input{std::move(command->arguments)} : input;
}

std::optional<std::string> subjectOf(const Input& input)
{
    const Command* command = findCommand(input.arguments);
    const std::string* key = command != nullptr ? keyNamedBy(*command, input.arguments) : nullptr;
    return key != nullptr ? std::optional(*key) : std::nullopt;
}

} // namespace

Timeline::Timeline(const Setup& setup, std::uint64_t checkpointBudget) : Timeline(checkpointBudget, Simulation(setup))
{
}

Timeline Timeline::startingFrom(const Simulation& start)
{
    return {Checkpoints::defaultBudget, start};
}

Timeline::Timeline(std::uint64_t checkpointBudget, Simulation start)
    : m_present(std::move(start)), m_checkpoints(m_present, checkpointBudget)
{
    m_history.read(0, m_present);
}

void Timeline::unpack(std::size_t number, const std::function<void(const Input&)>& take) const
{
    if (const Entry& wanted = entry(number); wanted.burst)
        wanted.burst->unpack(take);
    else
        take(wanted.input);
}

std::vector<Input> Timeline::inputs() const
{
    std::vector<Input> all;
    for (std::size_t number = m_forgotten + 1; number <= size(); ++number)
        unpack(number, [&all](const Input& input) { all.push_back(input); });
    return all;
}

Reply Timeline::run(const Input& input, const ProgressHandler& onProgress)
{
    return append(input, {}, onProgress);
}

Timeline::Recorded Timeline::record(const Input& input, const ProgressHandler& onProgress)
{
    const Nanoseconds start = wallTime();
    std::vector<Moment> moments;
    Recorded recorded{append(input, keepIn(moments), onProgress)};
    recorded.recording = finish(size(), std::move(moments), m_present);
    if (wallTime() - start > slowInput)
        m_slowRecording = recorded.recording;
    return recorded;
}

RecordingPtr Timeline::letTimePass(Milliseconds duration, Detail detail)
{
    checkpointIfDue();
    const Nanoseconds start = wallTime();
    const Tally before(m_present);
    std::vector<Moment> moments;
    bool eventful = false;
    applyWithSteps(m_present, {.duration = duration}, [&](const Step& step, const Simulation& sim) {
        eventful = eventful || step.as<step::Outcome>() == nullptr;
        if (eventful && detail == Detail::Steps)
            moments.push_back({step, sim});
    });
    m_timeSinceCheckpoint += wallTime() - start;

    const bool ownInput = !moments.empty();
    if (!m_openStretch || ownInput) {
        add({.eventful = false});
        m_openStretch = before;
    }
    m_entries.back().input.duration += duration;
    m_history.read(size(), m_present);
    if (!eventful)
        return nullptr;
    m_entries.back().eventful = true;
    if (ownInput)
        m_openStretch.reset();
    else
        moments.push_back({m_openStretch->outcome(m_present, true), m_present});
    return finish(size(), std::move(moments), m_present);
}

void Timeline::dropAfter(std::size_t number)
{
    number = std::max(number, m_forgotten);
    m_present = stateAfter(number, {});
    m_entries.resize(number - m_forgotten);
    m_burstStart.reset();
    m_checkpoints.dropAfter(number);
    m_history.dropAfter(number);
    m_openStretch.reset();
    m_slowRecording = nullptr;
    m_timeSinceCheckpoint = Checkpoints::spacingFor(m_present);
}

RecordingPtr Timeline::recall(std::size_t number, const ProgressHandler& onProgress) const
{
    number = std::max(number, m_forgotten);
    if (number == size() && m_burstStart)
        return sumUp(number, *m_burstStart, m_present);
    if (number == size() && m_slowRecording)
        return m_slowRecording;
    if (const Checkpoint& nearest = m_checkpoints.latestUpTo(number); nearest.inputs == number) {
        if (nearest.recording)
            return nearest.recording;
        if (number == 0)
            return finish(0, {{Tally(nearest.sim).outcome(nearest.sim, false), nearest.sim}}, nearest.sim);
    }
    Simulation sim = stateAfter(number - 1, onProgress);
    const Tally before(sim);
    std::vector<Moment> moments;
    replay(sim, number, keepIn(moments), onProgress);
    return entry(number).burst ? sumUp(number, before, sim) : finish(number, std::move(moments), sim);
}

std::size_t Timeline::eventBefore(std::size_t number) const
{
    while (number > m_forgotten + 1) {
        if (entry(--number).eventful)
            return number;
    }
    return m_forgotten;
}

std::size_t Timeline::eventAfter(std::size_t number) const
{
    for (number = std::max(number, m_forgotten); number < size();) {
        if (entry(++number).eventful)
            return number;
    }
    return 0;
}

void Timeline::add(Entry added)
{
    added.bytesBefore = bytesUpTo(size());
    m_entries.push_back(std::move(added));
    m_openStretch.reset();
    m_slowRecording = nullptr;
}

Reply Timeline::append(const Input& input, const StepHandler& onStep, const ProgressHandler& onProgress)
{
    checkpointIfDue();
    const Nanoseconds start = wallTime();
    const std::size_t number = size() + 1;
    ReadingPace pace(number, static_cast<bool>(onStep), m_present);
    const auto readAndReport = [&](double done, const Simulation& sim) {
        if (pace.isDue(done, sim))
            m_history.read(number, sim);
        if (onProgress)
            onProgress(done, sim);
    };

    Reply reply;
    try {
        reply = applyWithSteps(m_present, input, onStep, std::cref(readAndReport));
    } catch (const Cancelled&) {
        dropAfter(size());
        throw;
    }
    add({input});
    if (pace.isDueAtEnd(m_present) || wasSurveyedNow(m_history, m_present))
        m_history.read(number, m_present);
    m_timeSinceCheckpoint += wallTime() - start;
    return reply;
}

void Timeline::checkpointIfDue()
{
    endBurst();
    if (m_slowRecording || m_timeSinceCheckpoint >= Checkpoints::spacingFor(m_present))
        checkpoint();
}

void Timeline::checkpoint()
{
    if (m_checkpoints.latestUpTo(size()).inputs == size())
        return;
    m_checkpoints.add({size(), m_present, m_slowRecording, std::exchange(m_timeSinceCheckpoint, 0)});
    m_openStretch.reset();
}

Simulation Timeline::stateAfter(std::size_t number, const ProgressHandler& onProgress) const
{
    const Checkpoint& nearest = m_checkpoints.latestUpTo(number);
    Simulation sim = nearest.sim;
    for (std::size_t next = nearest.inputs + 1; next <= number; ++next)
        replay(sim, next, {}, onProgress);
    return sim;
}

void Timeline::replay(Simulation& sim, std::size_t number, const StepHandler& onStep,
                      const ProgressHandler& onProgress) const
{
    ProgressWatch watch(onProgress);
    if (const Entry& replayed = entry(number); replayed.burst)
        replayed.burst->applyTo(sim, &watch);
    else
        applyWithSteps(sim, replayed.input, onStep, onProgress);
}

RecordingPtr Timeline::sumUp(std::size_t number, const Tally& before, const Simulation& after) const
{
    return finish(number, {{before.outcome(after, true, entry(number).input), after}}, after);
}

RecordingPtr Timeline::finish(std::size_t number, std::vector<Moment> moments, const Simulation& after) const
{
    // By the end of the input, whatever was loose at the last step has been linked or freed.
    Moment& last = moments.back();
    last.sim = after;
    last.step.focus = {.database = last.step.focus.database, .name = std::move(last.step.focus.name)};

    Recording recording{number, number == 0 ? Input{} : asSent(entry(number).input), std::move(moments)};
    for (std::size_t back = 0; back < std::min(number - m_forgotten, subjectSearchDepth) && !recording.subject; ++back)
        recording.subject = subjectOf(asSent(entry(number - back).input));
    return std::make_shared<const Recording>(std::move(recording));
}

} // namespace keyglass
