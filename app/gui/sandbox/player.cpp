#include "app/gui/sandbox/player.h"

#include "engine/timeline/timeline.h"

namespace keyglass {
namespace {

constexpr int normalStepMilliseconds = 1200;
constexpr int clockIntervalMilliseconds = 100;
// After a stall or a suspend the clock goes on from where it was, instead of leaping.
constexpr qint64 longestClockStride = 1000;
// Of an input with too many steps to tell, so many play before its summary. Stepping by hand reaches the others.
constexpr std::size_t stepsBeforeSummary = 13;

bool leavesStepsOut(const Recording& recording)
{
    const auto* outcome = recording.moments.back().step.as<step::Outcome>();
    return outcome != nullptr && outcome->stepsLeftOut;
}

// Such as a fill, which tells only its first key: the user is waiting for all of them.
bool isBulk(const Recording& recording)
{
    return leavesStepsOut(recording) && recording.moments.size() <= stepLimit;
}

} // namespace

Player::Player(const Setup& setup, const QString& journalFolder, QObject* parent)
    : QObject(parent), m_sandbox(setup, journalFolder),
      m_place{.recording = Timeline(setup).recall(0), .present = std::make_shared<const Simulation>(setup)}
{
    m_clockTimer.setInterval(clockIntervalMilliseconds);
    connect(&m_stepTimer, &QTimer::timeout, this, &Player::playOn);
    connect(&m_clockTimer, &QTimer::timeout, this, &Player::runClock);
    connect(&m_sandbox, &Sandbox::answered, this, &Player::onAnswered);
    connect(&m_sandbox, &Sandbox::found, this, &Player::onFound);
    connect(&m_sandbox, &Sandbox::timePassed, this, &Player::onTimePassed);
    connect(&m_sandbox, &Sandbox::heard, this, &Player::onHeard);
    connect(&m_sandbox, &Sandbox::listeningChanged, this, [this] { setClockOn(isListening() || isClockOn()); });
    connect(&m_sandbox, &Sandbox::finished, this, [this] {
        if (!m_sandbox.isBusy()) {
            m_seeks = 0;
            m_branching = false;
        }
    });
}

int Player::stepMilliseconds() const
{
    // The next summary comes before any movement could end.
    if (m_place.inFlood)
        return 0;
    return static_cast<int>(normalStepMilliseconds / m_speed);
}

void Player::submit(std::vector<ScriptLine> lines)
{
    const bool branches = isInPast() && !std::exchange(m_branching, true);
    m_arrival.reset();
    m_queuedSteps = 0;
    setPlaying(false);
    m_sandbox.submit(std::move(lines), branches ? std::optional(recording().number) : std::nullopt);
}

void Player::open(Opening opening, Sandbox::ScriptSource source)
{
    m_opening = opening;
    m_sandbox.open(std::move(source));
}

void Player::switchServer(const Profile& server)
{
    m_opening = Opening::ShowEnd;
    m_sandbox.switchServer(server);
}

void Player::togglePlaying()
{
    if (isPlaying()) {
        setPlaying(false);
        return;
    }
    m_playsThrough = true;
    setPlaying(true);
    if (!isInPast() && m_position == lastReachableStep())
        moveTo(0);
    else
        playOn();
}

void Player::stepForward()
{
    setPlaying(false);
    ++m_queuedSteps;
    takeQueuedSteps();
}

void Player::stepBack()
{
    setPlaying(false);
    --m_queuedSteps;
    takeQueuedSteps();
}

void Player::showStep(std::size_t position)
{
    setPlaying(false);
    moveTo(std::min(position, lastReachableStep()));
}

void Player::replay(std::size_t number)
{
    m_playsThrough = false;
    seek(number, Arrival::Play);
}

void Player::replayPrevious()
{
    replay(m_place.previous);
}

void Player::replayNext()
{
    if (isInPast())
        replay(m_place.next);
    else
        goToPresent();
}

void Player::goToStart()
{
    seek(0, Arrival::FirstStep);
}

void Player::goToPresent()
{
    if (isInPast())
        seek(SIZE_MAX, Arrival::LastStep);
    else
        showStep(SIZE_MAX);
}

void Player::holdAt(std::size_t position)
{
    m_hold = position;
}

void Player::release()
{
    if (!std::exchange(m_hold, std::nullopt))
        return;
    Q_EMIT released();
    setPlaying(true);
    playOn();
}

std::size_t Player::lastReachableStep() const
{
    return std::min(recording().moments.size() - 1, isInPast() ? SIZE_MAX : m_hold.value_or(SIZE_MAX));
}

void Player::setSpeed(double speed)
{
    m_speed = speed;
    setPlaying(isPlaying());
}

void Player::setClockOn(bool on)
{
    m_sinceClockRan.start();
    if (on)
        m_clockTimer.start();
    else
        m_clockTimer.stop();
    m_sandbox.setClockSpeed(on ? m_clockSpeed : 0);
    Q_EMIT controlsChanged();
}

void Player::setClockSpeed(int factor)
{
    m_clockSpeed = factor;
    setClockOn(true);
}

void Player::seek(std::size_t number, Arrival arrival)
{
    if (arrival != Arrival::Play)
        setPlaying(false);
    m_arrival = arrival;
    ++m_seeks;
    m_sandbox.seek(std::max(number, m_concealed));
}

void Player::arrive(const Place& place, Arrival arrival)
{
    m_place = place;
    m_unseen.reset();
    m_idlePresent.reset();
    m_position = arrival == Arrival::LastStep ? lastReachableStep() : firstReachableStep();
    // A lone summary has nothing to play, and need not hold the clock back.
    const bool summary = isAtEnd() && moment().step.as<step::Outcome>() != nullptr;
    setPlaying(arrival == Arrival::Play && !summary);
    Q_EMIT moved();
}

void Player::moveTo(std::size_t position)
{
    m_position = std::max(position, firstReachableStep());
    Q_EMIT moved();
    Q_EMIT controlsChanged();
}

void Player::takeQueuedSteps()
{
    while (m_queuedSteps != 0 && m_seeks == 0) {
        const bool forward = m_queuedSteps > 0;
        m_queuedSteps += forward ? -1 : 1;
        if (forward ? m_position < lastReachableStep() : m_position > firstReachableStep())
            moveTo(forward ? m_position + 1 : m_position - 1);
        else if (forward && isInPast())
            seek(m_place.next, Arrival::FirstStep);
        else if (!forward && recording().number > m_concealed)
            seek(m_place.previous, Arrival::LastStep);
    }
}

void Player::setPlaying(bool playing)
{
    if (playing)
        m_stepTimer.start(stepMilliseconds());
    else
        m_stepTimer.stop();
    Q_EMIT controlsChanged();
}

void Player::playOn()
{
    if (m_seeks > 0)
        return;
    if (m_position < lastReachableStep())
        moveTo(m_position + 1 == stepsBeforeSummary && leavesStepsOut(recording()) ? lastReachableStep()
                                                                                   : m_position + 1);
    else if (isInPast() && m_playsThrough)
        seek(m_place.next, Arrival::Play);
    else
        setPlaying(false);
}

void Player::runClock()
{
    const qint64 elapsed = std::min(m_sinceClockRan.restart(), longestClockStride);
    followNews();
    // The clock starts with the first command, so that an untouched sandbox stays at zero.
    if (!isListening() && !isClockWaiting() && !m_sandbox.isBusy() && recording().number > 0)
        m_sandbox.letTimePass(elapsed * m_clockSpeed, m_clockSpeed == 1);
}

void Player::onAnswered(const Conversation& conversation, const Place& place)
{
    m_playsThrough = false;
    m_branching = false;
    const bool showsEnd = conversation.fresh && m_opening == Opening::ShowEnd;
    arrive(place, showsEnd || (isBulk(*place.recording) && !m_hold) ? Arrival::LastStep : Arrival::Play);
}

void Player::onFound(const Place& place)
{
    if (--m_seeks > 0 || !m_arrival)
        return;
    arrive(place, *m_arrival);
    takeQueuedSteps();
}

void Player::onTimePassed(const Place& place)
{
    if (place.present)
        m_place.present = place.present;
    else
        letIdleTimePass(place.idleTime);
    if (!place.recording) {
        m_place.history = place.history;
        Q_EMIT clockRan();
    } else if (!isClockWaiting()) {
        arrive(place, Arrival::Play);
    } else if (!isInPast() && place.recording->number != recording().number) {
        // The user stepped back while this tick was under way.
        m_place.next = place.recording->number;
        Q_EMIT controlsChanged();
    }
}

// A tick that does nothing is quicker to repeat here than a big state is to copy.
void Player::letIdleTimePass(Milliseconds duration)
{
    if (m_place.present != m_idlePresent || m_idlePresent.use_count() > 2)
        m_place.present = m_idlePresent = std::make_shared<Simulation>(present());
    advance(*m_idlePresent, duration);
}

void Player::onHeard(const News& news)
{
    m_place.present = news.place.present;
    if (news.place.recording) {
        const News earlier = m_unseen.value_or(news);
        m_unseen = News{.place = news.place,
                        .firstEvent = earlier.firstEvent,
                        .fromClients = earlier.fromClients || news.fromClients};
        followNews();
    } else if (isAtEnd()) {
        m_place.history = news.place.history;
        Q_EMIT clockRan();
    }
}

// A client's command takes the stage at once, and an expiry once the steps have played. Neither takes it from a user
// who has paused or gone back.
void Player::followNews()
{
    if (!m_unseen || m_seeks > 0 || (isPlaying() && !isInPast() && !m_unseen->fromClients))
        return;
    News news = *std::exchange(m_unseen, std::nullopt);
    if (isInPast())
        return;
    if (isPlaying() || isOnLastStep()) {
        news.place.present = m_place.present;
        m_playsThrough = false;
        arrive(news.place, isBulk(*news.place.recording) ? Arrival::LastStep : Arrival::Play);
    } else {
        m_place.next = news.firstEvent;
        Q_EMIT controlsChanged();
    }
}

} // namespace keyglass
