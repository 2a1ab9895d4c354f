#include "app/gui/sandbox/sandbox.h"

#include "app/gui/sandbox/glimpses.h"
#include "app/gui/sandbox/reception.h"

#include <QPointer>

namespace keyglass {
namespace {

constexpr unsigned long graceMilliseconds = 100;
constexpr std::uint64_t lastTicket = UINT64_MAX;

} // namespace

Sandbox::Sandbox(const Setup& setup, const QString& journalFolder, QObject* parent)
    : QObject(parent), m_workbench(std::make_unique<Workbench>(setup, journalFolder))
{
    m_onWorker.moveToThread(&m_worker);
    m_worker.start();
}

Sandbox::~Sandbox()
{
    QMetaObject::invokeMethod(&m_onWorker, [this] {
        m_reception.reset();
        m_worker.quit();
    });
    // Commands just typed still reach the journal; only a long one is abandoned.
    if (!m_worker.wait(graceMilliseconds))
        m_cancelledUpTo = lastTicket;
    m_worker.wait();
}

void Sandbox::submit(std::vector<ScriptLine> lines, std::optional<std::size_t> branchAfter)
{
    enqueue([this, lines = std::move(lines), branchAfter](const ProgressHandler& onProgress) {
        if (m_reception)
            m_reception->makeWay();
        // Clients have been told that their commands were done, so those are never dropped.
        return [this, result = m_workbench->submit(lines, m_reception ? std::nullopt : branchAfter, onProgress)] {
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
        beforeReplacing();
        return [this, result = m_workbench->open(script, onProgress)] {
            Q_EMIT answered(result.conversation, result.place);
        };
    });
}

void Sandbox::adopt(std::shared_ptr<const Simulation> state, const QString& notice)
{
    enqueue([this, state = std::move(state), notice](const ProgressHandler& onProgress) {
        beforeReplacing();
        return [this, result = m_workbench->adopt(*state, notice, onProgress)] {
            Q_EMIT answered(result.conversation, result.place);
        };
    });
}

void Sandbox::switchServer(const Profile& server)
{
    enqueue([this, &server](const ProgressHandler& onProgress) -> std::function<void()> {
        if (const QString obstacle = m_workbench->obstacleToRerun(); !obstacle.isEmpty())
            return [this, obstacle] { Q_EMIT failed(obstacle); };
        beforeReplacing();
        return [this, result = m_workbench->switchServer(server, onProgress)] {
            Q_EMIT answered(result.conversation, result.place);
            for (const QString& note : result.warning.split(u'\n', Qt::SkipEmptyParts))
                Q_EMIT adjusted(note);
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
        const RecordingPtr recording = m_workbench->letTimePass(duration, narrated);
        const Timeline& timeline = m_workbench->timeline();
        Place place = recording || !narrated ? placeOf(timeline, recording) : idlePlaceOf(timeline);
        place.idleTime = duration;
        return [this, place = std::move(place)] { Q_EMIT timePassed(place); };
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
    enqueue([this, alive = QPointer(receiver),
             take = std::move(take)](const ProgressHandler& /*onProgress*/) -> std::function<void()> {
        if (m_workbench->timeline().hasTakenAFlood()) {
            return [this] {
                Q_EMIT failed(tr("A handout cannot be made after a flood of clients' commands. A picture of any step "
                                 "can still be saved."));
            };
        }
        return [alive, take, timeline = m_workbench->timeline(), comments = m_workbench->comments()] {
            if (alive)
                take(timeline, comments);
        };
    });
}

void Sandbox::cancel()
{
    m_cancelledUpTo = ++m_lastJob;
}

void Sandbox::listen(std::uint16_t port)
{
    enqueue([this, port](const ProgressHandler& /*onProgress*/) {
        m_reception.reset();
        m_reception = makeReception();
        m_reception->setClockSpeed(m_clockSpeed);
        const QString error = m_reception->server().start(port);
        const std::uint16_t bound = m_reception->server().port();
        if (!error.isEmpty())
            m_reception.reset();
        return [this, error, bound] {
            setPort(bound);
            if (!error.isEmpty())
                Q_EMIT listeningFailed(error);
        };
    });
}

void Sandbox::stopListening()
{
    enqueue([this](const ProgressHandler& /*onProgress*/) {
        m_reception.reset();
        return [this] { setPort(0); };
    });
}

void Sandbox::setClockSpeed(int factor)
{
    QMetaObject::invokeMethod(&m_onWorker, [this, factor] {
        m_clockSpeed = factor;
        if (m_reception)
            m_reception->setClockSpeed(factor);
    });
}

void Sandbox::setPort(std::uint16_t port)
{
    if (std::exchange(m_port, port) != port)
        Q_EMIT listeningChanged();
}

std::unique_ptr<Reception> Sandbox::makeReception()
{
    const auto tell = [this](News news) {
        ++m_newsUnderWay;
        QMetaObject::invokeMethod(this, [this, told = std::move(news)] {
            Q_EMIT heard(told);
            --m_newsUnderWay;
        });
    };
    return std::make_unique<Reception>(
        *m_workbench,
        Reception::Window{.tell = tell,
                          .isReady = [this] { return m_newsUnderWay == 0; },
                          // The next cancelling reaches it.
                          .watch = [this] { return watch(std::min(m_cancelledUpTo.load(), lastTicket - 1) + 1); },
                          .stopWatching = [this] { QMetaObject::invokeMethod(this, [this] { Q_EMIT finished(); }); }});
}

void Sandbox::beforeReplacing()
{
    m_replacing = m_workbench->timeline().size() > 0;
    if (!m_reception)
        return;
    // As when a server restarts. Clients connect again, and select their database again.
    m_reception->server().dropConnections();
    m_reception->makeWay();
}

ProgressHandler Sandbox::watch(std::uint64_t ticket)
{
    return [this, ticket, glimpses = Glimpses()](double done, const Simulation& sim) mutable {
        if (ticket <= m_cancelledUpTo)
            throw Cancelled();
        if (std::optional<Progress> progress = glimpses.take(done, m_replacing ? nullptr : &sim))
            QMetaObject::invokeMethod(this, [this, shown = std::move(*progress)] { Q_EMIT progressed(shown); });
    };
}

void Sandbox::enqueue(Job job)
{
    ++m_pending;
    QMetaObject::invokeMethod(&m_onWorker, [this, job = std::move(job), ticket = ++m_lastJob] {
        std::function<void()> deliver;
        try {
            deliver = job(watch(ticket));
        } catch (const Cancelled&) {
            deliver = [this] { Q_EMIT cancelled(); };
        }
        m_replacing = false;
        QMetaObject::invokeMethod(this, [this, deliver = std::move(deliver)] {
            --m_pending;
            deliver();
            Q_EMIT finished();
        });
    });
}

} // namespace keyglass
