#include "app/core/settings.h"

#include "app/core/coretext.h"
#include "app/core/quoting.h"
#include "app/core/spelling.h"
#include "engine/commands/arguments.h"

#include <charconv>

namespace keyglass {

QString SetupChanges::readProfile(std::string_view name)
{
    profile = findProfile(lowerCase(name));
    if (profile == nullptr)
        return CoreText::tr("There is no profile %1. The profiles are: %2.").arg(quotedText(name), profileNames());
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
    Config trial;
    if (const auto reason = option->set(trial, words[1]))
        return CoreText::tr("%1 cannot be %2: %3.")
            .arg(displayText(option->name), quotedText(words[1]), displayText(*reason));
    settings.push_back({option, words[1]});
    return {};
}

Setup SetupChanges::appliedTo(Setup setup) const
{
    std::vector<Setting> all;
    if (profile != nullptr) {
        all = changedSettings(setup);
        setup.profile = profile;
        setup.config = profile->defaults;
    }
    all.insert(all.end(), settings.begin(), settings.end());
    for (const Setting& setting : all)
        setting.option->set(setup.config, setting.value);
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
