#include "app/gui/sandbox/reception.h"

#include "app/gui/sandbox/exchange.h"
#include "app/gui/sandbox/glimpses.h"
#include "engine/timeline/client.h"

#include <QDateTime>

namespace keyglass {
namespace {

constexpr std::chrono::milliseconds tickInterval(100);
// A burst is one step on the timeline, and going back to it replays all of it.
constexpr Milliseconds longestBurst = 1000;
constexpr std::uint64_t burstsPerBudget = 32;
// A fast clock that cannot keep up falls behind, instead of taking ever longer strides.
constexpr Milliseconds longestFastStride = 1000;
constexpr RespLimits windowLimits{.heldBytes = std::size_t{512} << 20};

} // namespace

Reception::Reception(Workbench& workbench, Window window, std::uint64_t budget)
    : m_workbench(workbench), m_window(std::move(window)), m_budget(budget),
      m_onProgress([this](double done, const Simulation& sim) {
          if (!m_watch)
              m_watch = m_window.watch();
          m_watch(done, sim);
      })
{
    const auto prepare = [this](ClientId client, std::span<const std::string_view> keys) {
        runClock();
        prefetchFor(client, m_workbench.timeline().present(), keys);
    };
    // A script may have left a database or a transaction under a new connection's number.
    const auto startAfresh = [this](ClientId client) { release(client); };
    m_server.emplace(
        RespServer::Handlers{
            .command = [this](ClientId client, const Arguments& arguments) { return serve(client, arguments); },
            .disconnected = startAfresh,
            .connected = startAfresh,
            .upcoming = prepare},
        windowLimits);
    m_wall.start();
    m_ticks.callOnTimeout([this] { tick(); });
    m_ticks.start(tickInterval);
    m_tellSoon.setSingleShot(true);
    m_tellSoon.callOnTimeout([this] { tick(); });
}

Reception::~Reception()
{
    m_server->dropConnections();
    endBurst();
    tell();
}

void Reception::setClockSpeed(int factor)
{
    runClock();
    m_clockSpeed = factor;
}

void Reception::makeWay()
{
    runClock();
    endBurst();
    tell();
    m_gauge.restart();
    m_workbench.startAtIfUntouched(QDateTime::currentMSecsSinceEpoch());
}

Reply Reception::serve(ClientId client, const Arguments& arguments)
{
    Reply reply;
    try {
        reply = m_gauge.overflows() ? serveInFlood(client, arguments) : serveListed(client, arguments);
    } catch (const Cancelled&) {
        reply = Reply::error("ERR the command was cancelled in the Keyglass window, and has changed nothing");
    }
    if (std::exchange(m_watch, nullptr))
        m_window.stopWatching();
    return reply;
}

Reply Reception::serveListed(ClientId client, const Arguments& arguments)
{
    m_workbench.startAtIfUntouched(QDateTime::currentMSecsSinceEpoch());
    Timeline::Recorded recorded = m_workbench.timeline().record(inputFrom(client, arguments), m_onProgress);
    const Exchange& exchange = m_news.conversation.exchanges.emplace_back(
        clientExchange(recorded.recording->number, client, arguments, recorded.reply));
    if (!exchange.handshake) {
        note(recorded.recording);
        m_news.fromClients = true;
    }
    keepWork();
    m_tellSoon.start(0);
    return std::move(recorded.reply);
}

Reply Reception::serveInFlood(ClientId client, const Arguments& arguments)
{
    Timeline& timeline = m_workbench.timeline();
    if (timeline.growingBurst() == nullptr)
        m_burstBeganAt = m_clockRanAt;
    Reply reply = timeline.runInBurst(client, arguments, m_onProgress);
    m_gauge.count(timeline.size(), arguments, reply);
    m_news.fromClients = true;
    if (timeline.growingBurst()->bytes() > m_budget / burstsPerBudget)
        endBurst();
    return reply;
}

void Reception::release(ClientId client)
{
    Timeline& timeline = m_workbench.timeline();
    if (!timeline.present().clients.contains(client))
        return;
    if (timeline.growingBurst() != nullptr)
        timeline.runInBurst(client, {"QUIT"});
    else
        timeline.run(inputFrom(client, {"QUIT"}));
}

void Reception::runClock()
{
    const Milliseconds before = std::exchange(m_clockRanAt, m_wall.elapsed());
    const Milliseconds real = m_clockRanAt - before;
    Timeline& timeline = m_workbench.timeline();
    m_gauge.letTimePass(real);
    const Milliseconds duration = m_clockSpeed == 1 ? real : std::min(real, longestFastStride) * m_clockSpeed;
    // The clock starts with the first command.
    if (duration == 0 || timeline.size() == 0)
        return;
    if (timeline.growingBurst() != nullptr)
        timeline.letTimePassInBurst(duration);
    else
        note(m_workbench.letTimePass(duration, m_clockSpeed == 1 && !m_gauge.isFlooded()));
}

void Reception::tick()
{
    runClock();
    if (m_gauge.hasEbbed()) {
        endBurst();
        tell();
        m_gauge.end();
        return;
    }
    if (m_clockRanAt - m_burstBeganAt >= longestBurst)
        endBurst();
    const Milliseconds pause = m_gauge.isFlooded() ? glimpsePause(m_workbench.timeline().present()) : 0;
    if (m_window.isReady() && m_clockRanAt - m_toldAt >= pause)
        tell();
}

void Reception::endBurst()
{
    Timeline& timeline = m_workbench.timeline();
    if (timeline.growingBurst() == nullptr)
        return;
    note(timeline.sumUpBurst());
    timeline.endBurst();
    keepWork();
}

void Reception::keepWork()
{
    if (QString warning = m_workbench.keepWork(); !warning.isEmpty())
        m_news.warning = std::move(warning);
    m_workbench.timeline().forgetBeyond(m_budget);
}

void Reception::note(RecordingPtr recording)
{
    if (!recording)
        return;
    if (!m_news.place.recording)
        m_news.firstEvent = recording->number;
    m_news.place.recording = std::move(recording);
}

void Reception::tell()
{
    Timeline& timeline = m_workbench.timeline();
    if (timeline.growingBurst() != nullptr)
        note(timeline.sumUpBurst());
    m_news.flood = m_gauge.takeUpdate();
    m_news.place = placeOf(timeline, std::move(m_news.place.recording));
    // What has come since is not worth a stop, such as a handshake.
    m_news.place.next = 0;
    m_news.place.inFlood = m_news.flood.has_value();
    m_news.clients = m_server->connectionCount();
    m_toldAt = m_clockRanAt;
    m_window.tell(std::exchange(m_news, {}));
}

} // namespace keyglass
