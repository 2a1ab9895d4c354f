#include "engine/timeline/steplog.h"

namespace keyglass {
namespace {

class StepLog final : public Observer {
public:
    StepLog(const StepHandler& stepHandler, const ProgressHandler& progressHandler)
        : m_onStep(stepHandler), m_onProgress(progressHandler)
    {
    }

    bool wantsSteps() const override { return m_onStep && m_steps < stepLimit; }
    void onStepsLeftOut() override { m_leftOut = true; }

    void onStep(const Step& step, const Simulation& sim) override
    {
        ++m_steps;
        m_onStep(step, sim);
    }

    void onProgress(double done, const Simulation& sim) override
    {
        if (m_onProgress)
            m_onProgress(done, sim);
    }

    bool leftStepsOut() const { return m_leftOut; }
    bool toldEverything() const { return m_steps > 0 && !m_leftOut; }

private:
    const StepHandler& m_onStep;
    const ProgressHandler& m_onProgress;
    std::size_t m_steps = 0;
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

Reply applyWithSteps(Simulation& sim, const Input& input, const StepHandler& onStep, const ProgressHandler& onProgress)
{
    StepLog log(onStep, onProgress);
    if (!onStep)
        return apply(sim, input, &log);

    const Stats stats = sim.stats;
    const Milliseconds start = sim.now;
    const std::uint64_t keys = sim.keyCount();
    const std::uint64_t memory = sim.usedMemory();
    Reply reply = apply(sim, input, &log);
    if (!log.toldEverything() || sim.now != start) {
        const step::Outcome outcome{.timePassed = std::max<Milliseconds>(sim.now - start, 0),
                                    .keyChange = change(keys, sim.keyCount()),
                                    .memoryChange = change(memory, sim.usedMemory()),
                                    .expired = rise(stats.expiredKeys, sim.stats.expiredKeys),
                                    .evicted = rise(stats.evictedKeys, sim.stats.evictedKeys),
                                    .hits = rise(stats.hits, sim.stats.hits),
                                    .misses = rise(stats.misses, sim.stats.misses),
                                    .stepsLeftOut = log.leftStepsOut()};
        onStep({outcome, {.database = sim.databaseOf(consoleClient)}}, sim);
    }
    return reply;
}

} // namespace keyglass
