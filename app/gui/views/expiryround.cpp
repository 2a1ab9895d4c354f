#include "app/gui/views/expiryround.h"

#include "app/narration/figures.h"
#include "engine/reclaim/expiry.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

using Round = step::ExpiryRound;

struct RoundText {
    Q_DECLARE_TR_FUNCTIONS(RoundText)
};

void drawSample(Canvas& canvas, const QRectF& area, const Round& round)
{
    const Theme& theme = canvas.theme;
    const Grid grid = Grid::fitting(area, static_cast<int>(round.sample.size()), 3.2, 22, 4);
    for (int index = 0; index < std::ssize(round.sample); ++index) {
        const step::SampledKey& key = round.sample[static_cast<std::size_t>(index)];
        const bool deleted = key.dead && round.phase != Round::Phase::Sampled;
        const QString name = nameText(key.name);
        Shape& chip = canvas.box(u"sample%1.%2"_s.arg(index).arg(key.id), grid.cell(index), theme.ttl);
        chip.label(name, Type::SmallCode, theme.text)
            .overflowing(Shape::Overflow::CutStart)
            .from(ttlCellId(key.id))
            .explain(name);
        if (deleted) {
            chip.fill = theme.victim;
            chip.label(RoundText::tr("deleted"), Type::Small, theme.card);
        } else if (key.dead) {
            chip.fill = theme.victimSoft;
            chip.outline(theme.victim, 1.5).dash();
        }
    }
}

void drawGauge(Canvas& canvas, const QRectF& track, int thresholdPercent, const Round* round)
{
    const Theme& theme = canvas.theme;
    const bool measured = round != nullptr && !round->sample.empty();
    const qreal share = measured ? round->dead / static_cast<qreal>(round->sample.size()) : 0;
    canvas.bar(u"share"_s, track, share, theme.victim);
    if (measured)
        canvas.text(u"share.text"_s, {track.left(), track.top() - 24, track.width(), Canvas::lineHeight},
                    RoundText::tr("%1 of %2 dead: %3%")
                        .arg(round->dead)
                        .arg(round->sample.size())
                        .arg(round->dead * 100 / std::ssize(round->sample)),
                    Type::Strong, theme.victim, flushRight);
    else
        canvas.text(u"share.text"_s, {track.left(), track.top() - 24, track.width(), Canvas::lineHeight},
                    RoundText::tr("no round on screen"), Type::Small, theme.muted, flushRight);
    const qreal x = track.left() + track.width() * thresholdPercent / 100;
    canvas.box(u"threshold"_s, {x - 1, track.top() - 3, 2, track.height() + 10}, theme.text);
    canvas.note(u"threshold.text"_s, {x + 5, track.bottom() + 1}, 200,
                RoundText::tr("repeat above %1%").arg(thresholdPercent));
}

// 0 if it deleted nothing.
Nanoseconds longestCycleOfLastTick(const Simulation& sim)
{
    Nanoseconds longest = 0;
    for (std::size_t index = 0; index < sim.threads.main.size(); ++index) {
        if (const Span& span = sim.threads.main[index]; span.kind == Span::Kind::Expiry && span.due == sim.lastTick)
            longest = std::max(longest, span.duration);
    }
    return longest;
}

QString decisionText(Round::Decision decision)
{
    switch (decision) {
    case Round::Decision::Repeat:
        return RoundText::tr("Repeat: another round, at once");
    case Round::Decision::OutOfTime:
        return RoundText::tr("Stop: out of time");
    case Round::Decision::NoTtlsLeft:
        return RoundText::tr("Stop: no TTLs left");
    default:
        return RoundText::tr("Stop: wait for the next tick");
    }
}

} // namespace

QString ttlCellId(KeyId id)
{
    return u"ttl"_s + QString::number(id);
}

void drawExpiryRound(Canvas& canvas, const QRectF& area, const Shot& shot, const Round* round)
{
    const Theme& theme = canvas.theme;
    const Config& config = shot.sim.config;
    const ExpiryRules rules = expiryRules(config);
    const auto rowAt = [&](qreal aboveBottom, qreal height) {
        return QRectF(area.left(), area.bottom() - aboveBottom, area.width(), height);
    };

    const QRectF sampleArea(area.topLeft() + QPointF(0, 26), QPointF(area.right(), area.bottom() - 176));
    QString title = RoundText::tr("1  Sample about %1 keys").arg(rules.keysPerRound);
    if (round != nullptr) {
        title = (round->fastCycle ? RoundText::tr("1  Sample: round %1 of a fast cycle")
                                  : RoundText::tr("1  Sample: round %1"))
                    .arg(round->round);
        drawSample(canvas, sampleArea, *round);
    } else {
        canvas.paragraph(
            u"round.rules"_s, sampleArea,
            config.activeExpire
                ? canvas.inviting(
                      RoundText::tr("%1 Click “Next tick” to watch one."),
                      RoundText::tr("The cron ticks %1 times a second, and each tick starts a cycle of rounds.")
                          .arg(config.effectiveHz()))
                : RoundText::tr("Active expiry is off. A dead key now stays until a command looks it up."));
    }
    canvas.title(u"round.title"_s, area.topLeft(), area.width(), title);

    canvas.title(u"share.title"_s, rowAt(166, 0).topLeft(), 200, RoundText::tr("2  Count the dead"));
    drawGauge(canvas, rowAt(142, 14), rules.thresholdPercent, round);

    canvas.title(u"decision.title"_s, rowAt(92, 0).topLeft(), 90, RoundText::tr("3  Decide"));
    Shape& decision = canvas.box(u"decision"_s, rowAt(97, 28).adjusted(96, 0, 0, 0)).round(14);
    if (round != nullptr && round->phase == Round::Phase::Decided) {
        const bool repeats = round->decision == Round::Decision::Repeat;
        decision.fill = repeats ? theme.accent : theme.neutral;
        decision.label(decisionText(round->decision), Type::Strong, repeats ? theme.onAccent : theme.text);
    } else {
        decision.outline(theme.line).dash().label(RoundText::tr("repeat or stop?"), Type::Body, theme.muted);
    }

    const Nanoseconds budget = round != nullptr ? round->budget : rules.slowBudget;
    const Nanoseconds spent = round != nullptr ? round->spent : longestCycleOfLastTick(shot.sim);
    canvas.title(u"budget.title"_s, rowAt(54, 0).topLeft(), area.width(),
                 round != nullptr || spent == 0 ? RoundText::tr("Time budget left")
                                                : RoundText::tr("Time budget left by the latest cycle"));
    canvas.bar(u"budget"_s, rowAt(32, 12), 1 - static_cast<qreal>(spent) / static_cast<qreal>(budget), theme.accent);
    canvas.note(u"budget.text"_s, rowAt(18, 0).topLeft(), area.width(),
                RoundText::tr("%1 of %2 ms used (an estimate)")
                    .arg(workText(spent), QString::number(static_cast<qreal>(budget) / cost::millisecond, 'g', 3)));
}

} // namespace keyglass
