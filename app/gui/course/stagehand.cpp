#include "app/gui/course/stagehand.h"

#include "app/core/consoleline.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/stage.h"
#include "app/gui/widgets/transcript.h"
#include "app/gui/widgets/transportactions.h"
#include "app/lessons/judge.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// A question further into its command than this opens there, instead of playing up to it.
constexpr std::size_t longestRunUp = 4;

// Nothing from before a SIM RESET matters, so it need not be run again.
lessons::Lines sinceLastReset(const lessons::Lines& path)
{
    const auto reset = std::ranges::find_if(path.rbegin(), path.rend(), [](const ScriptLine& line) {
        return lessons::isSameCommand(line.arguments, {"SIM", "RESET"});
    });
    return {reset.base(), path.end()};
}

} // namespace

Stagehand::Stagehand(SandboxPage& page, QObject* parent) : QObject(parent), m_page(page)
{
    Player& player = page.player();
    connect(&player.sandbox(), &Sandbox::answered, this, &Stagehand::onAnswered);
    connect(&player.sandbox(), &Sandbox::cancelled, this, [this] {
        if (std::exchange(m_pendingOpenings, 0) + std::exchange(m_pendingAppends, 0) == 0)
            return;
        forget();
        Q_EMIT interrupted();
    });
    connect(&player, &Player::moved, this, &Stagehand::selectIfSettled);
    // A script's figures hold only if time moves by its commands alone.
    page.transportActions().clock->setEnabled(false);
    page.transportActions().clockFaster->setEnabled(false);
    connect(&player, &Player::controlsChanged, this, [&player] {
        if (player.isClockOn())
            player.setClockOn(false);
    });
}

void Stagehand::bringTo(const Setup& setup, const lessons::Lines& path, std::optional<std::size_t> hold)
{
    release();
    Player& player = m_page.player();
    const lessons::Lines wanted = sinceLastReset(path);
    const bool onPath = m_path && m_path->size() + (hold ? 1 : 0) <= wanted.size() && !player.sandbox().isBusy() &&
                        std::ranges::equal(*m_path, std::span(wanted).first(m_path->size()), lessons::isSameCommand, {},
                                           &ScriptLine::arguments);
    const auto firstListed = std::ranges::find_if(wanted, [](const ScriptLine& line) { return !line.text.isEmpty(); });
    player.concealUpTo(static_cast<std::size_t>(firstListed - wanted.begin()));
    m_hold = hold;
    m_key.reset();
    m_skipsToEnd = false;
    m_discardsLearners = std::exchange(m_learnerActed, false) && m_path && !onPath && wanted.size() == path.size();
    if (hold) {
        player.holdAt(*hold);
        lockInput(true);
    }
    if (!onPath) {
        ++m_pendingOpenings;
        player.open(Player::Opening::PlayLastCommand, [script = Script{setup, wanted}] { return script; });
    } else if (m_path->size() < wanted.size()) {
        append({wanted.begin() + std::ssize(*m_path), wanted.end()});
    }
    m_typed.clear();
    m_path.emplace();
    std::ranges::transform(wanted, std::back_inserter(*m_path), &ScriptLine::arguments);
}

void Stagehand::skipToEnd()
{
    m_skipsToEnd = m_pendingOpenings + m_pendingAppends > 0;
    if (!m_skipsToEnd)
        m_page.player().goToPresent();
}

void Stagehand::release()
{
    m_hold.reset();
    lockInput(false);
    m_page.player().release();
}

void Stagehand::append(const lessons::Lines& lines)
{
    if (lines.empty())
        return;
    forget();
    ++m_pendingAppends;
    m_page.player().sandbox().submit(lines, std::nullopt);
}

void Stagehand::pointAt(const lessons::Shown& passage)
{
    if (const View* view = findView(passage.view.toStdString()))
        m_page.stage().pin(*view);
    m_key = passage.key;
    m_keyInput.reset();
    selectIfSettled();
}

void Stagehand::followSteps()
{
    m_page.stage().followSteps();
}

std::vector<Arguments> Stagehand::typed() const
{
    std::vector<Arguments> commands;
    std::ranges::transform(m_typed, std::back_inserter(commands), [](const auto& entry) { return entry.second; });
    return commands;
}

void Stagehand::onAnswered(const Conversation& conversation, const Place& place)
{
    int& pending = conversation.fresh ? m_pendingOpenings : m_pendingAppends;
    if (pending > 0) {
        --pending;
        if (conversation.fresh)
            concealSetUp(conversation);
        onOwnCommandsRun();
    } else if (m_pendingOpenings == 0) {
        noteLearners(conversation, place);
    }
}

// The console has just listed the whole opening, so it is listed again without the set-up.
void Stagehand::concealSetUp(Conversation conversation)
{
    std::vector<Exchange>& listed = conversation.exchanges;
    if (std::erase_if(listed, [](const Exchange& exchange) { return exchange.command.isEmpty(); }) == 0)
        return;
    if (m_hold && !listed.empty())
        listed.back() = {listed.back().number, listed.back().command};
    Transcript& transcript = m_page.console().transcript();
    transcript.clear();
    transcript.addLine(tr("The commands that brought the server here are not shown."), Transcript::Tone::Note);
    transcript.addConversation({.exchanges = std::move(listed)});
}

// Bulk work is shown by its result: its first few dozen steps would take a minute to play, and say nothing.
void Stagehand::onOwnCommandsRun()
{
    Player& player = m_page.player();
    const auto* outcome = player.recording().moments.back().step.as<step::Outcome>();
    const bool bulky = m_hold ? *m_hold > longestRunUp : outcome != nullptr && outcome->stepsLeftOut;
    if (std::exchange(m_skipsToEnd, false) || bulky)
        player.showStep(SIZE_MAX);
    if (std::exchange(m_discardsLearners, false))
        m_page.console().transcript().addLine(tr("Back on the lesson's own commands."), Transcript::Tone::Note);
    selectIfSettled();
}

void Stagehand::noteLearners(const Conversation& conversation, const Place& place)
{
    if (conversation.branchedAfter)
        m_typed.erase(m_typed.upper_bound(*conversation.branchedAfter), m_typed.end());
    if (conversation.branchedAfter || conversation.omitted > 0 || m_hold)
        forget();
    m_key.reset();
    m_learnerActed = true;
    std::vector<Arguments> commands;
    for (const Exchange& exchange : conversation.exchanges) {
        // The console's text of a long command is cut short.
        const bool last = exchange.number == place.recording->number;
        commands.push_back(last ? place.recording->input.arguments : parseLine(exchange.command).arguments);
        if (!exchange.failed)
            m_typed[exchange.number] = commands.back();
        if (m_path)
            m_path->push_back(commands.back());
    }
    Q_EMIT learnerRan(commands);
}

// Another command would show what the held one did.
void Stagehand::lockInput(bool locked)
{
    m_page.console().edit().setHidden(locked);
    const TransportActions& actions = m_page.transportActions();
    for (QAction* action : {actions.nextTick, actions.addSecond, actions.addMinute})
        action->setDisabled(locked);
}

// Again on each return, as the stage drops its selection at any step that names a key.
void Stagehand::selectIfSettled()
{
    const Player& player = m_page.player();
    const bool settled = player.isAtEnd() || (!player.isInPast() && m_hold == player.position());
    const std::size_t number = player.recording().number;
    if (!m_key || m_pendingOpenings + m_pendingAppends > 0 || !settled || m_keyInput.value_or(number) != number)
        return;
    m_keyInput = number;
    m_page.select({player.present().databaseOf(consoleClient), *m_key});
}

} // namespace keyglass
