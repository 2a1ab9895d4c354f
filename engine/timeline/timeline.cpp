#include "engine/timeline/timeline.h"

#include "engine/commands/namedkey.h"

#include <chrono>

namespace keyglass {
namespace {

constexpr double readingsPerLongInput = 100;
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
        m_inputs.emplace_back();
        m_eventful.push_back(false);
        m_openStretch = before;
        m_slowRecording = nullptr;
    }
    m_inputs.back().duration += duration;
    m_history.read(size(), m_present);
    if (!eventful)
        return nullptr;
    m_eventful.back() = true;
    if (ownInput)
        m_openStretch.reset();
    else
        moments.push_back({m_openStretch->outcome(m_present, true), m_present});
    return finish(size(), std::move(moments), m_present);
}

void Timeline::dropAfter(std::size_t number)
{
    m_present = stateAfter(number, {});
    m_inputs.resize(number);
    m_eventful.resize(number);
    m_checkpoints.dropAfter(number);
    m_history.dropAfter(number);
    m_openStretch.reset();
    m_slowRecording = nullptr;
    m_timeSinceCheckpoint = Checkpoints::spacingFor(m_present);
}

RecordingPtr Timeline::recall(std::size_t number, const ProgressHandler& onProgress) const
{
    if (number == size() && m_slowRecording)
        return m_slowRecording;
    if (const Checkpoint& nearest = m_checkpoints.latestUpTo(number); nearest.inputs == number) {
        if (nearest.recording)
            return nearest.recording;
        if (number == 0)
            return finish(0, {{Tally(nearest.sim).outcome(nearest.sim, false), nearest.sim}}, nearest.sim);
    }
    Simulation sim = stateAfter(number - 1, onProgress);
    std::vector<Moment> moments;
    applyWithSteps(sim, m_inputs[number - 1], keepIn(moments), onProgress);
    return finish(number, std::move(moments), sim);
}

std::size_t Timeline::eventBefore(std::size_t number) const
{
    while (number > 1) {
        if (m_eventful[--number - 1])
            return number;
    }
    return 0;
}

std::size_t Timeline::eventAfter(std::size_t number) const
{
    while (number < size()) {
        if (m_eventful[number++])
            return number;
    }
    return 0;
}

Reply Timeline::append(const Input& input, const StepHandler& onStep, const ProgressHandler& onProgress)
{
    checkpointIfDue();
    const Nanoseconds start = wallTime();
    const std::size_t number = size() + 1;
    double lastRead = -1;
    const auto readAndReport = [&](double done, const Simulation& sim) {
        if (done - lastRead >= 0.99 / readingsPerLongInput) {
            lastRead = done;
            m_history.read(number, sim);
        }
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
    m_inputs.push_back(input);
    m_eventful.push_back(true);
    m_history.read(number, m_present);
    m_openStretch.reset();
    m_slowRecording = nullptr;
    m_timeSinceCheckpoint += wallTime() - start;
    return reply;
}

void Timeline::checkpointIfDue()
{
    const bool due = m_slowRecording || m_timeSinceCheckpoint >= Checkpoints::spacingFor(m_present);
    if (!due || m_checkpoints.latestUpTo(size()).inputs == size())
        return;
    m_checkpoints.add({size(), m_present, m_slowRecording, std::exchange(m_timeSinceCheckpoint, 0)});
    m_openStretch.reset();
}

Simulation Timeline::stateAfter(std::size_t number, const ProgressHandler& onProgress) const
{
    const Checkpoint& nearest = m_checkpoints.latestUpTo(number);
    Simulation sim = nearest.sim;
    for (std::size_t index = nearest.inputs; index < number; ++index)
        applyWithSteps(sim, m_inputs[index], {}, onProgress);
    return sim;
}

RecordingPtr Timeline::finish(std::size_t number, std::vector<Moment> moments, const Simulation& after) const
{
    moments.back().sim = after;
    Recording recording{number, number == 0 ? Input{} : m_inputs[number - 1], std::move(moments)};
    for (std::size_t back = 1; back <= std::min(number, subjectSearchDepth) && !recording.subject; ++back)
        recording.subject = subjectOf(m_inputs[number - back]);
    return std::make_shared<const Recording>(std::move(recording));
}

} // namespace keyglass
