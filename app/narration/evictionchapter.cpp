#include "app/narration/teller.h"
#include "engine/reclaim/evictionpool.h"
#include "engine/timeline/survey.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// Getting back under maxmemory.
class EvictionChapter : public Teller {
    Q_DECLARE_TR_FUNCTIONS(EvictionChapter)

public:
    using Teller::Teller;

    Caption tell(const step::OverLimit& over) const
    {
        return {said(tr("used_memory is %1 over maxmemory, so Redis must evict under %2."))
                    .arg(bytesText(over.excess), policyName()),
                tr("The check comes before each command, and ignores what that command is about to allocate."),
                u"performEvictions"_s};
    }

    Caption tell(const step::EvictionSample& sample) const
    {
        if (!sample.offered) {
            QString sentence = sim.config.policy.volatileOnly
                                   ? said(tr("Redis samples %1 from neighbouring buckets, among the %2 with a TTL."))
                                   : said(tr("Redis samples %1 from neighbouring buckets, out of %2."));
            if (sim.profile().table->linking == Linking::Buckets)
                sentence = sim.config.policy.volatileOnly
                               ? said(tr("Redis samples %1 from a bucket or two, among the %2 with a TTL."))
                               : said(tr("Redis samples %1 from a bucket or two, out of %2."));
            return {sentence.arg(keysText(sample.candidates.size()),
                                 numberText(db().sizeOf(candidateTable(sim.config.policy)))),
                    scoring(), u"dictGetSomeKeys"_s};
        }
        const auto admitted = std::ranges::count(sample.candidates, true, &step::Candidate::admitted);
        return {
            tr("The pool admits %1 of the %2 sampled.").arg(numberText(admitted), numberText(sample.candidates.size())),
            tr("It keeps the 16 best candidates seen so far, so each choice profits from all earlier samples."),
            u"evictionPoolPopulate"_s};
    }

    Caption tell(const step::GhostDropped& /*ghost*/) const
    {
        return {tr("The pool's best slot names %1, which is gone or no longer a candidate. The slot is dropped.")
                    .arg(name()),
                tr("The pool holds only names and old scores. Nothing tells it when a key is deleted."),
                u"performEvictions"_s};
    }

    Caption tell(const step::VictimChosen& victim) const
    {
        if (rule() == EvictionRule::Random)
            return {tr("%1 is picked at random, so it goes.").arg(name()),
                    tr("No sample, no score and no pool: a busy key is as likely to go as an idle one."),
                    u"dictGetRandomKey"_s};
        QString sentence = tr("%1 has been idle the longest in the pool (%2), so it goes.");
        if (rule() == EvictionRule::Lfu)
            sentence = tr("%1 has the lowest counter in the pool (%2), so it goes.");
        else if (rule() == EvictionRule::Lrm)
            sentence = tr("%1 has gone unwritten the longest in the pool (%2), so it goes.");
        else if (rule() == EvictionRule::Ttl)
            sentence = tr("%1 has the least time left in the pool (%2), so it goes.");
        return {sentence.arg(name(), score(victim.pooledScore)), verdict(victim), u"performEvictions"_s};
    }

    Caption tell(const step::Evicted& evicted) const
    {
        const QString sentence = tr("%1 is evicted, which frees %2.").arg(name(), bytesText(evicted.freedBytes));
        if (evicted.stillToFree > 0)
            return {sentence,
                    said(tr("Still to free: %1. Redis looks for another victim.")).arg(bytesText(evicted.stillToFree)),
                    u"performEvictions"_s};
        return {sentence, tr("That is enough: memory is back within the limit."), u"performEvictions"_s};
    }

    static Caption tell(const step::EvictionPaused& paused)
    {
        return {
            tr("Eviction has used its time limit (%1), so it pauses with memory still over.")
                .arg(workText(paused.limit)),
            tr("Commands are let through, and eviction goes on as the clock runs. The tenacity option sets the limit."),
            u"startEvictionTimeProc"_s};
    }

    Caption tell(const step::WriteRefused& /*refused*/) const
    {
        QString reason = tr("No key is left to evict. maxmemory is below what the tables and start-up memory take.");
        if (rule() == EvictionRule::None)
            reason = tr("noeviction never removes a key. Reads, DEL and EXPIRE still work.");
        else if (sim.config.policy.volatileOnly)
            reason = tr("%1 may evict only keys with a TTL, and there is none.").arg(policyName());
        return {tr("Memory is %1 over the limit and no key can go, so the write is refused.")
                    .arg(bytesText(sim.usedMemory() - std::min(sim.usedMemory(), sim.config.maxmemory))),
                reason, u"processCommand"_s};
    }

private:
    EvictionRule rule() const { return sim.config.policy.rule; }
    QString policyName() const { return QString::fromUtf8(sim.config.policy.name); }
    QString score(std::uint64_t value) const { return scoreText(rule(), value, sim.now); }

    QString scoring() const
    {
        if (rule() == EvictionRule::Lfu)
            return tr("Each is scored by its LFU counter, after decay: the lower, the sooner it goes.");
        if (rule() == EvictionRule::Lrm)
            return tr("Each is scored by the time since its last write. Reads do not count.");
        if (rule() == EvictionRule::Ttl)
            return tr("Each is scored by its deadline: the nearer, the sooner it goes.");
        return tr(
            "Each is scored by its idle time. An exact order would need a linked list: 16 more bytes for every key.");
    }

    QString verdict(const step::VictimChosen& victim) const
    {
        const KeyHandle exact = exactVictim(sim, {focus.database, victim.id});
        if (exact.id == victim.id && exact.database == focus.database)
            return tr("An exact policy would have found no better victim.");
        if (const std::uint64_t current = evictionScore(sim, db(), victim.id); current < victim.pooledScore)
            return tr("That score is stale: it would now be %1. The pool never reads a score again.")
                .arg(score(current));
        if (exact.id == noEntry)
            return tr("It is the best of those sampled so far, not of all keys.");
        const Database& home = sim.databases[static_cast<std::size_t>(exact.database)];
        return tr("An exact policy would have chosen %1 (%2), but the pool does not know that.")
            .arg(nameText(home.keys[exact.id].name), score(evictionScore(sim, home, exact.id)));
    }
};

} // namespace

Caption tellEvictionStep(const Step& step, const Simulation& sim)
{
    return tellWith(EvictionChapter(step, sim), step);
}

} // namespace keyglass
