#include "app/gui/sandbox/glimpses.h"

namespace keyglass {

Milliseconds glimpsePause(const Simulation& sim)
{
    constexpr std::uint64_t bytesPerMillisecond = 250'000;
    return static_cast<Milliseconds>(sim.hostBytes() / bytesPerMillisecond);
}

Glimpses::Glimpses()
{
    m_sinceGlimpse.start();
    m_sinceState.start();
}

std::optional<Sandbox::Progress> Glimpses::take(double done, const Simulation* sim)
{
    constexpr Milliseconds interval = 100;
    if (!m_sinceGlimpse.hasExpired(interval))
        return std::nullopt;
    m_sinceGlimpse.restart();
    if (sim == nullptr)
        return Sandbox::Progress{done};
    m_readings.read(0, *sim);
    Sandbox::Progress progress{done, nullptr, m_readings.latest(0, SIZE_MAX >> 1)};
    if (m_sinceState.hasExpired(m_pause)) {
        m_sinceState.restart();
        m_pause = glimpsePause(*sim);
        progress.sim = std::make_shared<const Simulation>(*sim);
    }
    return progress;
}

} // namespace keyglass
