#include "app/gui/race/racerunner.h"

#include "engine/store/observer.h"

#include <QDeadlineTimer>

namespace keyglass {
namespace {

constexpr qint64 glimpseMilliseconds = 80;

} // namespace

RaceRunner::RaceRunner(QObject* parent) : QObject(parent)
{
    m_worker.setMaxThreadCount(1);
}

RaceRunner::~RaceRunner()
{
    cancel();
    m_worker.waitForDone();
}

void RaceRunner::start(const RaceChoices& choices, const Setup& setup)
{
    cancel();
    m_stop = std::make_shared<std::atomic<bool>>(false);
    m_worker.start([this, choices, setup, stop = m_stop] {
        QDeadlineTimer nextGlimpse;
        const auto glimpse = [&](const RaceResult& soFar) {
            if (!nextGlimpse.hasExpired() || soFar.requests() == 0)
                return;
            nextGlimpse.setRemainingTime(glimpseMilliseconds);
            deliver(stop, {choices, {soFar}}, false);
        };
        try {
            deliver(stop, {choices, runChosenRace(choices, setup, *stop, glimpse)}, true);
        } catch (const Cancelled&) {
            return;
        }
    });
}

void RaceRunner::cancel()
{
    if (const Flag stop = std::exchange(m_stop, nullptr))
        *stop = true;
}

void RaceRunner::deliver(const Flag& stop, RaceShot shot, bool last)
{
    QMetaObject::invokeMethod(this, [this, stop, shot = std::move(shot), last] {
        if (stop != m_stop)
            return;
        if (last) {
            m_stop = nullptr;
            Q_EMIT ended(shot);
        } else {
            Q_EMIT progressed(shot);
        }
    });
}

} // namespace keyglass
