#include "engine/store/context.h"

#include "engine/heap/sharedpages.h"

namespace keyglass {

Context::Context(Simulation& simulation, Observer* observer, ClientId clientId)
    : sim(simulation), client(clientId), database(simulation.databaseOf(clientId)), m_observer(observer),
      m_tracing(observer != nullptr && observer->wantsSteps()), m_copiesReported(sim.heap.sharedPages().copyCount())
{
}

void Context::leaveOutSteps()
{
    if (std::exchange(m_tracing, false))
        m_observer->onStepsLeftOut();
}

void Context::reportProgress(double done)
{
    if (m_observer != nullptr)
        m_observer->onProgress(done, sim);
}

void Context::reportAlways(Step::Detail detail)
{
    clearFocus();
    if (m_observer != nullptr && (m_tracing || m_observer->wantsSteps()))
        send(std::move(detail));
    m_copiesReported = sim.heap.sharedPages().copyCount();
}

void Context::reportCopies()
{
    const std::uint64_t count = sim.heap.sharedPages().copyCount();
    const std::uint64_t oldest = count - std::min<std::uint64_t>(count, SharedPages::rememberedCopies);
    for (std::uint64_t number = std::max(std::exchange(m_copiesReported, count), oldest); number < count && m_tracing;
         ++number) {
        const SharedPages::Copy copy = sim.heap.sharedPages().copy(number);
        send(step::PageCopied{copy.firstPage, copy.pages, copy.block, copy.write});
    }
}

void Context::deliver(Step::Detail detail)
{
    send(std::move(detail));
    reportCopies();
}

void Context::send(Step::Detail detail)
{
    if (!m_observer->wantsSteps()) {
        leaveOutSteps();
        return;
    }
    m_focus.database = database;
    m_observer->onStep({std::move(detail), m_focus}, sim);
}

} // namespace keyglass
