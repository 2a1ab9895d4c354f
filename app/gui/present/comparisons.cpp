#include "app/gui/present/comparisons.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)
};

QString told(const QString& caption, const char* commands)
{
    return u"# %1\n%2\n"_s.arg(caption, QString::fromUtf8(commands));
}

QString asked(const QString& question, const QString& answer, const char* command)
{
    return u"# Predict: %1\n"_s.arg(question) + told(answer, command);
}

Script scriptOf(const QStringList& parts)
{
    return parseScript(parts.join(QString()).toUtf8());
}

ReadyComparison lruAgainstLfu()
{
    return {
        ComparisonText::tr("LRU against LFU"),
        {u"maxmemory-policy allkeys-lru"_s, u"maxmemory-policy allkeys-lfu"_s},
        "eviction",
        scriptOf({told(ComparisonText::tr("Both caches get 500 KiB, which is too little for all 5,000 keys."),
                       "CONFIG SET maxmemory 500kb"),
                  told(ComparisonText::tr(
                           "Ordinary traffic warms them up: a few keys are read far more often than the rest."),
                       "SIM TRAFFIC 30000 ZIPF KEYS 5000 SIZE 100"),
                  told(ComparisonText::tr("A batch job reads 10,000 other keys, once each."),
                       "SIM TRAFFIC 10000 SCAN SIZE 100"),
                  told(ComparisonText::tr("We clear the counters…"), "CONFIG RESETSTAT"),
                  told(ComparisonText::tr("…and make sure that both sides get the very same requests."), "SIM SEED 2"),
                  asked(ComparisonText::tr("The ordinary traffic returns. Which cache has more hits?"),
                        ComparisonText::tr(
                            "LFU. To LRU the scanned keys were the newest, so they pushed the popular ones out."),
                        "SIM TRAFFIC 3000 ZIPF KEYS 5000 SIZE 100")})};
}

ReadyComparison slowAgainstFastCron()
{
    return {
        ComparisonText::tr("hz 10 against 50"),
        {u"hz 10"_s, u"hz 50"_s},
        "expiry",
        scriptOf({told(ComparisonText::tr("Both servers get 19,000 keys that live for a day…"),
                       "SIM FILL 19000 PREFIX long: TTL 1d"),
                  told(ComparisonText::tr("…and 1,000 that live for a second."), "SIM FILL 1000 PREFIX short: TTL 1s"),
                  asked(ComparisonText::tr("Ten seconds pass. Which side has fewer dead keys left?"),
                        ComparisonText::tr(
                            "With so few dead keys a tick mostly stops after one round, so hz sets the pace."),
                        "SIM ADVANCE 10s"),
                  told(ComparisonText::tr("Dead keys still count, and still hold their memory."), "DBSIZE")})};
}

ReadyComparison delAgainstUnlink()
{
    return {
        ComparisonText::tr("DEL against UNLINK"),
        {u"lazyfree-lazy-user-del no"_s, u"lazyfree-lazy-user-del yes"_s},
        "threads",
        scriptOf(
            {told(ComparisonText::tr(
                      "Both servers get a hash of a million fields. With lazyfree-lazy-user-del, DEL acts as UNLINK."),
                  "SIM BUILD big HASH 1000000"),
             asked(
                 ComparisonText::tr("Which side keeps its clients waiting, and which gets its memory back first?"),
                 ComparisonText::tr("DEL does both: it frees every field on the main thread. UNLINK hands them over."),
                 "DEL big"),
             told(ComparisonText::tr("A second later, the background thread has caught up."), "SIM ADVANCE 1s")})};
}

} // namespace

std::vector<ReadyComparison> comparisons()
{
    return {lruAgainstLfu(), slowAgainstFastCron(), delAgainstUnlink()};
}

} // namespace keyglass
