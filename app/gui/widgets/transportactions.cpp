#include "app/gui/widgets/transportactions.h"

#include "app/gui/sandbox/player.h"
#include "app/gui/widgets/look.h"

#include <QWidget>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

template <typename Slot>
QAction* makeAction(QWidget* owner, QKeyCombination keys, Slot slot)
{
    auto* action = new QAction(owner);
    action->setShortcut(keys);
    owner->addAction(action);
    QObject::connect(action, &QAction::triggered, owner, std::move(slot));
    return action;
}

void changeSpeed(Player& player, std::ptrdiff_t notches)
{
    const auto notch = std::ranges::find(Player::speeds, player.speed()) - Player::speeds.begin() + notches;
    player.setSpeed(
        Player::speeds[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(notch, 0, std::ssize(Player::speeds) - 1))]);
}

void cycleClockSpeed(Player& player)
{
    const auto* faster = std::ranges::upper_bound(Player::clockSpeeds, player.clockSpeed());
    player.setClockSpeed(faster == Player::clockSpeeds.end() ? 1 : *faster);
}

} // namespace

TransportActions::TransportActions(Player& player, QWidget* owner)
    : QObject(owner), play(makeAction(owner, Qt::Key_F6, [&player] { player.togglePlaying(); })),
      back(makeAction(owner, Qt::Key_PageUp, [&player] { player.stepBack(); })),
      forward(makeAction(owner, Qt::Key_PageDown, [&player] { player.stepForward(); })),
      previousCommand(makeAction(owner, Qt::CTRL | Qt::Key_PageUp, [&player] { player.replayPrevious(); })),
      nextCommand(makeAction(owner, Qt::CTRL | Qt::Key_PageDown, [&player] { player.replayNext(); })),
      start(makeAction(owner, Qt::CTRL | Qt::Key_Home, [&player] { player.goToStart(); })),
      present(makeAction(owner, Qt::CTRL | Qt::Key_End, [&player] { player.goToPresent(); })),
      slower(makeAction(owner, Qt::CTRL | Qt::Key_BracketLeft, [&player] { changeSpeed(player, -1); })),
      faster(makeAction(owner, Qt::CTRL | Qt::Key_BracketRight, [&player] { changeSpeed(player, 1); })),
      clock(makeAction(owner, Qt::Key_F7, [&player] { player.setClockOn(!player.isClockOn()); })),
      clockFaster(makeAction(owner, Qt::SHIFT | Qt::Key_F7, [&player] { cycleClockSpeed(player); })),
      nextTick(makeAction(owner, Qt::Key_F9, [this] { Q_EMIT commandRequested(u"SIM TICK"_s); })),
      addSecond(makeAction(owner, Qt::Key_F8, [this] { Q_EMIT commandRequested(u"SIM ADVANCE 1s"_s); })),
      addMinute(makeAction(owner, Qt::SHIFT | Qt::Key_F8, [this] { Q_EMIT commandRequested(u"SIM ADVANCE 1m"_s); })),
      cancel(makeAction(owner, Qt::Key_Escape, [&player] { player.sandbox().cancel(); })), m_player(player)
{
    connect(&player, &Player::controlsChanged, this, &TransportActions::retranslate);
    onLanguage(owner, [this] { retranslate(); });
}

QList<QAction*> TransportActions::all() const
{
    return {play,    back,    forward, slower,      faster,   nullptr,   previousCommand, nextCommand, start,
            present, nullptr, clock,   clockFaster, nextTick, addSecond, addMinute,       nullptr,     cancel};
}

void TransportActions::retranslate()
{
    const auto name = [](QAction* action, const QString& text, const QString& brief = {}) {
        action->setText(text);
        action->setIconText(brief);
        action->setToolTip(u"%1 (%2)"_s.arg(text, action->shortcut().toString(QKeySequence::NativeText)));
    };
    name(play, m_player.isPlaying() ? tr("Pause") : tr("Play"));
    name(back, tr("Step back"));
    name(forward, tr("Step forward"));
    name(previousCommand, tr("Replay the previous command"));
    name(nextCommand, tr("Replay the next command"));
    name(start, tr("Go to the start"));
    name(present, tr("Back to the present"));
    name(slower, tr("Play slower"));
    name(faster, tr("Play faster"));
    name(clock, m_player.isClockOn() ? tr("Pause the clock") : tr("Run the clock"));
    name(clockFaster, tr("Change the clock's speed"));
    name(nextTick, tr("Jump to the next cron tick"));
    name(addSecond, tr("Jump one second"), tr("+1 s"));
    name(addMinute, tr("Jump one minute"), tr("+1 min"));
    name(cancel, tr("Cancel a long command"), tr("Cancel"));
}

} // namespace keyglass
