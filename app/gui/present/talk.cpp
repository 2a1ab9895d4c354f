#include "app/gui/present/talk.h"

#include "app/gui/sandbox/player.h"
#include "app/gui/widgets/replylog.h"
#include "app/gui/widgets/stage.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

bool moveTo(Player& player, std::size_t position)
{
    const std::size_t before = player.position();
    if (before + 1 < player.recording().moments.size() || position < before)
        player.showStep(position);
    return player.position() != before;
}

} // namespace

Talk::Talk(const std::vector<Side>& sides)
{
    for (const Side& side : sides)
        addSide(side);
}

bool Talk::isBusy() const
{
    return std::ranges::any_of(m_sides, [](const Side& side) { return side.player.sandbox().isBusy(); });
}

Cue Talk::cue() const
{
    Player& player = m_sides.front().player;
    if (!player.isListening())
        return {};
    const ClientId client = exchange(0).client;
    return {.place = u"127.0.0.1:%1"_s.arg(player.sandbox().port()) +
                     (client == consoleClient ? QString() : u" · "_s + tr("client %1").arg(client)),
            .advice = player.isInPast() ? tr("This is the past, and clients go on. Ctrl+End returns to the present.")
                                        : QString()};
}

bool Talk::isAhead() const
{
    const Exchange shown = exchange(0);
    return shown.number == 0 && !shown.command.isEmpty() && !m_sides.front().player.isHolding() && cue().asking;
}

Exchange Talk::exchange(std::size_t side) const
{
    return m_sides[side].stage.replies().at(m_sides[side].player.recording().number);
}

bool Talk::isAtEnd() const
{
    return m_sides.front().player.isAtEnd();
}

void Talk::forward()
{
    m_sides.front().player.stepForward();
}

void Talk::back()
{
    m_sides.front().player.stepBack();
}

void Talk::rewind()
{
    m_sides.front().player.goToStart();
}

void Talk::goToEnd()
{
    m_sides.front().player.goToPresent();
}

QString Talk::run(std::vector<ScriptLine> lines)
{
    m_sides.front().player.sandbox().submit(std::move(lines), std::nullopt);
    return {};
}

void Talk::skip()
{
    bool moved = false;
    for (const Side& side : m_sides)
        moved = moveTo(side.player, SIZE_MAX) || moved;
    if (!moved)
        forward();
}

void Talk::stepIntoSummary()
{
    for (const Side& side : m_sides)
        moveTo(side.player, std::max<std::size_t>(side.player.position(), 1) - 1);
}

void Talk::cancel()
{
    for (const Side& side : m_sides)
        side.player.sandbox().cancel();
}

void Talk::addSide(const Side& side)
{
    m_sides.push_back(side);
    connect(&side.player, &Player::moved, this, &Talk::changed);
    connect(&side.player, &Player::clockRan, this, &Talk::changed);
}

bool Talk::stepForward()
{
    bool moved = false;
    for (const Side& side : m_sides)
        moved = moveTo(side.player, side.player.position() + 1) || moved;
    return moved;
}

// A side with fewer steps waited at its last, and waits again on the way back.
bool Talk::stepBack()
{
    const auto depthOf = [this](const Player& player) {
        return isSummedUp(player) && player.position() + 1 == player.recording().moments.size() ? 0 : player.position();
    };
    std::size_t deepest = 0;
    for (const Side& side : m_sides)
        deepest = std::max(deepest, depthOf(side.player));
    for (const Side& side : m_sides) {
        if (deepest > 0 && depthOf(side.player) == deepest)
            side.player.showStep(deepest - 1);
    }
    return deepest > 0;
}

bool Talk::isSummedUp(const Player& player) const
{
    const auto* outcome = player.recording().moments.back().step.as<step::Outcome>();
    return m_byCommand || (outcome != nullptr && outcome->stepsLeftOut);
}

} // namespace keyglass
