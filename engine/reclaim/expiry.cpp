#include "engine/reclaim/expiry.h"

#include "engine/store/dictwalk.h"
#include "engine/store/keyspace.h"
#include "engine/store/reclaimrules.h"
#include "engine/store/tables.h"

namespace keyglass {
namespace {

using Round = step::ExpiryRound;

constexpr int roundsPerClockReading = 16;
constexpr std::size_t classicDeadLimit = 5;
// Far below the two decimals that INFO shows. Reaching zero lets idle time be skipped.
constexpr double negligibleStaleShare = 1e-7;

class Cycle {
public:
    Cycle(Context& context, bool fast, IdleRounds idleRounds)
        : m_context(context), m_sim(context.sim), m_rules(expiryRules(m_sim.config)), m_fast(fast),
          m_reporting(idleRounds == IdleRounds::Report),
          m_random(Random(m_sim.random).next() + static_cast<std::uint64_t>(m_sim.now * 2 + (fast ? 1 : 0)))
    {
    }

    void run()
    {
        ExpiryState& state = m_sim.expiry;
        state.ranOutOfTime = false;
        for (int visited = 0; visited < databaseCount && !state.ranOutOfTime; ++visited) {
            m_context.database = std::exchange(state.nextDatabase, (state.nextDatabase + 1) % databaseCount);
            visitDatabase();
        }
        const double share =
            m_totalSampled == 0 ? 0 : static_cast<double>(m_totalDead) / static_cast<double>(m_totalSampled);
        state.staleShare = share * 0.05 + state.staleShare * 0.95;
        if (state.staleShare < negligibleStaleShare)
            state.staleShare = 0;
        m_sim.stats.expiryTime += m_spent;
    }

private:
    bool isClassic() const { return m_sim.config.expiryCycle == ExpiryCycle::Classic; }
    // The classic cycle is Redis 5's on every profile.
    bool follows(bool ReclaimRules::* rule) const { return m_sim.profile().reclaiming->*rule && !isClassic(); }
    bool hasReachedEnd() const
    {
        return m_context.db().expiryCursor == 0 && follows(&ReclaimRules::expiryStopsAtTableEnd);
    }
    Nanoseconds budget() const { return m_fast ? m_rules.fastBudget : m_rules.slowBudget; }

    void visitDatabase()
    {
        Database& db = m_context.db();
        for (int round = 1;; ++round) {
            ++m_rounds;
            if (db.expires.empty()) {
                db.averageTtl = 0;
                return;
            }
            if (db.expires.totalBuckets() > db.expires.type().minimumBuckets &&
                db.expires.size() * 100 < db.expires.totalBuckets()) {
                if (m_reporting)
                    m_context.report(step::ExpirySkipped{});
                if (follows(&ReclaimRules::expiryStopsAtTableEnd))
                    db.expiryCursor = 0;
                return;
            }
            const Round::Decision decision = runRound(round);
            if (decision == Round::Decision::OutOfTime) {
                m_sim.expiry.ranOutOfTime = true;
                ++m_sim.stats.expiryTimeOuts;
            }
            if (decision == Round::Decision::OutOfTime || decision == Round::Decision::FewDead)
                return;
        }
    }

    Round::Decision runRound(int number)
    {
        takeSample();
        m_reporting = m_reporting || !m_dead.empty();
        m_spent += static_cast<Nanoseconds>(m_sampled) * cost::checkDeadline;
        m_round.fastCycle = m_fast;
        m_round.round = number;
        m_round.dead = static_cast<int>(m_dead.size());
        m_round.freedBytes = 0;
        report(Round::Phase::Sampled);

        if (!m_dead.empty()) {
            deleteDead();
            report(Round::Phase::Deleted);
        }
        m_totalSampled += m_sampled;
        m_totalDead += m_dead.size();
        m_round.decision = decide();
        report(Round::Phase::Decided);
        return m_round.decision;
    }

    void takeSample()
    {
        m_round.sample.clear();
        m_dead.clear();
        m_sampled = 0;
        const std::size_t wanted = std::min(m_rules.keysPerRound, m_context.db().expires.size());
        if (isClassic()) {
            // avg_ttl comes from the cursor here too: the estimate is as good, and calm time can then be skipped.
            walk(wanted, [](const Ttl& /*ttl*/) {});
            while (m_sampled < wanted)
                check(m_context.db().expires[pickUndeleted()]);
        } else {
            walk(wanted, [this](const Ttl& ttl) { check(ttl); });
        }
    }

    // Moves the cursor over whole buckets until enough TTLs are seen, and blends the living ones into avg_ttl.
    template <typename Visit>
    void walk(std::size_t wanted, const Visit& visit)
    {
        Database& db = m_context.db();
        const Milliseconds now = m_sim.now;
        std::size_t seen = 0;
        std::uint64_t ttlSum = 0;
        Milliseconds living = 0;
        const std::size_t mostBuckets = wanted * m_sim.profile().reclaiming->bucketsPerWantedKey;
        for (std::size_t buckets = 0; seen < wanted && buckets < mostBuckets; ++buckets) {
            db.expiryCursor = scanBucket(db.expires, db.expiryCursor, [&](EntryId id) {
                const Ttl& ttl = db.expires[id];
                // During a rehash a lap can end in the bucket that it began with.
                if (db.expires.isRehashing() && isDoomed(ttl))
                    return;
                ++seen;
                if (ttl.deadline > now) {
                    ttlSum += static_cast<std::uint64_t>(ttl.deadline - now);
                    ++living;
                }
                visit(ttl);
            });
            if (hasReachedEnd())
                break;
        }
        if (living > 0) {
            const Milliseconds mean = static_cast<Milliseconds>(ttlSum) / living;
            db.averageTtl = (db.averageTtl == 0 ? mean : db.averageTtl) / 50 * 49 + mean / 50;
        }
    }

    void check(const Ttl& ttl)
    {
        const bool dead =
            m_sim.now > ttl.deadline || (m_sim.now == ttl.deadline && follows(&ReclaimRules::expiresAtDeadline));
        ++m_sampled;
        if (dead)
            m_dead.push_back(ttl.key);
        if (m_context.isTracing()) [[unlikely]]
            m_round.sample.push_back({.id = ttl.key, .dead = dead});
    }

    // Redis deletes a dead key as it meets it. Here deleting follows the sample, so the key must not be met again.
    bool isDoomed(const Ttl& ttl) const { return std::ranges::find(m_dead, ttl.key) != m_dead.end(); }

    EntryId pickUndeleted()
    {
        const Context::Quiet quiet(m_context);
        helpRehash(m_context, Table::Expires);
        const Dict<Ttl>& expires = m_context.db().expires;
        for (;;) {
            const EntryId id = pickRandom(expires, m_random);
            if (!isDoomed(expires[id]))
                return id;
        }
    }

    void deleteDead()
    {
        const Context::Quiet quiet(m_context);
        const std::uint64_t before = m_sim.usedMemory();
        for (const KeyId id : m_dead)
            deleteKey(m_context, id, DeleteCause::ActiveExpiry);
        m_sim.stats.expiredKeys += m_dead.size();
        m_spent += static_cast<Nanoseconds>(m_dead.size()) * cost::expireKey;
        // A table that begins to shrink may take more than the keys gave back.
        m_round.freedBytes = before - std::min(before, m_sim.usedMemory());
    }

    Round::Decision decide()
    {
        if (m_rounds % roundsPerClockReading == 0 && m_spent > budget())
            return Round::Decision::OutOfTime;
        // The classic test counts keys, so a sample of under 20 needs more than a quarter.
        const bool manyDead = isClassic() ? m_dead.size() > classicDeadLimit
                                          : m_sampled == 0 || static_cast<int>(m_dead.size() * 100 / m_sampled) >
                                                                  m_rules.thresholdPercent;
        if (!manyDead)
            return Round::Decision::FewDead;
        if (m_context.db().expires.empty())
            return Round::Decision::NoTtlsLeft;
        return hasReachedEnd() ? Round::Decision::FewDead : Round::Decision::Repeat;
    }

    void report(Round::Phase phase)
    {
        if (!m_reporting || !m_context.isTracing())
            return;
        if (phase == Round::Phase::Sampled) {
            for (step::SampledKey& sampled : m_round.sample)
                sampled.name = m_context.key(sampled.id).name;
        }
        m_round.phase = phase;
        m_round.thresholdPercent = m_rules.thresholdPercent;
        m_round.spent = m_spent;
        m_round.budget = budget();
        m_context.clearFocus();
        m_context.report(m_round);
    }

    Context& m_context;
    Simulation& m_sim;
    ExpiryRules m_rules;
    bool m_fast;
    bool m_reporting;
    // Derived from the simulation's generator and the clock, so that a cycle which finds nothing leaves no trace.
    Random m_random;
    int m_rounds = 0;
    Nanoseconds m_spent = 0;
    std::size_t m_totalSampled = 0;
    std::size_t m_totalDead = 0;

    Round m_round;
    std::size_t m_sampled = 0;
    std::vector<KeyId> m_dead;
};

} // namespace

ExpiryRules expiryRules(const Config& config)
{
    const bool classic = config.expiryCycle == ExpiryCycle::Classic;
    const std::int64_t extra = classic ? 0 : config.activeExpireEffort - 1;
    return {.keysPerRound = static_cast<std::size_t>(20 + 5 * extra),
            .thresholdPercent = classic ? 25 : static_cast<int>(10 - extra),
            .slowBudget = (25 + 2 * extra) * 10 * cost::millisecond / config.effectiveHz(),
            .fastBudget = (1000 + 250 * extra) * cost::microsecond};
}

void runSlowExpiryCycle(Context& context, IdleRounds idleRounds)
{
    if (context.sim.config.activeExpire)
        Cycle(context, false, idleRounds).run();
}

void runFastExpiryCycle(Context& context)
{
    Simulation& sim = context.sim;
    if (!sim.expiry.ranOutOfTime || !sim.config.activeExpire ||
        (sim.now - sim.expiry.lastFastCycle) < 2 * expiryRules(sim.config).fastBudget / cost::millisecond)
        return;
    sim.expiry.lastFastCycle = sim.now;
    Cycle(context, true, IdleRounds::Hide).run();
}

} // namespace keyglass
