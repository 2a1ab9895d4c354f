#include "app/race/report.h"

#include "app/narration/figures.h"
#include "app/race/contestantlist.h"
#include "app/race/racetext.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// Another seed can move a hit ratio by about this much.
constexpr double levelMargin = 0.003;

QString pointsText(double difference)
{
    return QString::number(std::abs(difference) * 100, 'f', 1);
}

template <typename Wanted>
QString namesOf(const Heat& heat, const Wanted& wanted)
{
    QStringList names;
    for (const RaceStanding& standing : heat.standings) {
        if (wanted(standing))
            names += nameOf(standing.contestant);
    }
    return names.join(u", "_s);
}

// Redis's policies, best first; the references if there are none.
std::vector<const RaceStanding*> rankingOf(const Heat& heat)
{
    const bool anyRedis = std::ranges::any_of(heat.standings, &Contestant::isRedis, &RaceStanding::contestant);
    std::vector<const RaceStanding*> ranking;
    for (const RaceStanding& standing : heat.standings) {
        if (standing.contestant.isRedis() == anyRedis)
            ranking.push_back(&standing);
    }
    // A policy that refuses writes is no answer, whatever it hits. Among equals, the one listed first.
    std::ranges::sort(ranking, {},
                      [](const RaceStanding* each) { return std::tuple(each->refused > 0, each->misses(), each); });
    if (ranking.front()->refused == 0)
        std::erase_if(ranking, [](const RaceStanding* each) { return each->refused > 0; });
    return ranking;
}

QString headline(const std::vector<const RaceStanding*>& ranking)
{
    const RaceStanding& best = *ranking.front();
    const QString name = nameOf(best.contestant);
    const QString ratio = ratioText(best.hitRatio());
    if (ranking.size() == 1)
        return RaceText::tr("%1 hits %2 of the requests.").arg(name, ratio);
    const double lead = best.hitRatio() - ranking[1]->hitRatio();
    if (lead < levelMargin)
        return RaceText::tr("%1 and %2 are level, at %3 and %4.")
            .arg(name, nameOf(ranking[1]->contestant), ratio, ratioText(ranking[1]->hitRatio()));
    return RaceText::tr("%1 wins with %2, %3 points ahead of %4.")
        .arg(name, ratio, pointsText(lead), nameOf(ranking[1]->contestant));
}

QString comparison(const RaceStanding& best, const RaceStanding& reference)
{
    const double lead = best.hitRatio() - reference.hitRatio();
    const QString name = nameOf(reference.contestant);
    if (reference.contestant.kind == Contestant::Kind::Belady)
        return RaceText::tr("Knowing the future, belady reaches %1.").arg(ratioText(reference.hitRatio()));
    if (std::abs(lead) < levelMargin)
        return RaceText::tr("%1 does about as well.").arg(name);
    return RaceText::tr("%1 hits %2.").arg(name, ratioText(reference.hitRatio()));
}

QString worthOfMemory(const RaceResult& result, std::size_t contestant)
{
    const std::vector<const Heat*> heats = heatsBySize(result);
    const auto larger = std::next(std::ranges::find(heats, &result.main()));
    if (larger == heats.end())
        return {};
    const RaceStanding& standing = (*larger)->standings[contestant];
    return RaceText::tr("With %1, %2 would hit %3.")
        .arg(sizeText((*larger)->room.maxmemory), nameOf(standing.contestant), ratioText(standing.hitRatio()));
}

} // namespace

QString ratioText(double ratio)
{
    return QString::number(ratio * 100, 'f', 2) + u'%';
}

QString joinSentences(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences)
        text += text.isEmpty() || text.endsWith(u'。') ? sentence : u' ' + sentence;
    return text;
}

QString conditionsText(const RaceResult& result)
{
    const double seconds = static_cast<double>(result.duration) / 1000;
    QString pace = RaceText::tr("all at one moment");
    if (result.rate) {
        pace = RaceText::tr("%1 a second for %2").arg(numberText(*result.rate), durationText(result.duration));
    } else if (seconds > 0) {
        const double rate = static_cast<double>(result.requests()) / seconds;
        pace = RaceText::tr("%1 a second for %2, by the trace's clock")
                   .arg(rate < 10 ? QString::number(rate, 'g', 2) : numberText(qRound64(rate)),
                        durationText(result.duration));
    }
    const Room& room = result.main().room;
    return QString::fromUtf8(result.profile->title) + u" · "_s +
           RaceText::tr("%1 requests · %2 · room for %3 (maxmemory %4)")
               .arg(numberText(result.requests()), pace, keysText(room.keys), sizeText(room.maxmemory));
}

QStringList verdictOf(const RaceResult& result)
{
    const Heat& heat = result.main();
    const std::vector<const RaceStanding*> ranking = rankingOf(heat);
    const RaceStanding& best = *ranking.front();
    if (namesOf(heat, [](const RaceStanding& each) { return each.evictions + each.refused > 0; }).isEmpty())
        return {RaceText::tr("Everything fits, so the policy makes no difference."),
                RaceText::tr("Nothing was evicted. Try less room.")};

    if (heat.room.keys == 0 && best.hits == 0)
        return {RaceText::tr("Not even one key fits, so nothing is ever hit."), RaceText::tr("Try more room.")};

    QStringList sentences{headline(ranking)};
    for (const RaceStanding& reference : heat.standings) {
        if (best.contestant.isRedis() && !reference.contestant.isRedis())
            sentences += comparison(best, reference);
    }
    sentences += worthOfMemory(result, static_cast<std::size_t>(&best - heat.standings.data()));
    sentences.removeAll(QString());
    return sentences;
}

QStringList caveatsOf(const RaceResult& result)
{
    const Heat& heat = result.main();
    QStringList caveats;
    const auto note = [&](const QString& text, const auto& applies) {
        if (const QString names = namesOf(heat, applies); !names.isEmpty())
            caveats += text.arg(names);
    };
    note(RaceText::tr("%1: this trace has no TTLs, and a volatile policy evicts only keys that have one. Once memory "
                      "is full, writes are refused."),
         [&](const RaceStanding& each) { return each.contestant.policy.volatileOnly && !result.hasTtls; });
    note(RaceText::tr("%1: memory filled up with nothing to evict, so writes were refused."),
         [&](const RaceStanding& each) {
             return each.refused > 0 && (result.hasTtls || !each.contestant.policy.volatileOnly);
         });
    note(RaceText::tr("%1: the cache turns over in under two seconds, and the LRU clock ticks once a second, so "
                      "victims are close to random."),
         [&](const RaceStanding& each) {
             const auto seconds = static_cast<std::uint64_t>(result.duration) / 1000 + 1;
             const EvictionRule rule = each.contestant.policy.rule;
             return (rule == EvictionRule::Lru || rule == EvictionRule::Lrm) &&
                    each.evictions * 2 > each.keys * seconds;
         });
    const bool anyExpired = std::ranges::any_of(heat.standings, &RaceStanding::expired);
    note(RaceText::tr("%1: reference policies ignore TTLs, while keys of Redis's policies expired."),
         [&](const RaceStanding& each) { return anyExpired && !each.contestant.isRedis(); });
    const bool anyReference = !std::ranges::all_of(heat.standings, &Contestant::isRedis, &RaceStanding::contestant);
    note(RaceText::tr("%1: keys differ in size, so its memory holds more or fewer keys than the reference policies "
                      "keep, and the comparison with them is rough."),
         [&](const RaceStanding& each) {
             const std::uint64_t apart = std::max(each.keys, heat.room.keys) - std::min(each.keys, heat.room.keys);
             return anyReference && !anyExpired && each.evictions > 0 && apart > heat.room.keys / 10 + 1;
         });
    return caveats;
}

std::vector<QStringList> standingsTable(const RaceResult& result)
{
    std::vector<QStringList> rows{{RaceText::tr("policy"), RaceText::tr("hit ratio"), RaceText::tr("hits"),
                                   RaceText::tr("misses"), RaceText::tr("evictions"), RaceText::tr("keys held")}};
    for (const RaceStanding& standing : result.main().standings)
        rows.push_back({nameOf(standing.contestant), ratioText(standing.hitRatio()), numberText(standing.hits),
                        numberText(standing.misses()), numberText(standing.evictions), numberText(standing.keys)});
    return rows;
}

std::vector<QStringList> sweepTable(const RaceResult& result)
{
    std::vector<QStringList> rows{{u"maxmemory"_s, RaceText::tr("keys")}};
    for (const RaceStanding& standing : result.main().standings)
        rows.front() += nameOf(standing.contestant);
    for (const Heat* heat : heatsBySize(result)) {
        rows.push_back({sizeText(heat->room.maxmemory), numberText(heat->room.keys)});
        for (const RaceStanding& standing : heat->standings)
            rows.back() += ratioText(standing.hitRatio());
    }
    return rows;
}

std::vector<const Heat*> heatsBySize(const RaceResult& result)
{
    std::vector<const Heat*> heats;
    heats.reserve(result.heats.size());
    for (const Heat& heat : result.heats)
        heats.push_back(&heat);
    std::ranges::sort(heats, {}, &Heat::room);
    return heats;
}

} // namespace keyglass
