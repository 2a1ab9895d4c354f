#include "app/gui/sandbox/sandbox.h"

#include "app/gui/sandbox/workbench.h"

#include <QElapsedTimer>
#include <QPointer>

namespace keyglass {
namespace {

constexpr qint64 glimpseMilliseconds = 100;
// Each glimpse makes the run copy what it writes next, so a big state is glimpsed less often.
constexpr std::uint64_t glimpsedBytesPerMillisecond = 250'000;

} // namespace

Sandbox::Sandbox(const Setup& setup, const QString& journalFolder, QObject* parent)
    : QObject(parent), m_workbench(std::make_unique<Workbench>(setup, journalFolder))
{
    m_worker.setMaxThreadCount(1);
    m_worker.setExpiryTimeout(-1);
}

Sandbox::~Sandbox()
{
    // Commands just typed still reach the journal; only a long one is abandoned.
    if (!m_worker.waitForDone(glimpseMilliseconds))
        cancel();
    m_worker.waitForDone();
}

void Sandbox::submit(std::vector<ScriptLine> lines, std::optional<std::size_t> branchAfter)
{
    enqueue([this, lines = std::move(lines), branchAfter](const ProgressHandler& onProgress) {
        return [this, result = m_workbench->submit(lines, branchAfter, onProgress)] {
            Q_EMIT answered(result.conversation, result.place);
            if (!result.warning.isEmpty())
                Q_EMIT failed(result.warning);
        };
    });
}

void Sandbox::open(ScriptSource source)
{
    enqueue([this, source = std::move(source)](const ProgressHandler& onProgress) -> std::function<void()> {
        const Script script = source();
        if (!script.error.isEmpty())
            return [this, error = script.error] { Q_EMIT failed(error); };
        return [this, result = m_workbench->open(script, onProgress)] {
            Q_EMIT answered(result.conversation, result.place);
        };
    });
}

void Sandbox::adopt(std::shared_ptr<const Simulation> state, const QString& notice)
{
    enqueue([this, state = std::move(state), notice](const ProgressHandler& onProgress) {
        return [this, result = m_workbench->adopt(*state, notice, onProgress)] {
            Q_EMIT answered(result.conversation, result.place);
        };
    });
}

void Sandbox::seek(std::size_t number)
{
    enqueue([this, number](const ProgressHandler& onProgress) {
        return [this, place = m_workbench->seek(number, onProgress)] { Q_EMIT found(place); };
    });
}

void Sandbox::letTimePass(Milliseconds duration, bool narrated)
{
    enqueue([this, duration, narrated](const ProgressHandler& /*onProgress*/) {
        return [this, place = m_workbench->letTimePass(duration, narrated)] { Q_EMIT timePassed(place); };
    });
}

void Sandbox::save(const QString& path)
{
    enqueue([this, path](const ProgressHandler& /*onProgress*/) {
        return [this, path, error = m_workbench->save(path), notice = m_workbench->notice()] {
            if (error.isEmpty())
                Q_EMIT saved(path);
            if (!error.isEmpty() || !notice.isEmpty())
                Q_EMIT failed(error.isEmpty() ? notice : error);
        };
    });
}

void Sandbox::read(QObject* receiver, std::function<void(const Script&)> take)
{
    enqueue([this, alive = QPointer(receiver), take = std::move(take)](const ProgressHandler& /*onProgress*/) {
        return [alive, take, script = m_workbench->script()] {
            if (alive)
                take(script);
        };
    });
}

void Sandbox::readRun(QObject* receiver, std::function<void(const Timeline&, const Comments&)> take)
{
    enqueue([this, alive = QPointer(receiver), take = std::move(take)](const ProgressHandler& /*onProgress*/) {
        return [alive, take, timeline = m_workbench->timeline(), comments = m_workbench->comments()] {
            if (alive)
                take(timeline, comments);
        };
    });
}

void Sandbox::cancel()
{
    m_cancelledUpTo = m_lastJob;
}

void Sandbox::enqueue(Job job)
{
    ++m_pending;
    m_worker.start([this, job = std::move(job), ticket = ++m_lastJob] {
        QElapsedTimer sinceGlimpse;
        sinceGlimpse.start();
        qint64 glimpsePause = 0;
        QElapsedTimer sinceState = sinceGlimpse;
        History readings;
        const auto onProgress = [&](double done, const Simulation& sim) {
            if (ticket <= m_cancelledUpTo)
                throw Cancelled();
            if (!sinceGlimpse.hasExpired(glimpseMilliseconds))
                return;
            sinceGlimpse.restart();
            readings.read(0, sim);
            Progress progress{done, nullptr, readings.latest(0, SIZE_MAX >> 1)};
            if (sinceState.hasExpired(glimpsePause)) {
                sinceState.restart();
                glimpsePause = static_cast<qint64>(sim.hostBytes() / glimpsedBytesPerMillisecond);
                progress.sim = std::make_shared<const Simulation>(sim);
            }
            QMetaObject::invokeMethod(this, [this, progress] { Q_EMIT progressed(progress); });
        };

        std::function<void()> deliver;
        try {
            deliver = job(onProgress);
        } catch (const Cancelled&) {
            deliver = [this] { Q_EMIT cancelled(); };
        }
        QMetaObject::invokeMethod(this, [this, deliver = std::move(deliver)] {
            --m_pending;
            deliver();
            Q_EMIT finished();
        });
    });
}

} // namespace keyglass
