#include "app/race/stories.h"

#include "app/race/racetext.h"

using namespace Qt::StringLiterals;

namespace keyglass {

std::vector<Story> stories()
{
    using enum Story::Kind;
    const QString shop = RaceText::tr(
        "Real requests for a web shop's product pages. From cache2k: © headissue GmbH, Jens Wilke, CC BY 4.0.");
    return {
        {Preset, u"samples"_s, RaceText::tr("3, 5 and 10 samples against exact LRU"),
         RaceText::tr("Redis evicts the idlest of a few sampled keys. More samples bring the survivors closer to exact "
                      "LRU's, yet the hit ratio barely moves.")},
        {Preset, u"scan"_s, RaceText::tr("A nightly scan against LRU and LFU"),
         RaceText::tr("A job reads 6,000 keys once each. LRU gives up its popular keys for them and has to fetch those "
                      "again; LFU keeps them.")},
        {Preset, u"hotset"_s, RaceText::tr("A moving hot set"),
         RaceText::tr("The popular keys change three times. LRU follows at once. LFU clings to the old favourites "
                      "until their counters decay.")},
        {Preset, u"loop"_s, RaceText::tr("A loop slightly larger than memory"),
         RaceText::tr("1,200 keys are read in turn, with room for 1,000. Exact LRU always evicts the key that is "
                      "needed next, so even chance does better.")},
        {Sample, u"web07"_s, RaceText::tr("A web shop, July 2013"), shop},
        {Sample, u"web12"_s, RaceText::tr("A web shop, December 2013"), shop},
        {Sample, u"monitor-cache-aside"_s, RaceText::tr("A MONITOR capture"),
         RaceText::tr("30,000 generated GETs as redis-cli MONITOR logged them. A SET with a TTL follows each miss.")},
        {Generated, u"zipf"_s, RaceText::tr("Zipf: a few keys are popular"),
         RaceText::tr("The nth most popular key is read in proportion to 1/n raised to the skew.")},
        {Generated, u"uniform"_s, RaceText::tr("Uniform: all keys alike"),
         RaceText::tr("Every key is as likely as any other, so the past says nothing about the future.")},
        {Generated, u"hotset"_s, RaceText::tr("Hot set: popularity moves"),
         RaceText::tr("Nine requests in ten go to a tenth of the keys, and each quarter of the run to another tenth.")},
        {Generated, u"loop"_s, RaceText::tr("Loop: each key in turn"),
         RaceText::tr("Every key is read in order, over and over.")},
    };
}

QString storyNames(Story::Kind kind)
{
    QStringList names;
    for (const Story& story : stories()) {
        if (story.kind == kind)
            names += story.name;
    }
    return names.join(u", "_s);
}

} // namespace keyglass
