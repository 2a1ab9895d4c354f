#include "app/core/settings.h"

#include "app/core/coretext.h"
#include "app/core/quoting.h"
#include "app/core/spelling.h"
#include "engine/commands/arguments.h"
#include "engine/store/dialect.h"

#include <algorithm>
#include <charconv>

namespace keyglass {

namespace {

// Empty if the profile's server takes the value.
QString refusalOf(const Setting& setting, const Profile& profile)
{
    const auto reasonOn = [&setting](const Profile& server) {
        Config trial;
        return setting.option->set(trial, setting.value, server);
    };
    const auto reason = reasonOn(profile);
    if (!reason)
        return {};
    QString refusal = CoreText::tr("%1 cannot be %2: %3.")
                          .arg(displayText(setting.option->name), quotedText(setting.value), displayText(*reason));
    if (const auto other =
            std::ranges::find_if_not(profiles(), [&](const Profile& each) { return reasonOn(each).has_value(); });
        other != profiles().end())
        refusal += u' ' + CoreText::tr("That needs the profile %1, chosen before it.").arg(displayText(other->name));
    return refusal;
}

Config nearestOn(const Profile& profile, Config config)
{
    config.maxmemorySamples = std::min(config.maxmemorySamples, profile.dialect->mostSamples);
    if (std::ranges::count(profile.policies, config.policy) == 0)
        findOption("maxmemory-policy")->set(config, config.policy.volatileOnly ? "volatile-lru" : "allkeys-lru");
    return config;
}

Setup switchedTo(const Setup& setup, const Profile& profile)
{
    Setup switched = setup;
    switched.profile = &profile;
    switched.config = profile.defaults;
    for (const Setting& setting : changedSettings(setup))
        setting.option->set(switched.config, setting.value, *setup.profile);
    if (setup.config.startupMemory == setup.config.realStartupMemory)
        switched.config.startupMemory = switched.config.realStartupMemory;
    return switched;
}

} // namespace

QString SetupChanges::readProfile(std::string_view name)
{
    profile = findProfile(lowerCase(name));
    if (profile == nullptr)
        return CoreText::tr("There is no profile %1. The profiles are: %2.").arg(quotedText(name), profileNames());
    for (const Setting& setting : settings) {
        if (QString refusal = refusalOf(setting, *profile); !refusal.isEmpty())
            return refusal;
    }
    return {};
}

QString SetupChanges::readSeed(std::string_view digits)
{
    std::uint64_t number = 0;
    const char* const end = std::to_address(digits.end());
    if (const auto [stop, fault] = std::from_chars(std::to_address(digits.begin()), end, number);
        stop != end || fault != std::errc())
        return CoreText::tr("The seed must be a whole number from 0 to %1, not %2.")
            .arg(QString::number(UINT64_MAX), quotedText(digits));
    seed = number;
    return {};
}

QString SetupChanges::readSetting(const Arguments& words)
{
    const std::string name = words.empty() ? "" : words[0];
    const Option* option = findOption(name);
    if (option == nullptr)
        return CoreText::tr("There is no option %1.").arg(quotedText(name));
    if (words.size() > 2 && words[2].starts_with('#'))
        return CoreText::tr("Redis allows no comment after a value. Move it to a line of its own.");
    if (words.size() != 2)
        return CoreText::tr("%1 takes exactly one value.").arg(displayText(option->name));
    Setting setting{option, words[1]};
    QString refusal = refusalOf(setting, profile != nullptr ? *profile : profiles().front());
    if (refusal.isEmpty())
        settings.push_back(std::move(setting));
    return refusal;
}

Setup SetupChanges::appliedTo(Setup setup) const
{
    if (profile != nullptr)
        setup = switchedTo(setup, *profile);
    // Without a profile of their own, the settings were checked against the default one.
    for (const Setting& setting : settings)
        setting.option->set(setup.config, setting.value, profile != nullptr ? *profile : profiles().front());
    setup.config = nearestOn(*setup.profile, setup.config);
    setup.seed = seed.value_or(setup.seed);
    return setup;
}

std::vector<Setting> changedSettings(const Setup& setup)
{
    std::vector<Setting> changed;
    for (const Option& option : options()) {
        if (std::string value = option.get(setup.config); value != option.get(setup.profile->defaults))
            changed.push_back({&option, std::move(value)});
    }
    return changed;
}

std::vector<std::string_view> modelledOptionNames()
{
    std::vector<std::string_view> names;
    for (const Option& option : options())
        names.push_back(option.name);
    return names;
}

std::string_view nearestOptionName(std::string_view name)
{
    std::vector<std::string_view> names = modelledOptionNames();
    names.insert(names.end(), realOptionNames().begin(), realOptionNames().end());
    return nearestSpelling(name, names);
}

QString profileNames()
{
    QStringList names;
    for (const Profile& profile : profiles())
        names += displayText(profile.name);
    return names.join(u", ");
}

} // namespace keyglass
