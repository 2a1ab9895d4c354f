#include "app/race/contestantlist.h"

#include "app/core/otherservers.h"
#include "app/race/racetext.h"
#include "engine/store/dialect.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

void readSetting(Contestant& contestant, const QString& text, const Profile& server)
{
    const std::string name = text.section(u'=', 0, 0).trimmed().toStdString();
    const auto* setting = std::ranges::find_if(
        contestantSettings, [&](const ContestantSetting& each) { return name == each.name || name == each.option; });
    if (setting == contestantSettings.end())
        throw RaceError(
            RaceText::tr("\"%1\" is not a setting. Write samples=N, log-factor=N or decay=MINUTES.").arg(text));
    const QString settingName = QString::fromUtf8(setting->name);
    if (!setting->appliesTo(contestant))
        throw RaceError(RaceText::tr("%1 does not use the setting %2.")
                            .arg(QString::fromUtf8(contestant.policyName()), settingName));
    bool isNumber = false;
    const qlonglong value = text.section(u'=', 1).toLongLong(&isNumber);
    if (!isNumber || value < setting->least || value > mostOn(server, *setting))
        throw RaceError(RaceText::tr("On %4, %1 must be a whole number from %2 to %3.")
                            .arg(settingName)
                            .arg(setting->least)
                            .arg(mostOn(server, *setting))
                            .arg(QString::fromUtf8(server.title)));
    contestant.*setting->value = value;
}

Contestant readContestant(const QString& text, const Profile& server)
{
    const QStringList parts = text.split(u':');
    const std::string policy = parts.front().trimmed().toStdString();
    std::optional<Contestant> contestant = Contestant::named(policy, server);
    if (!contestant) {
        if (const QString elsewhere = whereToFindPolicy(policy); !elsewhere.isEmpty())
            throw RaceError(elsewhere);
        QStringList names;
        for (const Contestant& known : Contestant::all(server))
            names += nameOf(known);
        throw RaceError(RaceText::tr("There is no policy \"%1\" for %2. The policies are: %3")
                            .arg(parts.front(), QString::fromUtf8(server.title), names.join(u", "_s)));
    }
    for (const QString& setting : parts.mid(1))
        readSetting(*contestant, setting, server);
    return *contestant;
}

} // namespace

std::vector<Contestant> readContestants(const QString& list, const Profile& server)
{
    std::vector<Contestant> contestants;
    for (const QString& item : list.toLower().replace(u'，', u',').split(u',')) {
        if (const QString text = item.trimmed(); text == "all"_L1)
            std::ranges::copy(Contestant::all(server), std::back_inserter(contestants));
        else if (!text.isEmpty())
            contestants.push_back(readContestant(text, server));
    }
    if (contestants.empty() || contestants.size() > mostContestants)
        throw RaceError(RaceText::tr("Choose from 1 to %1 contestants.").arg(mostContestants));
    return contestants;
}

std::int64_t mostOn(const Profile& server, const ContestantSetting& setting)
{
    return setting.target == &Config::maxmemorySamples ? std::min(setting.most, server.dialect->mostSamples)
                                                       : setting.most;
}

QString nameOf(const Contestant& contestant)
{
    return QString::fromStdString(contestant.name());
}

} // namespace keyglass
