#include "app/race/exports.h"

#include "app/core/quoting.h"
#include "app/race/contestantlist.h"
#include "app/race/report.h"
#include "engine/store/accessclock.h"
#include "engine/store/keyspace.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

QJsonValue countJson(std::uint64_t count)
{
    return static_cast<qint64>(count);
}

QJsonArray standingsJson(const Heat& heat)
{
    QJsonArray results;
    for (const RaceStanding& standing : heat.standings)
        results += QJsonObject{{u"policy"_s, nameOf(standing.contestant)},
                               {u"hits"_s, countJson(standing.hits)},
                               {u"misses"_s, countJson(standing.misses())},
                               {u"evictions"_s, countJson(standing.evictions)}};
    return results;
}

// The apostrophe keeps a spreadsheet from running =1+1, and from making numbers or dates of 007 and MAR1.
QByteArray textCell(std::string_view bytes)
{
    return "\"'" + displayText(bytes).toUtf8().replace('"', "\"\"") + '"';
}

void appendSurvivors(QByteArray& csv, const QByteArray& policy, const Simulation& sim, int database)
{
    const Database& db = sim.databases[static_cast<std::size_t>(database)];
    db.keys.forEach([&](KeyId id) {
        const std::uint32_t bits = accessBits(sim, db.keys[id].value);
        const bool lfu = sim.config.usesLfu();
        csv += QByteArrayList{policy,
                              QByteArray::number(database),
                              textCell(db.keys[id].name.toString()),
                              QByteArray::number(keyBytes(sim, db, id)),
                              lfu ? QByteArray() : QByteArray::number(idleTime(sim, bits) / 1000),
                              lfu ? QByteArray::number(lfuCounter(sim, bits)) : QByteArray()}
                   .join(',') +
               '\n';
    });
}

} // namespace

QByteArray resultsJson(const RaceResult& result)
{
    QJsonObject root{{u"profile"_s, QString::fromUtf8(result.profile->name)},
                     {u"requests"_s, countJson(result.requests())},
                     {u"results"_s, standingsJson(result.main())}};
    QJsonArray sweep;
    for (const Heat* heat : heatsBySize(result))
        sweep += QJsonObject{{u"keys"_s, countJson(heat->room.keys)},
                             {u"maxmemory"_s, countJson(heat->room.maxmemory)},
                             {u"results"_s, standingsJson(*heat)}};
    if (sweep.size() > 1)
        root.insert(u"sweep"_s, sweep);
    return QJsonDocument(root).toJson();
}

QByteArray resultsCsv(const RaceResult& result)
{
    QByteArray csv =
        "policy,keys,maxmemory,requests,hits,misses,evictions,expired,refused_writes,keys_held,hit_ratio\n";
    for (const Heat* heat : heatsBySize(result)) {
        for (const RaceStanding& each : heat->standings) {
            csv += nameOf(each.contestant).toUtf8() + ',';
            for (const std::uint64_t count : {heat->room.keys, heat->room.maxmemory, each.requests(), each.hits,
                                              each.misses(), each.evictions, each.expired, each.refused, each.keys})
                csv += QByteArray::number(count) + ',';
            csv += QByteArray::number(each.hitRatio(), 'f', 6) + '\n';
        }
    }
    return csv;
}

QByteArray survivorsCsv(const RaceResult& result)
{
    // Excel reads UTF-8 only after a byte-order mark.
    QByteArray csv = "\xef\xbb\xbfpolicy,database,key,bytes,idle_seconds,lfu_counter\n";
    for (const RaceStanding& standing : result.main().standings) {
        for (int database = 0; standing.contestant.isRedis() && database < databaseCount; ++database)
            appendSurvivors(csv, nameOf(standing.contestant).toUtf8(), *standing.endState, database);
    }
    return csv;
}

} // namespace keyglass
