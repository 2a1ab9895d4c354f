#include "engine/store/context.h"

namespace keyglass {

Context::Context(Simulation& simulation, Observer* observer, ClientId clientId)
    : sim(simulation), client(clientId), database(simulation.databaseOf(clientId)), m_observer(observer),
      m_tracing(observer != nullptr && observer->wantsSteps())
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

void Context::deliver(Step::Detail detail)
{
    if (!m_observer->wantsSteps()) {
        leaveOutSteps();
        return;
    }
    m_focus.database = database;
    m_observer->onStep({std::move(detail), m_focus}, sim);
}

} // namespace keyglass
