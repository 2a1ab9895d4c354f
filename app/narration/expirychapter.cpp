#include "app/narration/teller.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

using Round = step::ExpiryRound;

// The active expiry cycle.
class ExpiryChapter : public Teller {
    Q_DECLARE_TR_FUNCTIONS(ExpiryChapter)

public:
    using Teller::Teller;

    Caption tell(const Round& round) const
    {
        if (round.phase == Round::Phase::Sampled)
            return sampled(round);
        if (round.phase == Round::Phase::Decided)
            return decided(round);
        return {tr("The cycle deletes %1 and frees %2.")
                    .arg(keysText(static_cast<std::uint64_t>(round.dead)), bytesText(round.freedBytes)),
                tr("This is active expiry: it reclaims dead keys that no command will ever ask for."),
                u"activeExpireCycleTryExpire"_s};
    }

    Caption tell(const step::ExpirySkipped& /*skipped*/) const
    {
        return {tr("The expires table is under 1% full, so the cycle skips it."),
                tr("Sampling would meet mostly empty buckets. It waits for the table to shrink."), source()};
    }

private:
    bool isClassic() const { return sim.config.expiryCycle == ExpiryCycle::Classic; }
    QString source() const { return isClassic() ? u"activeExpireCycle (Redis 5)"_s : u"activeExpireCycle"_s; }

    Caption sampled(const Round& round) const
    {
        const QString sentence = isClassic() ? tr("Round %1 of the classic cycle picks %2 at random. Dead: %3.")
                                             : tr("Round %1 of Redis 7.2's cycle checks %2 at the cursor. Dead: %3.")
                                                   .replace(u"Redis 7.2"_s, QString::fromUtf8(sim.profile().title));
        QString reason;
        if (round.fastCycle)
            reason = tr("This is the fast cycle: a short extra run between commands, as the last one ran out of time.");
        else if (isClassic())
            reason = tr("This is Redis 5's cycle, the one that most articles describe. It runs %1 times a second.")
                         .arg(sim.config.effectiveHz());
        else
            reason =
                tr("Keys are not sorted by deadline, so %1 times a second a cursor walks on through the expires table.")
                    .arg(sim.config.effectiveHz());
        return {sentence.arg(numberText(round.round), keysText(round.sample.size()), numberText(round.dead)), reason,
                source()};
    }

    Caption decided(const Round& round) const
    {
        const int percent = round.sample.empty() ? 0 : round.dead * 100 / static_cast<int>(round.sample.size());
        const QString share = numberText(percent) + u'%';
        const QString threshold = numberText(round.thresholdPercent) + u'%';
        switch (round.decision) {
        case Round::Decision::Repeat:
            if (round.sample.empty())
                return {tr("The round met only empty buckets, so another follows."), {}, source()};
            return {tr("%1 of the sample was dead, more than %2: another round follows.").arg(share, threshold),
                    tr("A sample with that many dead keys suggests that many more are waiting."), source()};
        case Round::Decision::NoTtlsLeft:
            return {tr("No key with a TTL is left, so the cycle stops."), {}, source()};
        case Round::Decision::OutOfTime:
            return {tr("The cycle has used its time budget (%1), so it stops, however many are dead.")
                        .arg(workText(round.spent)),
                    tr("It runs on the main thread, and clients wait meanwhile. The time is an estimate."), source()};
        default:
            if (sim.config.expiryCycle != ExpiryCycle::Classic &&
                (percent > round.thresholdPercent || round.sample.empty()))
                return {tr("The cursor has reached the end of the table, so the cycle stops until the next tick."),
                        tr("This server never starts a second lap in one cycle, however many keys were dead."),
                        source()};
            if (percent > round.thresholdPercent)
                return {tr("No more than 5 keys were dead, so the cycle stops until the next tick."),
                        tr("The classic test counts keys: a quarter of 20, even when fewer were sampled."), source()};
            return {tr("%1 of the sample was dead, not more than %2: the cycle stops until the next tick.")
                        .arg(share, threshold),
                    said(tr("Redis tolerates a few dead keys, as hunting for the last ones would cost too much CPU.")),
                    source()};
        }
    }
};

} // namespace

Caption tellExpiryStep(const Step& step, const Simulation& sim)
{
    return tellWith(ExpiryChapter(step, sim), step);
}

} // namespace keyglass
