#include "engine/timeline/steplog.h"

#include "engine/timeline/client.h"

namespace keyglass {
namespace {

class StepLog final : public ProgressWatch {
public:
    StepLog(const StepHandler& stepHandler, const ProgressHandler& progressHandler)
        : ProgressWatch(progressHandler), m_onStep(stepHandler)
    {
    }

    bool wantsSteps() const override { return m_onStep && m_steps < stepLimit; }
    void onStepsLeftOut() override { m_leftOut = true; }

    void onStep(const Step& step, const Simulation& sim) override
    {
        ++m_steps;
        m_lastStepTime = sim.now;
        m_onStep(step, sim);
    }

    bool leftStepsOut() const { return m_leftOut; }
    bool toldEverything() const { return m_steps > 0 && !m_leftOut; }
    Milliseconds lastStepTime() const { return m_lastStepTime; }

private:
    const StepHandler& m_onStep;
    std::size_t m_steps = 0;
    Milliseconds m_lastStepTime = 0;
    bool m_leftOut = false;
};

// Counters fall when they are reset, which is no event to report.
std::uint64_t rise(std::uint64_t before, std::uint64_t after)
{
    return after > before ? after - before : 0;
}

std::int64_t change(std::uint64_t before, std::uint64_t after)
{
    return static_cast<std::int64_t>(after - before);
}

} // namespace

void ProgressWatch::onProgress(double done, const Simulation& sim)
{
    m_sawProgress = true;
    if (m_onProgress)
        m_onProgress(done, sim);
}

Tally::Tally(const Simulation& sim)
    : m_stats(sim.stats), m_time(sim.now), m_keys(sim.keyCount()), m_memory(sim.usedMemory())
{
}

Step Tally::outcome(const Simulation& later, bool stepsLeftOut, const Input& input) const
{
    const ClientId sender = clientCommandIn(input).value_or(ClientCommand{}).client;
    return {step::Outcome{.timePassed = std::max<Milliseconds>(later.now - m_time, 0),
                          .keyChange = change(m_keys, later.keyCount()),
                          .memoryChange = change(m_memory, later.usedMemory()),
                          .expired = rise(m_stats.expiredKeys, later.stats.expiredKeys),
                          .evicted = rise(m_stats.evictedKeys, later.stats.evictedKeys),
                          .hits = rise(m_stats.hits, later.stats.hits),
                          .misses = rise(m_stats.misses, later.stats.misses),
                          .stepsLeftOut = stepsLeftOut},
            {.database = later.databaseOf(sender)}};
}

Reply applyWithSteps(Simulation& sim, const Input& input, const StepHandler& onStep, const ProgressHandler& onProgress)
{
    StepLog log(onStep, onProgress);
    if (!onStep)
        return apply(sim, input, &log);

    const Tally before(sim);
    Reply reply = apply(sim, input, &log);
    if (!log.toldEverything() || (input.isCommand() && log.lastStepTime() != sim.now))
        onStep(before.outcome(sim, log.leftStepsOut(), input), sim);
    return reply;
}

} // namespace keyglass
